//! The listed lines, one at a time. A mask settles all of a line's cells in one word of the board.

use winline_geometry::each;

use super::{Plan, Planned};
use crate::CellSet;

/// How many cells of a listed line are missing from `set`.
#[inline(always)]
pub const fn missing<S: Planned, const W: usize>(set: CellSet<W>, plan: Plan<S>, line: usize) -> usize {
    if W == 1 {
        return (plan.listed_word(line) & !set.words()[0]).count_ones() as usize;
    }
    let mut count = 0;
    each!(index in plan.list().start(line), plan.list().ends[line] => {
        count += !set.contains(plan.bit(plan.list().cells[index])) as usize;
    });
    count
}

#[inline(always)]
pub const fn covers<S: Planned, const W: usize>(set: CellSet<W>, plan: Plan<S>, line: usize) -> bool {
    let word = if W == 1 { 0 } else { plan.bit(plan.list().cells[plan.list().start(line)]) / 64 };
    plan.listed_word(line) & !set.words()[word] == 0 && (W == 1 || missing(set, plan, line) == 0)
}

/// `set`, and the cells of a listed line.
#[inline(always)]
pub const fn with_line<S: Planned, const W: usize>(
    mut set: CellSet<W>,
    plan: Plan<S>,
    line: usize,
) -> CellSet<W> {
    each!(index in plan.list().start(line), plan.list().ends[line] => {
        set.insert(plan.bit(plan.list().cells[index]));
    });
    set
}
