//! Reads in place by a table of lines, one line after another.
//!
//! A constant shape keeps only its first grid lines in this table, as many as a short shape can have. No function
//! here looks at the cells beyond the ends of a line, unless it says so.

use core::hint::select_unpredictable as select;

use winline_geometry::{Method, each};

use super::{Hits, InPlace, Plan, Shape};

/// Runs `$body` with the index and the cells of each line in the table: of the grid, and then of the list.
macro_rules! each_line {
    ($index:ident, $cells:ident in $plan:ident: $S:ty => $body:block) => {{
        let (table, length) = ($plan.first_grid_lines(), $plan.geometry().line_length);
        for_planned!($index in 0..$plan.count_first_grid_lines(), $plan: $S => {
            let $cells = table.split_at($index * length).1.split_at(length).0;
            $body
        });
        each_listed_line!($index, $cells in $plan: $S => $body);
    }};
}

macro_rules! each_listed_line {
    ($index:ident, $cells:ident in $plan:ident: $S:ty => $body:block) => {
        if holds!($plan: $S => $plan.geometry().listed_lines > 0) {
            each!(listed in 0, $plan.list().count() => {
                let ($index, $cells) = ($plan.geometry().grid_lines + listed, $plan.list().line(listed));
                $body
            });
        }
    };
}

/// The first complete line of a shape whose table is whole.
#[inline(always)]
pub fn first_line<S: Shape>(plan: Plan<S>, board: &impl InPlace) -> Hits {
    debug_assert!(plan.count_first_grid_lines() == plan.geometry().grid_lines);
    each_line!(index, line in plan: S => {
        if is_complete(board, line) {
            return Hits::line(index, line[0]);
        }
    });
    Hits::NONE
}

/// The first complete line among those that follow the grid's.
#[inline(always)]
pub fn first_listed_line<S: Shape>(plan: Plan<S>, board: &impl InPlace) -> Hits {
    each_listed_line!(index, line in plan: S => {
        if is_complete(board, line) {
            return Hits::line(index, line[0]);
        }
    });
    Hits::NONE
}

/// Gives `visit` the index of each complete line of a shape whose table is whole.
#[inline]
pub fn visit_lines<S: Shape>(plan: Plan<S>, board: &impl InPlace, mut visit: impl FnMut(usize)) {
    debug_assert!(plan.count_first_grid_lines() == plan.geometry().grid_lines);
    each_line!(index, line in plan: S => {
        if is_complete(board, line) {
            visit(index);
        }
    });
}

/// Whether a line through `cell`, which holds `owned`, is complete. The shape has `Shape::LINES_THROUGH`.
#[inline(always)]
pub fn has_line_through<S: Shape, B: InPlace>(
    plan: Plan<S>,
    board: &B,
    cell: usize,
    owned: &B::Cell,
) -> bool {
    debug_assert!(Method::can_index(plan.geometry()));
    let (geometry, mut lines) = (plan.geometry(), S::LINES_THROUGH[cell]);
    // Telling the optimiser that the upper half is empty lets it use one register.
    if holds!(plan: S => plan.geometry().lines() <= 64) {
        lines = (lines as u64).into();
    }
    while lines != 0 {
        let index = lines.trailing_zeros() as usize;
        let line = if holds!(plan: S => plan.geometry().listed_lines > 0) && index >= geometry.grid_lines {
            plan.list().line(index - geometry.grid_lines)
        } else {
            plan.first_grid_lines().split_at(index * geometry.line_length).1.split_at(geometry.line_length).0
        };
        if are_same(board, line, 0, owned) {
            return true;
        }
        lines &= lines - 1;
    }
    false
}

/// Whether a listed line through `cell` has only cells that are `is_mine`. The cell itself is not asked about.
#[inline(always)]
pub fn has_listed_line_through<S: Shape>(
    plan: Plan<S>,
    cell: usize,
    is_mine: impl Fn(usize) -> bool,
) -> bool {
    each_listed_line!(_index, line in plan: S => {
        if line.contains(&cell) && line.iter().all(|&other| other == cell || is_mine(other)) {
            return true;
        }
    });
    false
}

/// Whether some line is open: whether one player could hold all of its cells. `None` if the table cannot tell.
#[inline(always)]
pub fn has_open_line<S: Shape>(plan: Plan<S>, board: &impl InPlace) -> Option<bool> {
    let has_flanks = holds!(plan: S => plan.geometry().flags.exact || plan.geometry().flags.caro);
    let has_few_lines = const {
        S::IS_OPTIMISED && constant!(plan: S => plan.geometry().lines() <= Method::MAX_FEW_LINES, else false)
    };
    each_line!(index, line in plan: S => {
        let is_open = if has_few_lines { is_open_unbranched(board, line) } else { is_open(board, line) };
        if is_open && !(has_flanks && has_owned_flank(plan, board, index, line[0])) {
            return Some(true);
        }
    });
    (!has_flanks && plan.count_first_grid_lines() == plan.geometry().grid_lines).then_some(false)
}

#[inline(always)]
fn is_complete(board: &impl InPlace, line: &[usize]) -> bool {
    let first = &*board.at(line[0]);
    board.is_owned(first) && are_same(board, line, 1, first)
}

/// Whether the cells of `line` from the place `start` on all have the mark of `owned`.
#[inline(always)]
fn are_same<B: InPlace>(board: &B, line: &[usize], start: usize, owned: &B::Cell) -> bool {
    each!(place in start, line.len() => {
        if !board.same(line[place], owned) {
            return false;
        }
    });
    true
}

#[inline(always)]
fn is_open(board: &impl InPlace, line: &[usize]) -> bool {
    each!(place in 0, line.len() => {
        let first = &*board.at(line[place]);
        if !board.is_vacant(first) {
            each!(later in place + 1, line.len() => {
                let cell = &*board.at(line[later]);
                if !(board.is_vacant(cell) | board.same_mark(cell, first)) {
                    return false;
                }
            });
            return board.is_owned(first);
        }
    });
    true
}

/// On a small board a line is as often open as not, so each branch within a line would be hard to predict.
#[inline(always)]
fn is_open_unbranched(board: &impl InPlace, line: &[usize]) -> bool {
    let mut filled = line[0];
    each!(place in 1, line.len() => { filled = select(board.is_vacant(&board.at(line[place])), filled, line[place]) });
    let filled = &*board.at(filled);
    let mut is_open = board.is_owned(filled);
    each!(place in 0, line.len() - 1 => {
        let cell = &*board.at(line[place]);
        is_open &= board.is_vacant(cell) | board.same_mark(cell, filled);
    });
    is_open | board.is_vacant(filled)
}

/// Whether a player holds a cell just before or just after the line with this index and this first cell.
#[inline]
fn has_owned_flank(plan: Plan<impl Shape>, board: &impl InPlace, index: usize, first: usize) -> bool {
    let geometry = plan.geometry();
    let mut directions = plan.directions().map(|along| along.direction());
    directions.find(|direction| index < direction.first_line + direction.starts.count()).is_some_and(
        |direction| {
            let flanks = geometry.flanks(geometry.point(first), direction);
            flanks.into_iter().flatten().any(|flank| board.is_owned(&board.at(flank)))
        },
    )
}
