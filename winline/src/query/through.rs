//! Who has a line through one cell.

use core::hint::black_box;

use winline_geometry::MoveTest;

use super::Source;
use crate::kernel::{Around, Nearby, Shape, Widths, has_line_around, has_line_through};
use crate::panics::check_cell;

#[inline(always)]
#[track_caller]
pub fn winner_through<S: Shape, B: Source>(shape: S, board: B, cell: usize) -> Option<B::Mark> {
    check_cell(shape.plan().geometry, cell);
    let pivot = board.pivot(cell);
    if !board.is_owned(&pivot) {
        return None;
    }
    let has_line = if holds!(shape: S, |plan| matches!(plan.choice.move_test, MoveTest::Filter)) {
        has_line_through(board.cells_like::<<S::Widths as Widths>::Small>(&pivot), shape.plan(), cell)
    } else {
        // If LLVM sees how long this takes, it branches on the result, and mispredicts.
        black_box(has_line_around(shape, cell, (board, &pivot)))
    };
    board.mark_if(has_line, &pivot)
}

impl<B: Source> Around for (B, &B::Pivot) {
    #[inline(always)]
    fn is_mine(self, cell: usize) -> bool {
        self.0.same(self.1, cell)
    }

    #[inline(always)]
    fn nearby<const W: usize>(self, cell: usize) -> Option<Nearby<W>> {
        self.0.nearby_like(self.1, cell)
    }
}
