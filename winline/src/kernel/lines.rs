//! Which lines a bitboard holds.
//!
//! Where a function takes `keep`, that is given the first cells of the lines found in one direction, and
//! returns those that count.

use winline_geometry::LineTest;

use super::{Along, Plan, Set, Shape, line_rank};
use crate::CellSet;

/// Whether `mine`, a board of one word, holds a line through `cell`.
#[inline(always)]
pub fn has_line_through<S: Shape>(mine: CellSet<1>, plan: Plan<S>, cell: usize) -> bool {
    if holds!(plan: S => matches!(plan.choice().line_test, LineTest::Lookup { .. })) {
        return line_rank(mine.words()[0], plan) & plan.move_words(cell, 1)[0] != 0;
    }
    let (starts, mut lines) = (plan.move_words(cell, plan.geometry().direction_count), 0);
    each_direction!(along in plan: S => {
        lines |= mine.runs(along).unflanked(along, mine).words()[0] & starts[along.index];
    });
    if holds!(plan: S => plan.geometry().listed_lines > 0) {
        for line in 0..plan.geometry().listed_lines {
            lines |= u64::from(mine.covers(plan, line)) & plan.listed_word(line) >> plan.bit(cell);
        }
    }
    lines != 0
}

/// Every cell of the lines that `mine` completes.
#[inline(never)]
pub fn cells_of_lines<T: Set, S: Shape>(mine: T, plan: Plan<S>, keep: impl Fn(T, Along<S>) -> T) -> T {
    let cells =
        plan.directions().fold(T::EMPTY, |cells, along| cells | keep(mine.lines(along), along).spread(along));
    let listed =
        (plan.geometry().placements..plan.geometry().listed_lines).filter(|&line| mine.covers(plan, line));
    listed.fold(cells | mine.placed_cells(plan), |cells, line| cells.with_line(plan, line))
}

/// Gives `visit` the index of each line that `mine` completes, in order.
#[inline(never)]
pub fn visit_lines<T: Set, S: Shape>(
    mine: T,
    plan: Plan<S>,
    keep: impl Fn(T, Along<S>) -> T,
    visit: &mut dyn FnMut(usize),
) {
    for along in plan.directions() {
        let (complete, starts) = (keep(mine.lines(along), along), T::starts(along));
        // Lines sort by first cell, so a line's index is the rank of its start.
        let mut line = along.direction().first_line;
        for (&starts, &word) in starts.as_slice().iter().zip(complete.as_slice()) {
            for bit in CellSet::from_words([word]) {
                visit(line + (starts & ((1 << bit) - 1)).count_ones() as usize);
            }
            line += starts.count_ones() as usize;
        }
    }
    for line in (0..plan.geometry().listed_lines).filter(|&line| mine.covers(plan, line)) {
        visit(plan.geometry().grid_lines + line);
    }
}
