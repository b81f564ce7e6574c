//! A position as a board for the [`WinCheck`] queries.

use super::{Position, Side, State};
use crate::kernel::{Lines, Set, Shape, Tag};
use crate::query::Source;
use crate::{Outcome, Rules, WinCheck};

impl<R: Rules> WinCheck for Position<R> {
    type Mark = Side;
    const CELLS: usize = R::CELLS;
    const LINES: Lines = R::LINES;

    #[inline(always)]
    fn __shape() -> Tag<impl Shape> {
        Tag::<R::__Shape>::NEW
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
    const USES_CHAIN: bool = false;

    #[inline(always)]
    fn player(self, index: usize) -> Option<Side> {
        Some([Side::X, Side::O][index])
    }

    #[inline(always)]
    fn can_win(self, _side: &Side) -> bool {
        true
    }

    #[inline(always)]
    fn mark_if(self, wanted: bool, cell: usize) -> Option<Side> {
        self.get(cell).filter(|_| wanted)
    }

    #[inline(always)]
    fn owned(self, cell: usize) -> bool {
        self.get(cell).is_some()
    }

    #[inline(always)]
    fn pivot(self, cell: usize) -> Option<Side> {
        self.get(cell)
    }

    #[inline(always)]
    fn same(self, pivot: Option<Side>, cell: usize) -> bool {
        self.get(cell) == pivot
    }

    #[inline(always)]
    fn vacant_cells<T: Set>(self) -> T {
        T::from_slice(self.vacant().as_slice())
    }

    #[inline(always)]
    fn owned_cells<T: Set>(self) -> T {
        T::from_slice(self.state.occupied::<R::__Shape>().as_slice())
    }

    #[inline(always)]
    fn cells_of<T: Set>(self, side: &Side) -> T {
        T::from_slice(self.cells_of_side(*side).as_slice())
    }

    #[inline(always)]
    fn cells_like<T: Set>(self, owned: usize) -> T {
        self.get(owned).map_or(T::EMPTY, |side| self.cells_of(&side))
    }
}
