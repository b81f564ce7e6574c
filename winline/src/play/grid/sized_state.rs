//! A game's state, at the width that its grid needs.

use alloc::boxed::Box;
use core::ops::Deref;

use winline_geometry::CellKind;

use super::Grid;
use crate::board::read::{AsBits, Source};
use crate::kernel::{AtRunTime, InPlace, Plan, Set, Value};
use crate::play::game::Game;
use crate::play::state::{State, TwoSets};
use crate::{BoardCell, Outcome, Side};

/// The kernels need sets of the width that the grid's masks were made for.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum SizedState {
    Words1(Box<TwoSets<1, 1>>),
    Words4(Box<TwoSets<4, 1>>),
    Words16(Box<TwoSets<16, 1>>),
    Words64(Box<TwoSets<64, 1>>),
}

impl SizedState {
    pub fn empty(plan: Plan<AtRunTime>) -> Self {
        match plan.width() {
            1 => Self::Words1(Box::new(State::EMPTY)),
            4 => Self::Words4(Box::new(State::EMPTY)),
            16 => Self::Words16(Box::new(State::EMPTY)),
            _ => Self::Words64(Box::new(State::EMPTY)),
        }
    }
}

/// Evaluates `$body` with `$game` as the [`Game`] of `$owner`, at whichever width that has.
macro_rules! with_game {
    ($owner:ident, $($mut:ident)? |$game:ident| $body:expr) => {{
        let plan = $owner.grid.plan();
        match &$($mut)? $owner.state {
            SizedState::Words1(state) => { let $($mut)? $game = Game { plan, state: &$($mut)? **state }; $body }
            SizedState::Words4(state) => { let $($mut)? $game = Game { plan, state: &$($mut)? **state }; $body }
            SizedState::Words16(state) => { let $($mut)? $game = Game { plan, state: &$($mut)? **state }; $body }
            SizedState::Words64(state) => { let $($mut)? $game = Game { plan, state: &$($mut)? **state }; $body }
        }
    }};
}

/// A state of any width as a board for the queries.
#[derive(Clone, Copy)]
pub struct AnyWidth<'a> {
    pub grid: &'a Grid,
    pub state: &'a SizedState,
}

impl Source for AnyWidth<'_> {
    const CELLS: CellKind = CellKind::Bit;

    answers! { self;
        count_players() -> usize = 2;
        can_win(_side: &Side) -> bool = true;
        known_outcome() -> Option<Outcome<Side>> = with_game!(self, |game| game.known_outcome());
        any_cell(test: impl FnMut(&Outcome<Side>) -> bool) -> bool = with_game!(self, |game| game.any_cell(test));
    }
}

impl InPlace for AnyWidth<'_> {
    type Cell = Outcome<Side>;
    type Mark = Side;

    answers! { self;
        at(cell: usize) -> impl Deref<Target = Outcome<Side>> = Value(with_game!(self, |game| game.cell(cell)));
        at_place(outer: usize, inner: usize) -> impl Deref<Target = Outcome<Side>> = self.at(outer * self.grid.geometry().inner() + inner);
        is_vacant(cell: &Outcome<Side>) -> bool = cell.is_vacant();
        is_owned(cell: &Outcome<Side>) -> bool = cell.is_marked();
        has_mark(cell: &Outcome<Side>, side: &Side) -> bool = cell.has_mark(side);
        same_mark(cell: &Outcome<Side>, owned: &Outcome<Side>) -> bool = cell == owned;
        mark(owned: &Outcome<Side>) -> Option<Side> = owned.winner();
    }
}

impl AsBits for AnyWidth<'_> {
    #[inline]
    fn vacant<T: Set>(&self) -> T {
        with_game!(self, |game| AsBits::vacant(&game))
    }

    #[inline]
    fn owned<T: Set>(&self) -> T {
        with_game!(self, |game| game.owned())
    }

    #[inline]
    fn cells_of<T: Set>(&self, side: &Side) -> T {
        with_game!(self, |game| game.cells_of(side))
    }

    #[inline]
    fn cells_like<T: Set>(&self, cell: usize) -> T {
        with_game!(self, |game| game.cells_like(cell))
    }

    #[inline]
    fn black<T: Set>(&self) -> T {
        with_game!(self, |game| game.black())
    }
}
