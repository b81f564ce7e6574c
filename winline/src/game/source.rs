//! A game as a board for the queries.

use core::ops::Deref;

use winline_geometry::CellKind;

use super::Game;
use crate::Side;
use crate::kernel::{InPlace, Set, Shape, Value};
use crate::read::{AsBits, Source};
use crate::state::State;

impl<S: Shape, G: State> Source for Game<'_, S, &G> {
    const CELLS: CellKind = CellKind::Bit;

    answers! { self;
        count_players() -> usize = 2;
        can_win(_side: &Side) -> bool = true;
        any_cell(test: impl FnMut(&Option<Side>) -> bool) -> bool = {
            let mut test = test;
            (0..self.plan.geometry().cells).any(|cell| test(&self.get(cell)))
        };
    }
}

impl<S: Shape, G: State> InPlace for Game<'_, S, &G> {
    type Cell = Option<Side>;
    type Mark = Side;

    answers! { self;
        at(cell: usize) -> impl Deref<Target = Option<Side>> = Value(self.get(cell));
        at_place(outer: usize, inner: usize) -> impl Deref<Target = Option<Side>> =
            self.at(outer * self.plan.geometry().inner() + inner);
        is_vacant(cell: &Option<Side>) -> bool = cell.is_none();
        is_owned(cell: &Option<Side>) -> bool = cell.is_some();
        has_mark(cell: &Option<Side>, side: &Side) -> bool = *cell == Some(*side);
        same_mark(cell: &Option<Side>, owned: &Option<Side>) -> bool = cell == owned;
        mark(owned: &Option<Side>) -> Option<Side> = *owned;
    }
}

impl<S: Shape, G: State> AsBits for Game<'_, S, &G> {
    #[inline(always)]
    fn vacant<T: Set>(&self) -> T {
        Game::vacant(self).resized()
    }

    #[inline(always)]
    fn owned<T: Set>(&self) -> T {
        self.state.occupied().resized()
    }

    #[inline(always)]
    fn cells_of<T: Set>(&self, side: &Side) -> T {
        self.state.of_side(*side).resized()
    }

    #[inline(always)]
    fn cells_like<T: Set>(&self, cell: usize) -> T {
        let is_last_movers = self.state.is_last_movers(self.plan.bit(cell));
        if is_last_movers { self.state.of_last_mover() } else { self.state.of_mover() }.resized()
    }

    #[inline(always)]
    fn black<T: Set>(&self) -> T {
        self.variant().black.resized()
    }
}
