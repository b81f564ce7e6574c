//! Looks for a line by comparing cells one by one, with no bit set made.

use winline_geometry::each;

use super::{Plan, Shape};

/// A board as a chain reads it. A cell is *owned* if it has a mark that can win.
pub trait Cells {
    /// A reference to a cell, or the cell itself if a function computes it.
    type Cell;
    type Mark;

    fn at(&self, cell: usize) -> Self::Cell;
    fn is_owned(&self, cell: &Self::Cell) -> bool;
    /// Whether the cell with this number has the mark of `owned`.
    fn same(&self, cell: usize, owned: &Self::Cell) -> bool;
    fn mark(&self, owned: &Self::Cell) -> Option<Self::Mark>;
    /// The winner by a slower way, for when two players have lines.
    fn owner_of_first_line(&self) -> Option<Self::Mark>;

    /// Whether the cell with this number belongs to another player than `owned` does.
    #[inline(always)]
    fn is_rival(&self, cell: usize, owned: &Self::Cell) -> bool {
        self.is_owned(&self.at(cell)) && !self.same(cell, owned)
    }
}

/// The owner of the first complete line. A shape without a chain must be short, and have neither `exact` nor `caro`.
#[inline(always)]
pub fn winner<S: Shape, C: Cells>(plan: Plan<S>, cells: &C) -> Option<C::Mark> {
    if const { S::HAS_CHAIN } { S::chain(cells) } else { by_loop(plan, cells) }
}

#[inline(always)]
fn by_loop<S: Shape, C: Cells>(plan: Plan<S>, cells: &C) -> Option<C::Mark> {
    /// Returns from the function if `$table[$start..$end]` is a complete line.
    macro_rules! try_line {
        ($table:expr, $start:expr, $end:expr) => {{
            let (first, mut next, end) = (&cells.at($table[$start]), $start + 1, $end);
            if cells.is_owned(first) {
                while next < end && cells.same($table[next], first) {
                    next += 1;
                }
                if next == end {
                    return cells.mark(first);
                }
            }
        }};
    }
    let (grid, length) = (plan.short_grid_lines(), plan.geometry().line_length);
    each!(line in 0, plan.geometry().grid_lines => { try_line!(grid, line * length, (line + 1) * length) });
    if holds!(plan: S => plan.geometry().listed_lines > 0) {
        let list = plan.list();
        each!(line in 0, list.count() => { try_line!(list.cells, list.start(line), list.ends[line]) });
    }
    None
}
