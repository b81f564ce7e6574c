//! Who has a line through one cell.

use winline_geometry::MoveTest;

use super::Source;
use super::source::variant;
use crate::kernel::{Plan, Set, Shape, has_line_around, has_line_through};
use crate::panics::{check_2d, check_cell, checked_cell_at};
use crate::variant::has_filter;

#[inline(always)]
#[track_caller]
pub fn winner_through<S: Shape, B: Source>(plan: Plan<S>, board: &B, cell: usize) -> Option<B::Mark> {
    check_cell(plan.geometry(), cell);
    if !board.is_owned(cell) {
        return None;
    }
    let has_line = if holds!(plan: S => matches!(plan.choice().move_test, MoveTest::Filter)) {
        has_line_through(board.cells_like(cell), plan, cell)
    } else if holds!(plan: S => matches!(plan.choice().move_test, MoveTest::Whole)) {
        return board.owner_if(at_width!(plan: S, is_in_line(plan, board, cell)), cell);
    } else {
        has_line_around(plan, cell, board.has_run_at(cell), |other| board.has_same_owner(cell, other))
    };
    if holds!(plan: S => has_filter(plan.geometry())) && has_line {
        return board.owner_if(at_width!(plan: S, is_in_line(plan, board, cell)), cell);
    }
    board.owner_if(has_line, cell)
}

#[inline(always)]
#[track_caller]
pub fn winner_at<S: Shape, B: Source>(plan: Plan<S>, board: &B, row: usize, col: usize) -> Option<B::Mark> {
    const { constant!(plan: S => check_2d(plan.geometry()), else ()) };
    winner_through(plan, board, checked_cell_at(plan.geometry(), row, col))
}

fn is_in_line<T: Set, S: Shape, B: Source>(plan: Plan<S>, board: &B, cell: usize) -> bool {
    variant(plan, board).cells_of_lines(board.cells_like::<T>(cell)).has(plan.bit(cell))
}
