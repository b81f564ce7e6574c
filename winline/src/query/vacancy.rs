//! The queries about vacant cells.

use super::Cells;
use crate::CellSet;
use crate::board::read::Source;
use crate::kernel::{Plan, Set, Shape};

#[inline(always)]
pub fn is_full<S: Shape, B: Source>(_: Plan<S>, board: &B) -> bool {
    !board.any_cell(
        #[inline(always)]
        |cell| board.is_vacant(cell),
    )
}

/// The same, for a board of one word. It looks at every cell, and so has no branch to mispredict.
#[inline(always)]
pub(super) fn is_full_unbranched<S: Shape, B: Source>(plan: Plan<S>, board: &B) -> bool {
    if uses!(plan: S, B, Winner by Bits) {
        return board.vacant::<CellSet<1>>().is_empty();
    }
    let mut has_vacancy = false;
    board.any_cell(
        #[inline(always)]
        |cell| {
            has_vacancy |= board.is_vacant(cell);
            false
        },
    );
    !has_vacancy
}

#[inline]
pub fn vacant_cells<S: Shape, B: Source>(plan: Plan<S>, board: &B) -> Cells<S> {
    #[inline]
    fn find<T: Set, S: Shape, B: Source>(board: &B) -> S::Set {
        board.vacant::<T>().resized()
    }
    Cells::new(at_width!(plan: S, find(board)))
}
