//! A game as a board for the queries.

use core::ops::Deref;

use winline_geometry::CellKind;

use super::Game;
use crate::board::read::{AsBits, Source};
use crate::kernel::{InPlace, Set, Shape, Value};
use crate::play::state::State;
use crate::{Outcome, Side};

impl<S: Shape, G: State> Source for Game<'_, S, &G> {
    const CELLS: CellKind = CellKind::Bit;

    answers! { self;
        count_players() -> usize = 2;
        can_win(_side: &Side) -> bool = true;
        known_outcome() -> Option<Outcome<Side>> = Some(self.outcome());
        any_cell(test: impl FnMut(&Outcome<Side>) -> bool) -> bool = {
            let mut test = test;
            (0..self.plan.geometry().cells).any(|cell| test(&self.cell(cell)))
        };
    }
}

impl<S: Shape, G: State> Game<'_, S, &G> {
    /// A cell in the form that can tell a wall, as a `Draw`, from a vacant cell.
    #[inline(always)]
    pub fn cell(&self, cell: usize) -> Outcome<Side> {
        let unowned =
            if self.state.is_wall(self.plan.bit(cell)) { Outcome::Draw } else { Outcome::InProgress };
        self.get(cell).map_or(unowned, Outcome::Win)
    }
}

impl<S: Shape, G: State> InPlace for Game<'_, S, &G> {
    type Cell = Outcome<Side>;
    type Mark = Side;

    answers! { self;
        at(cell: usize) -> impl Deref<Target = Outcome<Side>> = Value(self.cell(cell));
        at_place(outer: usize, inner: usize) -> impl Deref<Target = Outcome<Side>> =
            self.at(outer * self.plan.geometry().inner() + inner);
        is_vacant(cell: &Outcome<Side>) -> bool = !cell.is_over();
        is_owned(cell: &Outcome<Side>) -> bool = cell.winner().is_some();
        has_mark(cell: &Outcome<Side>, side: &Side) -> bool = *cell == Outcome::Win(*side);
        same_mark(cell: &Outcome<Side>, owned: &Outcome<Side>) -> bool = cell == owned;
        mark(owned: &Outcome<Side>) -> Option<Side> = owned.winner();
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
