//! All the lines of one direction at once, by shifts.
//!
//! Neighbours in a direction are a fixed number of bits apart, so one shift puts every cell on top
//! of the one before it. ANDing the two leaves the cells that start a run of two. Doing the same to
//! those, with twice the shift, leaves the runs of four:
//!
//! ```text
//! mine            . X X X X . X X .
//! & mine >> 1     . X X X . . X . .    runs of 2
//! & that >> 2     . X . . . . . . .    runs of 4
//! ```
//!
//! A shift knows no edges, so a run may go on in the next row. The mask of cells where a line can
//! start drops those. A line is known by its first cell, so most results here are sets of first cells.

use winline_geometry::{AXES, Direction, each};

use super::Plan;
use crate::CellSet;

/// Runs `$body` for each `$growth` that takes a run from one cell to `$goal`: it doubles, until one
/// overlapping step finishes it. `written out`, it has no loop, and reaches 16.
macro_rules! grow {
    ($growth:ident up to $goal:expr => $body:block) => {{
        let (mut length, goal) = (1, $goal);
        while length < goal {
            grow!(@step $growth, length, goal, $body);
            length *= 2;
        }
    }};
    ($growth:ident up to $goal:expr, written out => $body:block) => {
        for_few!(doublings in 0..4 => {
            if 1 << doublings < $goal {
                grow!(@step $growth, 1 << doublings, $goal, $body);
            }
        })
    };
    (@step $growth:ident, $length:expr, $goal:expr, $body:block) => {
        let $growth: usize = if 2 * $length < $goal { $length } else { $goal - $length };
        $body
    };
}

/// Runs `$body` with an [`Along`] for each direction of a plan.
macro_rules! each_direction {
    ($along:ident in $plan:expr => $body:block) => {
        unrolled!(index in 0..$plan.geometry.direction_count => {
            let $along = $crate::kernel::Along { plan: $plan, index };
            $body
        })
    };
}

/// One direction of a plan.
#[derive(Clone, Copy, Debug)]
pub struct Along<'a> {
    pub plan: &'a Plan<'a>,
    pub index: usize,
}

impl<'a> Along<'a> {
    #[inline(always)]
    pub const fn direction(self) -> &'a Direction {
        &self.plan.geometry.directions[self.index]
    }
}

/// The first cells of the runs of `goal` cells, whether or not they cross an edge.
#[inline(always)]
pub const fn runs<const W: usize>(mut cells: CellSet<W>, along: Along, goal: usize) -> CellSet<W> {
    grow!(growth up to goal => { cells = cells.intersection(pull(cells, along, growth)) });
    cells
}

/// The lines that lie within `cells`, flanked or not.
#[inline(always)]
pub const fn lines_within<const W: usize>(cells: CellSet<W>, along: Along) -> CellSet<W> {
    on_board(runs(cells, along, along.plan.geometry.line_length), along)
}

/// Under `exact`, drops the lines that have one of `mine` just before or just after them.
#[inline(always)]
pub const fn unflanked<const W: usize>(lines: CellSet<W>, along: Along, mine: CellSet<W>) -> CellSet<W> {
    if along.direction().has_flanks { lines.difference(flanked(mine, along)) } else { lines }
}

/// Every cell of these lines.
#[inline(always)]
pub const fn spread<const W: usize>(mut lines: CellSet<W>, along: Along) -> CellSet<W> {
    grow!(growth up to along.plan.geometry.line_length => { lines = lines.union(push(lines, along, growth)) });
    lines
}

/// The lines whose cells are `mine` but for at most one.
///
/// It tracks the runs with no gap and those with at most one. Two runs join into one with at most
/// one gap if either has none. The length is built up by its binary digits: double, and add one.
#[inline(always)]
pub const fn nearly_complete<const W: usize>(mine: CellSet<W>, along: Along) -> CellSet<W> {
    let goal = along.plan.geometry.line_length;
    if goal <= 1 {
        return along.plan.start_set(along.index);
    }
    let next = pull(mine, along, 1);
    let (mut full, mut gapped, mut digit) = (mine.intersection(next), mine.union(next), goal.ilog2() - 1);
    loop {
        if goal >> digit & 1 == 1 {
            let (next_full, next_gapped) = (pull(full, along, 1), pull(gapped, along, 1));
            (full, gapped) = (mine.intersection(next_full), mine.intersection(next_gapped).union(next_full));
        }
        if digit == 0 {
            return unflanked(on_board(gapped, along), along, mine);
        }
        let (next_full, next_gapped) = (pull(full, along, goal >> digit), pull(gapped, along, goal >> digit));
        gapped = full.intersection(next_gapped).union(gapped.intersection(next_full));
        full = full.intersection(next_full);
        digit -= 1;
    }
}

/// The first cells of the lines whose other cells are `mine`: in a column, the cells on top of a stack.
#[inline(always)]
pub const fn stack_tops<const W: usize>(mine: CellSet<W>, along: Along) -> CellSet<W> {
    on_board(runs(pull(mine, along, 1), along, along.plan.geometry.line_length - 1), along)
}

/// Moves each bit `steps` cells back. What crosses an edge is left for a mask to drop.
#[inline(always)]
pub const fn pull<const W: usize>(set: CellSet<W>, along: Along, steps: usize) -> CellSet<W> {
    if along.plan.geometry.wrap {
        hop(set, along, -1, steps)
    } else {
        set.shifted_down(steps * along.direction().bit_step)
    }
}

/// Moves each bit `steps` cells on, which must keep it within its line.
#[inline(always)]
const fn push<const W: usize>(set: CellSet<W>, along: Along, steps: usize) -> CellSet<W> {
    if along.plan.geometry.wrap {
        hop(set, along, 1, steps)
    } else {
        set.shifted_up(steps * along.direction().bit_step)
    }
}

#[inline(always)]
const fn on_board<const W: usize>(runs: CellSet<W>, along: Along) -> CellSet<W> {
    if along.direction().has_false_runs { runs.intersection(along.plan.start_set(along.index)) } else { runs }
}

#[inline(always)]
const fn flanked<const W: usize>(mine: CellSet<W>, along: Along) -> CellSet<W> {
    let after = pull(hop(mine, along, -1, 1), along, along.plan.geometry.line_length - 1);
    hop(mine, along, 1, 1).union(after)
}

/// Moves each bit on or back, minding the edges: a cell that leaves is lost, or under `wrap` comes round.
///
/// ```text
/// a b c d      one step right      d a b c     the last column moves left by 3,
/// e f g h      under `wrap`        h e f g     and all else right by 1
/// ```
#[inline]
const fn hop<const W: usize>(mut set: CellSet<W>, along: Along, sign: isize, steps: usize) -> CellSet<W> {
    let (geometry, step) = (along.plan.geometry, &along.direction().step);
    each!(axis in AXES - geometry.rank, AXES => {
        if step[axis] == 0 {
            continue;
        }
        let (is_up, span) = (step[axis] == sign, geometry.bit_spans()[axis]);
        let (edge, round) = (CellSet::from_slice(along.plan.edge(axis, is_up)), span * (geometry.sides[axis] - 1));
        each!(_step in 0, steps => {
            let (staying, leaving) = (set.difference(edge), set.intersection(edge));
            set = if is_up { staying.shifted_up(span) } else { staying.shifted_down(span) };
            if geometry.wrap {
                set = set.union(if is_up { leaving.shifted_down(round) } else { leaving.shifted_up(round) });
            }
        });
    });
    set
}
