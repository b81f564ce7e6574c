//! The two questions that a rule set's `const fn`s ask of a whole bitboard.

use winline_geometry::{LineTest, each};

use super::shifts::{lines, nearly_complete, spread, stack_tops};
use super::{Plan, Planned, listed, lookup, stamps};
use crate::CellSet;

#[inline(always)]
pub const fn has_line<S: Planned, const W: usize>(mine: CellSet<W>, plan: Plan<S>) -> bool {
    if const { W == 1 } && holds!(plan: S => matches!(plan.choice().line_test, LineTest::Lookup { .. })) {
        return lookup::line_rank(mine.words()[0], plan) != 0;
    }
    has_line_by_shifts(mine, plan)
}

#[cfg_attr(debug_assertions, inline)]
#[cfg_attr(not(debug_assertions), inline(always))]
const fn has_line_by_shifts<S: Planned, const W: usize>(mine: CellSet<W>, plan: Plan<S>) -> bool {
    let mut starts = CellSet::EMPTY;
    if const { S::KNOWN.is_none() } && plan.geometry().has_only_runs() {
        // A `Grid` would otherwise ask about each rule at each step.
        if const { W == 1 } && plan.geometry().direction_count == 4 {
            // The usual 2D board has four directions. One loop grows them all, where the code below runs a loop for each.
            let mut runs = [mine; 4];
            grow!(growth up to plan.geometry().line_length => {
                each!(index in 0, 4 => {
                    runs[index] = runs[index].intersection(runs[index].shifted_down(growth * plan.geometry().directions[index].bit_step));
                });
            });
            each!(index in 0, 4 => { starts = starts.union(runs[index].intersection(plan.starts(index))) });
            return !starts.is_empty();
        }
        each!(index in 0, plan.geometry().direction_count => {
            let (step, mut runs) = (plan.geometry().directions[index].bit_step, mine);
            grow!(growth up to plan.geometry().line_length => { runs = runs.intersection(runs.shifted_down(growth * step)) });
            starts = starts.union(runs.intersection(plan.starts(index)));
        });
        return !starts.is_empty();
    }
    each_direction!(along in plan: S => { starts = starts.union(lines(mine, along)) });
    !starts.is_empty() | has_listed_line(mine, plan)
}

/// Whether `mine` completes a placement, or a line of the user's.
#[inline(always)]
pub const fn has_listed_line<S: Planned, const W: usize>(mine: CellSet<W>, plan: Plan<S>) -> bool {
    let mut found = holds!(plan: S => plan.geometry().stamps > 0) && stamps::has_placement(mine, plan);
    if holds!(plan: S => plan.geometry().listed_lines > plan.geometry().placements) {
        each!(line in plan.geometry().placements, plan.geometry().listed_lines => { found |= listed::covers(mine, plan, line) });
    }
    found
}

/// The cells of `vacant` that would complete a line. `is_settled` promises that no piece floats.
#[cfg_attr(debug_assertions, inline)]
#[cfg_attr(not(debug_assertions), inline(always))]
pub const fn threats<S: Planned, const W: usize>(
    mine: CellSet<W>,
    plan: Plan<S>,
    vacant: CellSet<W>,
    is_settled: bool,
) -> CellSet<W> {
    let mut cells = nearly_listed_cells(mine, plan);
    each_direction!(along in plan: S => {
        cells = cells.union(if holds!(plan: S => plan.geometry().flags.gravity) && is_settled && along.is_stack() {
            stack_tops(mine, along)
        } else {
            spread(nearly_complete(mine, along), along)
        });
    });
    cells.intersection(vacant)
}

/// Every cell of the listed lines that are `mine` but for one cell.
#[inline(always)]
pub const fn nearly_listed_cells<S: Planned, const W: usize>(mine: CellSet<W>, plan: Plan<S>) -> CellSet<W> {
    let mut cells = CellSet::EMPTY;
    if holds!(plan: S => plan.geometry().stamps > 0) {
        cells = stamps::nearly_placed_cells(mine, plan);
    }
    if holds!(plan: S => plan.geometry().listed_lines > plan.geometry().placements) {
        each!(line in plan.geometry().placements, plan.geometry().listed_lines => {
            if listed::missing(mine, plan, line) == 1 {
                cells = listed::with_line(cells, plan, line);
            }
        });
    }
    cells
}
