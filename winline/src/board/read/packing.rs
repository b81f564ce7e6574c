//! Packs cells that can be read as bytes into sets.

use core::hint::select_unpredictable as select;

use winline_geometry::{CellKind, HAS_VECTORS};

use super::block::{Block, Specimen, is_byte};
use super::{Contender, Legend, PlayerSet, lanes};
use crate::CellSet;
use crate::kernel::{Plan, Set, Shape};

/// The kind of a cell `C` that lies in memory.
pub(super) const fn kind<S: Shape, C, L: Legend<C>>() -> CellKind {
    match (S::IS_OPTIMISED, L::IS_WORD) {
        (true, true) if size_of::<C>() == 1 => CellKind::Byte,
        (true, true) => CellKind::Word,
        (true, false) if is_byte::<C>() => CellKind::Byte,
        _ => CellKind::Other,
    }
}

/// How cells become a set.
#[derive(Clone, Copy, Debug)]
pub(super) enum Packing {
    /// The cells are sorted by their bytes, and the legend says what each byte means.
    Bytes,
    /// The cells are compared with a number.
    Words,
    OneByOne,
}

impl Packing {
    pub(super) const fn of<C, L: Legend<C>>(cells: CellKind) -> Self {
        match cells {
            CellKind::Byte if !L::IS_WORD => Self::Bytes,
            CellKind::Byte => Self::Words,
            CellKind::Word if HAS_VECTORS => Self::Words,
            _ => Self::OneByOne,
        }
    }
}

/// The cells that pass `test`, if all the bytes are 0, 1 or 2.
#[inline(always)]
pub(super) fn passing<T: Set, C>(
    plan: Plan<impl Shape>,
    block: &Block<C>,
    test: impl Fn(&C) -> bool,
) -> Option<T> {
    Some(union_of(&block.kinds(plan)?, test))
}

/// The cells of those kinds whose specimens pass `test`.
#[inline(always)]
fn union_of<P: PlayerSet, C>(kinds: &[(P, Option<Specimen<C>>); 3], test: impl Fn(&C) -> bool) -> P {
    let mut set = P::NO_CELLS;
    for_few!(byte in 0..3 => {
        let passes = if let Some(specimen) = &kinds[byte].1 { test(specimen.cell()) } else { false };
        set = set | select(passes, kinds[byte].0, P::NO_CELLS);
    });
    set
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

#[inline(always)]
pub(super) fn equal<P: PlayerSet, C>(plan: Plan<impl Shape>, block: &Block<C>, word: u64) -> P {
    P::equal::<C, _, 1>(plan, block.bytes(), [word])[0]
}

/// The players among one-byte cells, if all the bytes are 0, 1 or 2. Unless the legend lists one or two players,
/// each must have only one of those bytes, and there must be at most two.
#[inline(always)]
pub(super) fn byte_contenders<P: PlayerSet, C, L: Legend<C>>(
    plan: Plan<impl Shape>,
    block: &Block<C>,
    legend: &L,
) -> Option<[Contender<P, L::Mark>; 2]> {
    let kinds = block.kinds::<P>(plan)?;
    if const { L::IS_LISTED && matches!(L::PLAYERS, 1..=2) } {
        return listed(
            legend,
            #[inline(always)]
            |player| Some(union_of(&kinds, |cell| legend.has_mark(cell, player))),
        );
    }
    if !are_distinct(&array_of_three!(byte => kinds[byte].1), legend) {
        return None;
    }
    let [first, second, third] = array_of_three!(byte => {
        let mark = match &kinds[byte].1 {
            Some(specimen) if legend.is_owned(specimen.cell()) => legend.mark(specimen.cell()),
            _ => None,
        };
        Contender { cells: select(mark.is_some(), kinds[byte].0, P::NO_CELLS), mark }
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
pub(super) fn word_contenders<P: PlayerSet, C, L: Legend<C>>(
    plan: Plan<impl Shape>,
    block: &Block<C>,
    legend: &L,
) -> Option<[Contender<P, L::Mark>; 2]> {
    listed(
        legend,
        #[inline(always)]
        |player| Some(equal(plan, block, L::word(player)?)),
    )
}

/// The first two players of a legend, each with the set that `cells_of` gives.
#[inline(always)]
fn listed<P: PlayerSet, C, L: Legend<C>>(
    legend: &L,
    cells_of: impl Fn(&L::Mark) -> Option<P>,
) -> Option<[Contender<P, L::Mark>; 2]> {
    let mut contenders = [Contender::NOBODY, Contender::NOBODY];
    for_few!(index in 0..2 => {
        if let Some(player) = legend.players().get(index) {
            contenders[index] = Contender { mark: Some(player.clone()), cells: cells_of(player)? };
        }
    });
    Some(contenders)
}

/// Whether no two specimens have the same owner.
#[inline(always)]
fn are_distinct<C, L: Legend<C>>(specimens: &[Option<Specimen<C>>; 3], legend: &L) -> bool {
    for_few!(byte in 0..3 => {
        if let (Some(ours), Some(theirs)) = (&specimens[byte], &specimens[(byte + 1) % 3])
            && legend.is_owned(theirs.cell())
            && L::same_mark(ours.cell(), theirs.cell())
        {
            return false;
        }
    });
    true
}

/// Up to 64 cells that lie together, as a batch reads them.
#[derive(Debug)]
pub struct Slice<'a, C, L> {
    pub cells: &'a [C],
    pub legend: &'a L,
}

impl<C, L: Legend<C>> Slice<'_, C, L> {
    /// A word each for the cells of two players, and for the vacant cells. The shape `S` has no padding.
    #[inline(always)]
    pub fn split<S: Shape>(&self, [first, second]: [&L::Mark; 2]) -> [u64; 3] {
        let Self { cells, legend } = *self;
        let vacant = || self.one_by_one(|cell| legend.is_vacant(cell));
        if const { matches!(Packing::of::<C, L>(kind::<S, C, L>()), Packing::Words) }
            && let (Some(first), Some(second), blank) = (L::word(first), L::word(second), legend.blank_word())
        {
            let sets = lanes::equal::<C, CellSet<1>, 3>(
                L::block(cells).bytes(),
                [first, second, blank.unwrap_or(0)],
            );
            return [
                sets[0].words()[0],
                sets[1].words()[0],
                if blank.is_some() { sets[2].words()[0] } else { vacant() },
            ];
        }
        if const { matches!(Packing::of::<C, L>(kind::<S, C, L>()), Packing::Bytes) }
            && let Some(kinds) = L::block(cells).kinds::<CellSet<1>>(S::PLAN)
        {
            return [
                union_of(&kinds, |cell| legend.has_mark(cell, first)).words()[0],
                union_of(&kinds, |cell| legend.has_mark(cell, second)).words()[0],
                union_of(&kinds, |cell| legend.is_vacant(cell)).words()[0],
            ];
        }
        [
            self.one_by_one(|cell| legend.has_mark(cell, first)),
            self.one_by_one(|cell| legend.has_mark(cell, second)),
            vacant(),
        ]
    }

    #[inline]
    fn one_by_one(&self, test: impl Fn(&C) -> bool) -> u64 {
        self.cells.iter().rev().fold(0, |word, cell| word << 1 | u64::from(test(cell)))
    }
}
