//! A position as a board for the [`WinCheck`] queries.

use super::Position;
use crate::bits::convert;
use crate::kernel::{Nearby, Set};
use crate::query::{Chained, Source};
use crate::state::State;
use crate::{Outcome, Rules, Side, WinCheck};

impl<R: Rules> WinCheck for Position<R> {
    type Mark = Side;
    const CELLS: usize = R::CELLS;
    const LINES: &'static [&'static [usize]] = R::LINES;

    #[inline(always)]
    fn __shape() -> impl Chained {
        Self::SHAPE
    }

    #[inline(always)]
    fn __source(&self) -> impl Source<Mark = Side> {
        self
    }

    #[inline(always)]
    fn winner(&self) -> Option<Side> {
        self.outcome().winner()
    }

    #[inline(always)]
    fn outcome(&self) -> Outcome<Side> {
        self.outcome_given(self.state.is_won())
    }

    #[inline(always)]
    fn has_won(&self, side: &Side) -> bool {
        self.outcome() == Outcome::Win(*side)
    }
}

impl<R: Rules> Source for &Position<R> {
    type Mark = Side;
    type Pivot = Option<Side>;
    const FEW_PLAYERS: usize = 2;
    const IS_BLOCK: bool = true;

    #[inline(always)]
    fn player(self, index: usize) -> Option<Side> {
        Some([Side::X, Side::O][index])
    }

    #[inline(always)]
    fn can_win(self, _side: &Side) -> bool {
        true
    }

    #[inline(always)]
    fn mark_if(self, won: bool, pivot: &Option<Side>) -> Option<Side> {
        pivot.filter(|_| won)
    }

    #[inline(always)]
    fn is_owned(self, pivot: &Option<Side>) -> bool {
        pivot.is_some()
    }

    #[inline(always)]
    fn pivot(self, cell: usize) -> Option<Side> {
        self.get(cell)
    }

    #[inline(always)]
    fn same(self, pivot: &Option<Side>, cell: usize) -> bool {
        self.get(cell) == *pivot
    }

    #[inline(always)]
    fn vacant_cells<T: Set>(self) -> T {
        convert(self.vacant())
    }

    #[inline(always)]
    fn owned_cells<T: Set>(self) -> T {
        self.state.occupied()
    }

    #[inline(always)]
    fn cells_of<T: Set>(self, side: &Side) -> T {
        convert(self.cells_of_side(*side))
    }

    #[inline(always)]
    fn cells_like<T: Set>(self, pivot: &Option<Side>) -> T {
        pivot.map_or(T::EMPTY, |side| self.cells_of(&side))
    }

    #[inline(always)]
    fn nearby_like<const W: usize>(self, pivot: &Option<Side>, cell: usize) -> Option<Nearby<W>> {
        Some(Nearby::in_words(self.cells_of_side((*pivot)?).as_slice(), Position::<R>::bit(cell)))
    }
}
