//! A position as a board for the [`WinCheck`] queries.

use super::Position;
use crate::kernel::{Plan, Set, Shape, nearby};
use crate::query::{self, Source};
use crate::state::State;
use crate::{Outcome, Rules, Side, WinCheck};

impl<R: Rules> Position<R> {
    /// Who wins when this side has a line.
    #[inline(always)]
    pub(super) fn winner_by_line_of(side: Side) -> Side {
        if const { Self::GEOMETRY.misere } { side.other() } else { side }
    }
}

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
        self
    }

    #[inline(always)]
    fn winner(&self) -> Option<Side> {
        self.state.has_line().then(|| Self::winner_by_line_of(self.side_to_move().other()))
    }

    #[inline(always)]
    fn outcome(&self) -> Outcome<Side> {
        self.outcome_given(self.state.has_line())
    }

    #[inline(always)]
    fn has_won(&self, side: &Side) -> bool {
        self.winner() == Some(*side)
    }

    #[inline]
    fn winner_through(&self, cell: usize) -> Option<Side> {
        query::winner_through(Self::PLAN, &self, cell).map(Self::winner_by_line_of)
    }

    #[inline]
    fn winner_at(&self, row: usize, col: usize) -> Option<Side> {
        self.winner_through(R::cell_at(row, col))
    }
}

impl<R: Rules> Source for &Position<R> {
    type Mark = Side;
    const PLAYERS: usize = 2;

    #[inline(always)]
    fn vacant<T: Set>(&self) -> T {
        Position::vacant(self).resized()
    }

    #[inline(always)]
    fn owned<T: Set>(&self) -> T {
        self.state.occupied()
    }

    #[inline(always)]
    fn cells_of<T: Set>(&self, side: &Side) -> Option<T> {
        Some(self.cells_of_side(*side).resized())
    }

    #[inline(always)]
    fn cells_like<T: Set>(&self, cell: usize) -> T {
        if self.state.is_last_movers(Position::<R>::bit(cell)) {
            self.state.of_last_mover()
        } else {
            self.state.of_mover()
        }
    }

    #[inline(always)]
    fn is_owned(&self, cell: usize) -> bool {
        self.get(cell).is_some()
    }

    #[inline(always)]
    fn has_same_owner(&self, cell: usize, other: usize) -> bool {
        self.get(cell) == self.get(other)
    }

    #[inline(always)]
    fn owner_if(&self, has_line: bool, cell: usize) -> Option<Side> {
        self.get(cell).filter(|_| has_line)
    }

    #[inline(always)]
    fn has_run_at(&self, cell: usize) -> Option<bool> {
        nearby::has_run_in_set(Position::<R>::PLAN, &self.cells_like::<super::SetOf<R>>(cell), cell)
    }

    #[inline(always)]
    fn black<T: Set>(&self) -> T {
        self.variant().black.resized()
    }
}
