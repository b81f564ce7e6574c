//! The two questions that a rule set's `const fn`s ask of a whole bitboard.

use winline_geometry::{LineTest, each};

use super::shifts::{lines_within, nearly_complete, spread, stack_tops, unflanked};
use super::{Plan, listed, lookup};
use crate::CellSet;

#[inline(always)]
pub const fn has_line<const W: usize>(mine: CellSet<W>, plan: &Plan) -> bool {
    if const { W == 1 }
        && let LineTest::Lookup { pieces, piece_bits } = plan.choice.line_test
    {
        return lookup::complete_lines(mine.words()[0], plan, pieces, piece_bits) != 0;
    }
    let mut lines = CellSet::EMPTY;
    each_direction!(along in plan => { lines = lines.union(unflanked(lines_within(mine, along), along, mine)) });
    let mut found = !lines.is_empty();
    each!(line in 0, plan.geometry.listed_lines => { found |= listed::covers(mine, plan, line) });
    found
}

/// The cells of `vacant` that would complete a line. `is_settled` promises that no piece floats.
#[inline(always)]
pub const fn threats<const W: usize>(
    mine: CellSet<W>,
    plan: &Plan,
    vacant: CellSet<W>,
    is_settled: bool,
) -> CellSet<W> {
    let mut cells = CellSet::EMPTY;
    each_direction!(along in plan => {
        cells = cells.union(match plan.choice.stack_direction {
            Some(index) if is_settled && index == along.index => stack_tops(mine, along),
            _ => spread(nearly_complete(mine, along), along),
        });
    });
    each!(line in 0, plan.geometry.listed_lines => {
        if listed::missing(mine, plan, line) == 1 {
            cells = listed::with_line(cells, plan, line);
        }
    });
    cells.intersection(vacant)
}
