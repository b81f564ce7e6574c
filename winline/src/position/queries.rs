//! A position as a board for the [`WinCheck`] queries.

use super::Position;
use crate::kernel::{Plan, Shape};
use crate::panics::check_cell;
use crate::query;
use crate::read::Source;
use crate::{Outcome, Rules, Side, WinCheck};

impl<R: Rules> WinCheck for Position<R> {
    type Mark = Side;
    const CELLS: usize = R::CELLS;
    const LINES: &'static [&'static [usize]] = R::LINES;

    #[inline(always)]
    fn __plan() -> Plan<'static, impl Shape> {
        Self::PLAN
    }

    #[inline(always)]
    fn __source(&self) -> impl Source<Mark = Side> {
        self.game()
    }

    #[inline(always)]
    fn winner(&self) -> Option<Side> {
        self.game().winner()
    }

    #[inline(always)]
    fn outcome(&self) -> Outcome<Side> {
        self.game().outcome()
    }

    #[inline(always)]
    fn has_won(&self, side: &Side) -> bool {
        self.winner() == Some(*side)
    }

    #[inline]
    fn winner_through(&self, cell: usize) -> Option<Side> {
        check_cell(Self::GEOMETRY, cell);
        self.winner().filter(|_| query::winner_through(Self::PLAN, &self.game(), cell).is_some())
    }

    #[inline]
    fn winner_at(&self, row: usize, col: usize) -> Option<Side> {
        self.winner_through(R::cell_at(row, col))
    }
}
