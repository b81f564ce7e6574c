//! Who has a line through one cell.

use winline_geometry::{CellKind, Choice, Point};

use super::players::{owner_if, rarely, variant};
use crate::base::panics::{check_2d, check_cell, checked_cell_at};
use crate::board::read::Source;
use crate::kernel::variant::has_filter;
use crate::kernel::{Plan, Set, Shape, has_line_through, line_loop, walk};

#[inline(always)]
#[track_caller]
pub fn winner_through<S: Shape, B: Source>(plan: Plan<S>, board: &B, cell: usize) -> Option<B::Mark> {
    check_cell(plan.geometry(), cell);
    owner_through(plan, board, (cell, plan.geometry().point(cell)), &board.at(cell))
}

#[inline(always)]
#[track_caller]
pub fn winner_at<S: Shape, B: Source>(plan: Plan<S>, board: &B, row: usize, col: usize) -> Option<B::Mark> {
    const { constant!(plan: S => check_2d(plan.geometry()), else ()) };
    let cell = checked_cell_at(plan.geometry(), row, col);
    let (outer, inner) =
        if holds!(plan: S => plan.geometry().flags.column_major) { (col, row) } else { (row, col) };
    owner_through(plan, board, (cell, [0, 0, outer, inner]), &board.at_place(outer, inner))
}

/// `centre` is what the board has on `cell`, which lies at `point`.
#[inline(always)]
fn owner_through<S: Shape, B: Source>(
    plan: Plan<S>,
    board: &B,
    (cell, point): (usize, Point),
    centre: &B::Cell,
) -> Option<B::Mark> {
    if !board.is_owned(centre) {
        return None;
    }
    let geometry = plan.geometry();
    // On the usual `Grid`, this one test lets the optimiser drop every other way from the caller's code.
    if const { S::KNOWN.is_some() }
        || (geometry.is_plane() && geometry.has_only_runs() && geometry.placements == 0)
    {
        owner_of_line(plan, board, (cell, point), centre)
    } else {
        rarely(board.clone(), move |board| {
            owner_of_line(plan, board, (cell, plan.geometry().point(cell)), &board.at(cell))
        })
    }
}

/// The same, where `centre` is owned.
#[inline(always)]
fn owner_of_line<S: Shape, B: Source>(
    plan: Plan<S>,
    board: &B,
    (cell, point): (usize, Point),
    centre: &B::Cell,
) -> Option<B::Mark> {
    if uses!(plan: S, B, Through by Bits) {
        if const { matches!(B::CELLS, CellKind::Bit) }
            && let Some(outcome) = board.known_outcome()
        {
            return outcome.winner().filter(|_| is_in_line(plan, board, cell));
        }
        return owner_if(board, is_in_line(plan, board, cell), cell);
    }
    let has_line = if uses!(plan: S, B, Through by Table) {
        line_loop::has_line_through(plan, board, cell, centre)
    } else {
        walk::has_line_through(plan, board, point, centre)
            || line_loop::has_listed_line_through(plan, cell, |other| board.same(other, centre))
    };
    if has_line { board.mark(centre) } else { None }
}

#[inline(always)]
fn is_in_line<S: Shape, B: Source>(plan: Plan<S>, board: &B, cell: usize) -> bool {
    #[inline(never)]
    fn among_all_lines<T: Set, S: Shape, B: Source>(plan: Plan<S>, board: B, cell: usize) -> bool {
        variant(plan, &board).cells_of_lines(board.cells_like::<T>(cell)).has(plan.bit(cell))
    }
    if holds!(plan: S => plan.width() == 1 && Choice::has_cell_filter(plan.geometry()) && !has_filter(plan.geometry()))
    {
        has_line_through(board.cells_like(cell), plan, cell)
    } else {
        at_width!(plan: S, among_all_lines(plan, board.clone(), cell))
    }
}
