//! Packs 64 cells of a batch into three words: the first player's, the second's and the vacant.

use core::hint::black_box;

use crate::BoardCell;
use crate::cell::is_blank;
use crate::hints::apart;
use crate::kernel::pack_word;

#[inline(always)]
pub(super) fn pack<C: BoardCell>(cells: &[C], players: [&C::Mark; 2]) -> [u64; 3] {
    // A `char` is compared five times, so it pays to shrink it to a byte first.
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
        pack_word(cells, move |cell| apart(cell, first, C::has_mark)),
        pack_word(cells, move |cell| apart(cell, second, C::has_mark)),
        pack_word(cells, move |cell| apart(cell, &(), |cell, ()| cell.is_vacant())),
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
        is_blank!(self.0)
    }

    /// No player of such a batch is vacant.
    #[inline(always)]
    fn has_mark(&self, mark: &u8) -> bool {
        self.0 == *mark
    }
}
