//! Packs cells that can be read as bytes into sets. Bit `i` of each set is cell `i` of the block.

use core::hint::select_unpredictable as select;

use winline_geometry::HAS_VECTORS;

use super::block::{Block, Sample, byte_of, is_byte};
use super::{Legend, lanes};
use crate::kernel::{Plan, Set, Shape, VectorSet};
use crate::query::Contender;

/// How a type of cell is read.
#[derive(Clone, Copy, Debug)]
pub(super) enum Way {
    Bytes,
    Words,
    Plainly,
}

impl Way {
    pub(super) const fn of<C, L: Legend<C>>() -> Self {
        // Without an optimiser, each vector operation is several calls, and costs more than it saves.
        if cfg!(unoptimised) {
            Self::Plainly
        } else if L::IS_WORD && (HAS_VECTORS || size_of::<C>() == 1) {
            Self::Words
        } else if is_byte::<C>() {
            Self::Bytes
        } else {
            Self::Plainly
        }
    }
}

/// The cells that pass `test`, if all the bytes are 0, 1 or 2.
#[inline(always)]
pub(super) fn passing<T: Set, C>(block: &Block<C>, test: impl Fn(&C) -> bool) -> Option<T> {
    let mut set = T::EMPTY;
    for_each_of!(kind in block.kinds::<T>()? => { set |= select(passes(&kind.1, &test), kind.0, T::EMPTY) });
    Some(set)
}

/// The same for any bytes. It asks about one cell for each different byte, and `test` takes that cell's number.
#[inline(never)]
pub(super) fn passing_by_byte<T: Set>(bytes: &[u8], test: &dyn Fn(usize) -> bool) -> T {
    let (mut set, mut rest) = (T::EMPTY, T::below(bytes.len()));
    while let Some(cell) = rest.first() {
        let [same] = lanes::equal::<u8, T, 1>(bytes, [bytes[cell].into()]);
        (set, rest) = (set | select(test(cell), same, T::EMPTY), rest - same);
    }
    set
}

/// The cells with the mark of `owned`, if its byte is the only one in the block with that mark.
#[inline(always)]
pub(super) fn alike<T: Set, C, L: Legend<C>>(block: &Block<C>, legend: &L, owned: &C) -> Option<T> {
    if const { L::IS_WORD } {
        return Some(equal(block, L::word(&legend.mark(owned)?)));
    }
    if const { !HAS_VECTORS } {
        return passing(block, |cell| L::same_mark(cell, owned));
    }
    let (byte, kinds) = (byte_of(owned), block.kinds::<T>()?);
    for_few!(other in 0..3 => {
        if other as u8 != byte && passes(&kinds[other].1, |cell| L::same_mark(cell, owned)) {
            return None;
        }
    });
    Some(equal(block, byte.into()))
}

#[inline(always)]
pub(super) fn equal<T: Set, C>(block: &Block<C>, word: u64) -> T {
    lanes::equal::<C, T, 1>(block.bytes(), [word])[0]
}

/// The players among one-byte cells, if all the bytes are 0, 1 or 2. Unless the legend lists one or two players,
/// each must have only one of those bytes, and there must be at most two.
#[inline(always)]
pub(super) fn byte_contenders<T: Set, S: Shape, C, L: Legend<C>>(
    plan: Plan<S>,
    block: &Block<C>,
    legend: &L,
) -> Option<[Contender<T, L::Mark>; 2]> {
    let kinds = if const { Plan::<S>::TESTS_IN_VECTORS } {
        let kinds = block.vector_kinds(plan)?;
        array_of_three!(byte => (T::EMPTY, kinds[byte].0, kinds[byte].1))
    } else {
        let kinds = block.kinds::<T>()?;
        array_of_three!(byte => (kinds[byte].0, VectorSet::EMPTY, kinds[byte].1))
    };
    if const { L::IS_LISTED && matches!(L::PLAYERS, 1..=2) } {
        return Some(listed(
            legend,
            #[inline(always)]
            |player| {
                let (mut bits, mut vectors) = (T::EMPTY, VectorSet::EMPTY);
                for_each_of!(kind in kinds => {
                    let is_theirs = passes(&kind.2, |cell| legend.has_mark(cell, player));
                    bits |= select(is_theirs, kind.0, T::EMPTY);
                    vectors = vectors | select(is_theirs, kind.1, VectorSet::EMPTY);
                });
                (bits, vectors)
            },
        ));
    }
    if !are_distinct(&array_of_three!(byte => kinds[byte].2), legend) {
        return None;
    }
    let [first, second, third] = array_of_three!(byte => {
        let (bits, vectors, sample) = &kinds[byte];
        let mark = match sample {
            Some(sample) if legend.is_owned(sample.cell()) => legend.mark(sample.cell()),
            _ => None,
        };
        let is_player = mark.is_some();
        Contender { mark, bits: select(is_player, *bits, T::EMPTY), vectors: select(is_player, *vectors, VectorSet::EMPTY) }
    });
    // One of the three kinds is nearly always the vacant cell. The optimiser knows which, and drops the tests.
    let (has_first, has_second) = (first.mark.is_some(), second.mark.is_some());
    if has_first & has_second & third.mark.is_some() {
        return None;
    }
    let (for_first, for_second) =
        select(has_first, (Contender::NOBODY, third.clone()), (third, Contender::NOBODY));
    Some([first.or(for_first), second.or(for_second)])
}

/// The players of a legend that lists one or two, among cells that are words.
#[inline(always)]
pub(super) fn word_contenders<T: Set, S: Shape, C, L: Legend<C>>(
    plan: Plan<S>,
    block: &Block<C>,
    legend: &L,
) -> [Contender<T, L::Mark>; 2] {
    listed(
        legend,
        #[inline(always)]
        |player| {
            if const { Plan::<S>::TESTS_IN_VECTORS } {
                (T::EMPTY, lanes::equal_vectors::<C, S>(plan, block.bytes(), L::word(player)))
            } else {
                (equal(block, L::word(player)), VectorSet::EMPTY)
            }
        },
    )
}

/// The first two players of a legend, each with the sets that `cells_of` gives.
#[inline(always)]
pub(super) fn listed<T: Set, C, L: Legend<C>>(
    legend: &L,
    cells_of: impl Fn(&L::Mark) -> (T, VectorSet),
) -> [Contender<T, L::Mark>; 2] {
    let mut contenders = [Contender::NOBODY, Contender::NOBODY];
    for_few!(index in 0..2 => {
        if let Some(player) = legend.players().get(index) {
            let (bits, vectors) = cells_of(player);
            contenders[index] = Contender { mark: Some(player.clone()), bits, vectors };
        }
    });
    contenders
}

/// Whether no two samples have the same owner.
#[inline(always)]
fn are_distinct<C, L: Legend<C>>(samples: &[Option<Sample<C>>; 3], legend: &L) -> bool {
    for_few!(byte in 0..3 => {
        if let (Some(ours), Some(theirs)) = (&samples[byte], &samples[(byte + 1) % 3])
            && legend.is_owned(theirs.cell())
            && L::same_mark(ours.cell(), theirs.cell())
        {
            return false;
        }
    });
    true
}

#[inline(always)]
fn passes<C>(sample: &Option<Sample<C>>, test: impl Fn(&C) -> bool) -> bool {
    if let Some(sample) = sample { test(sample.cell()) } else { false }
}

/// Up to 64 cells that lie together, as a batch reads them.
#[derive(Debug)]
pub struct Slice<'a, C, L> {
    pub cells: &'a [C],
    pub legend: &'a L,
}

impl<C, L: Legend<C>> Slice<'_, C, L> {
    /// A word each for the cells of two players, and for the vacant cells.
    #[inline(always)]
    pub fn split(&self, [first, second]: [&L::Mark; 2]) -> [u64; 3] {
        let Self { cells, legend } = *self;
        let vacant = || self.plainly(|cell| legend.is_vacant(cell));
        if const { matches!(Way::of::<C, L>(), Way::Words) } {
            let (bytes, blank) = (L::block(cells).bytes(), legend.blank_word());
            let words = [L::word(first), L::word(second), blank.unwrap_or(0)];
            let [firsts, seconds, blanks] = lanes::equal::<C, crate::CellSet<1>, 3>(bytes, words);
            return [
                firsts.words()[0],
                seconds.words()[0],
                if blank.is_some() { blanks.words()[0] } else { vacant() },
            ];
        }
        if const { matches!(Way::of::<C, L>(), Way::Bytes) }
            && let Some(kinds) = L::block(cells).kinds::<crate::CellSet<1>>()
        {
            let mut words = [0; 3];
            for_each_of!(kind in kinds => {
                let word = kind.0.words()[0];
                words[0] |= select(passes(&kind.1, |cell| legend.has_mark(cell, first)), word, 0);
                words[1] |= select(passes(&kind.1, |cell| legend.has_mark(cell, second)), word, 0);
                words[2] |= select(passes(&kind.1, |cell| legend.is_vacant(cell)), word, 0);
            });
            return words;
        }
        [
            self.plainly(|cell| legend.has_mark(cell, first)),
            self.plainly(|cell| legend.has_mark(cell, second)),
            vacant(),
        ]
    }

    #[inline]
    fn plainly(&self, test: impl Fn(&C) -> bool) -> u64 {
        self.cells.iter().rev().fold(0, |word, cell| word << 1 | u64::from(test(cell)))
    }
}
