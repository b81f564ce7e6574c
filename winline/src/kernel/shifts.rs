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

use super::plan::is_shared;
use super::{Plan, Planned};
use crate::CellSet;

/// Runs `$body` for each `$growth` that takes a run from one cell to `$goal` cells. The run doubles, until one
/// overlapping step finishes it.
macro_rules! grow {
    ($growth:ident up to $goal:expr => $body:block) => {{
        let (mut length, goal) = (1, $goal);
        while length < goal {
            let $growth: usize = if 2 * length < goal { length } else { goal - length };
            $body
            length *= 2;
        }
    }};
    // For a goal that depends only on a plan, so that a constant shape needs no loop.
    ($growth:ident up to $goal:expr, $plan:ident: $S:ty => $body:block) => {
        if const { <$S as $crate::kernel::Planned>::KNOWN.is_some() } {
            for_planned!(doublings in 0..usize::next_power_of_two($goal).trailing_zeros() as usize, $plan: $S => {
                let $growth: usize = if 2 << doublings < $goal { 1 << doublings } else { $goal - (1 << doublings) };
                $body
            })
        } else {
            grow!($growth up to $goal => $body)
        }
    };
}

/// Runs `$body` with an [`Along`] for each direction of a plan.
macro_rules! each_direction {
    ($along:ident in $plan:ident: $S:ty => $body:block) => {
        for_planned!(index in 0..$plan.geometry().direction_count, $plan: $S => {
            let $along = $crate::kernel::Along { plan: $plan, index };
            $body
        })
    };
}

/// One direction of a plan.
#[derive(Clone, Copy, Debug)]
pub struct Along<'a, S> {
    pub plan: Plan<'a, S>,
    pub index: usize,
}

impl<'a, S: Planned> Along<'a, S> {
    #[inline(always)]
    pub const fn direction(self) -> &'a Direction {
        &self.plan.geometry().directions[self.index]
    }

    /// Whether these are the columns, and a dropped piece wins in one just by topping a stack.
    #[inline(always)]
    pub const fn is_stack(self) -> bool {
        matches!(self.plan.choice().stack_direction, Some(index) if index == self.index)
    }
}

impl<'a, S: Planned> Plan<'a, S> {
    /// What `each_direction!` visits, as a loop, for code that need not be fast.
    pub fn directions(self) -> impl Iterator<Item = Along<'a, S>> {
        (0..self.geometry().direction_count).map(move |index| Along { plan: self, index })
    }
}

/// The first cells of the runs that are as long as a line, whether or not they cross an edge.
#[inline(always)]
pub const fn runs<S: Planned, const W: usize>(mut cells: CellSet<W>, along: Along<S>) -> CellSet<W> {
    let plan = along.plan;
    grow!(growth up to plan.geometry().line_length, plan: S => { cells = cells.intersection(pull(cells, along, growth)) });
    cells
}

/// The lines that lie within `cells`, flanked or not.
#[inline(always)]
pub const fn lines_within<S: Planned, const W: usize>(cells: CellSet<W>, along: Along<S>) -> CellSet<W> {
    on_board(runs(cells, along), along)
}

/// The lines that `mine` completes.
#[inline(always)]
pub const fn lines<S: Planned, const W: usize>(mine: CellSet<W>, along: Along<S>) -> CellSet<W> {
    unflanked(lines_within(mine, along), along, mine)
}

/// Under `exact`, drops the lines that have one of `mine` just before or just after them.
#[inline(always)]
pub const fn unflanked<S: Planned, const W: usize>(
    lines: CellSet<W>,
    along: Along<S>,
    mine: CellSet<W>,
) -> CellSet<W> {
    let plan = along.plan;
    if holds!(plan: S => plan.geometry().flags.exact) {
        let [before, after] = flanks(mine, along);
        lines.difference(before.union(after))
    } else {
        lines
    }
}

/// The lines with one of `cells` just before them, and those with one just after them.
#[inline(always)]
pub const fn flanks<S: Planned, const W: usize>(cells: CellSet<W>, along: Along<S>) -> [CellSet<W>; 2] {
    let (plan, direction) = (along.plan, along.direction());
    if !direction.has_flanks {
        return [CellSet::EMPTY; 2];
    }
    let after = pull(hop(cells, plan, &direction.step, -1, 1), along, plan.geometry().line_length - 1);
    [hop(cells, plan, &direction.step, 1, 1), after]
}

/// Every cell of these lines.
#[inline(always)]
pub const fn spread<S: Planned, const W: usize>(mut lines: CellSet<W>, along: Along<S>) -> CellSet<W> {
    let plan = along.plan;
    grow!(growth up to plan.geometry().line_length, plan: S => { lines = lines.union(push(lines, along, growth)) });
    lines
}

/// The lines whose cells are `mine` but for at most one.
///
/// It tracks the runs with no gap and those with at most one. Two runs join into one with at most
/// one gap if either has none. The length is built up by its binary digits: double, and add one.
#[inline(always)]
pub const fn nearly_complete<S: Planned, const W: usize>(mine: CellSet<W>, along: Along<S>) -> CellSet<W> {
    let goal = along.plan.geometry().line_length;
    if goal <= 1 {
        return along.plan.starts(along.index);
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
pub const fn stack_tops<S: Planned, const W: usize>(mine: CellSet<W>, along: Along<S>) -> CellSet<W> {
    let (plan, mut cells) = (along.plan, pull(mine, along, 1));
    grow!(growth up to plan.geometry().line_length.saturating_sub(1), plan: S => {
        cells = cells.intersection(pull(cells, along, growth));
    });
    on_board(cells, along)
}

/// Moves each bit `steps` cells back. What crosses an edge is left for a mask to drop.
#[inline(always)]
pub const fn pull<S: Planned, const W: usize>(set: CellSet<W>, along: Along<S>, steps: usize) -> CellSet<W> {
    let plan = along.plan;
    if holds!(plan: S => plan.geometry().flags.wrap) {
        hop(set, plan, &along.direction().step, -1, steps)
    } else {
        shifted::<S, W>(set, steps * along.direction().bit_step, false)
    }
}

/// Moves each bit `steps` cells on, which must keep it within its line.
#[inline(always)]
const fn push<S: Planned, const W: usize>(set: CellSet<W>, along: Along<S>, steps: usize) -> CellSet<W> {
    let plan = along.plan;
    if holds!(plan: S => plan.geometry().flags.wrap) {
        hop(set, plan, &along.direction().step, 1, steps)
    } else {
        shifted::<S, W>(set, steps * along.direction().bit_step, true)
    }
}

#[inline(always)]
pub(super) const fn shifted<S: Planned, const W: usize>(
    set: CellSet<W>,
    bits: usize,
    is_up: bool,
) -> CellSet<W> {
    #[inline(never)]
    const fn shared<const W: usize>(set: CellSet<W>, bits: usize, is_up: bool) -> CellSet<W> {
        if is_up { set.shifted_up(bits) } else { set.shifted_down(bits) }
    }
    if const { is_shared::<S>(W) } {
        shared(set, bits, is_up)
    } else if is_up {
        set.shifted_up(bits)
    } else {
        set.shifted_down(bits)
    }
}

#[inline(always)]
const fn on_board<S: Planned, const W: usize>(runs: CellSet<W>, along: Along<S>) -> CellSet<W> {
    if along.direction().has_false_runs { runs.intersection(along.plan.starts(along.index)) } else { runs }
}

/// Moves each bit `steps` times by `step`, or against it if `sign` is -1. A cell that leaves the board is
/// lost, or under `wrap` comes round.
///
/// ```text
/// a b c d      one step right      d a b c     the last column moves left by 3,
/// e f g h      under `wrap`        h e f g     and all else right by 1
/// ```
#[inline]
pub(super) const fn hop<S: Planned, const W: usize>(
    mut set: CellSet<W>,
    plan: Plan<S>,
    step: &[isize; AXES],
    sign: isize,
    steps: usize,
) -> CellSet<W> {
    let geometry = plan.geometry();
    each!(axis in AXES - geometry.rank, AXES => {
        if step[axis] == 0 {
            continue;
        }
        let (is_up, span, side) = (step[axis] == sign, geometry.bit_spans()[axis], geometry.sides[axis]);
        let (edge, round) = (CellSet::from_slice(plan.edge(axis, is_up)), span * (side - 1));
        each!(_step in 0, if geometry.flags.wrap { steps % side } else { steps } => {
            let (staying, leaving) = (set.difference(edge), set.intersection(edge));
            set = shifted::<S, W>(staying, span, is_up);
            if holds!(plan: S => plan.geometry().flags.wrap) {
                set = set.union(shifted::<S, W>(leaving, round, !is_up));
            }
        });
    });
    set
}
