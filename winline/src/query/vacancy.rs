//! The queries about vacant cells.

use super::Cells;
use super::players::rarely;
use crate::CellSet;
use crate::board::read::Source;
use crate::kernel::{Plan, Set, Shape};

/// An optimiser may make `is_full` read every cell. On a board with more cells than this, that wastes time, so the
/// first cell, which is mostly vacant, is tested apart.
const MOST_CELLS_TO_READ_ALL: usize = 32;

#[inline(always)]
pub fn is_full<S: Shape, B: Source>(plan: Plan<S>, board: &B) -> bool {
    #[inline(always)]
    fn scan(board: &impl Source) -> bool {
        !board.any_cell(
            #[inline(always)]
            |cell| board.is_vacant(cell),
        )
    }
    if holds!(plan: S => plan.geometry().cells > MOST_CELLS_TO_READ_ALL) {
        !board.is_vacant(&board.at(0)) && rarely(board.clone(), scan)
    } else {
        scan(board)
    }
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
