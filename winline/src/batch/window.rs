//! Packs 64 cells of a batch into three words: the first player's, the second's and the vacant.

use core::hint::black_box;

use crate::BoardCell;
use crate::storage::pack_word;

#[inline(always)]
pub(super) fn pack<C: BoardCell>(cells: &[C], players: [&C::Mark; 2]) -> [u64; 3] {
    // A `char` is compared six times, so it pays to shrink it to a byte first.
    if let Some((chars, [first, second])) = C::__as_chars(cells, players)
        && first.is_ascii()
        && second.is_ascii()
    {
        let mut bytes = [Byte(0); 64];
        for (byte, &cell) in bytes.iter_mut().zip(chars) {
            *byte = Byte(u32::from(cell).min(255) as u8);
        }
        // If LLVM sees where the bytes came from, it compares the `char`s again.
        return pack_each(black_box(&bytes).as_slice(), [&(first as u8), &(second as u8)]);
    }
    pack_each(cells, players)
}

#[inline(always)]
fn pack_each<C: BoardCell>(cells: &[C], [first, second]: [&C::Mark; 2]) -> [u64; 3] {
    [
        pack_word(
            cells,
            #[inline(always)]
            move |cell| cell.has_mark(first),
        ),
        pack_word(
            cells,
            #[inline(always)]
            move |cell| cell.has_mark(second),
        ),
        pack_word(
            cells,
            #[inline(always)]
            move |cell| cell.is_vacant(),
        ),
    ]
}

/// A `char`, with all those from 255 on taken as one.
#[derive(Clone, Copy)]
struct Byte(u8);

impl BoardCell for Byte {
    type Mark = u8;

    #[inline(always)]
    fn mark(&self) -> Option<u8> {
        (!self.is_vacant()).then_some(self.0)
    }

    #[inline(always)]
    fn is_vacant(&self) -> bool {
        char::from(self.0).is_vacant()
    }

    /// No player of a stacked batch is vacant.
    #[inline(always)]
    fn has_mark(&self, mark: &u8) -> bool {
        self.0 == *mark
    }
}
