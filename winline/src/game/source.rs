//! A game as a board for the queries.

use super::Game;
use crate::Side;
use crate::kernel::{Set, Shape, nearby};
use crate::query::Source;
use crate::state::State;

impl<S: Shape, G: State> Source for Game<'_, S, &G> {
    type Mark = Side;

    #[inline(always)]
    fn count_players(&self) -> usize {
        2
    }

    #[inline(always)]
    fn vacant<T: Set>(&self) -> T {
        Game::vacant(self).resized()
    }

    #[inline(always)]
    fn owned<T: Set>(&self) -> T {
        self.state.occupied().resized()
    }

    #[inline(always)]
    fn cells_of<T: Set>(&self, side: &Side) -> Option<T> {
        Some(self.state.of_side(*side).resized())
    }

    #[inline(always)]
    fn cells_like<T: Set>(&self, cell: usize) -> T {
        let is_last_movers = self.state.is_last_movers(self.plan.bit(cell));
        if is_last_movers { self.state.of_last_mover() } else { self.state.of_mover() }.resized()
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
        nearby::has_run_in_set(self.plan, self.cells_like::<G::Set>(cell).as_slice(), cell)
    }

    #[inline(always)]
    fn black<T: Set>(&self) -> T {
        self.variant().black.resized()
    }
}
