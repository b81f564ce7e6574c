//! What `renju` adds to a game: Black, who is X, may not foul, and passes when only fouls are left.

use core::ops::{Deref, DerefMut};

use super::Game;
use crate::Side;
use crate::kernel::{Set, Shape, out_of_line};
use crate::play::renju::{Foul, Referee};
use crate::play::state::State;

impl<'a, S: Shape, T: State, P: Deref<Target = T>> Game<'a, S, P> {
    #[inline(always)]
    fn referee(&self) -> Referee<'a, S, T::Set> {
        Referee::new(self.plan, [self.state.of_side(Side::X), self.vacant()])
    }

    /// Why the side to move may not play on this vacant cell, if so.
    #[inline(always)]
    pub fn foul(&self, cell: usize) -> Option<Foul> {
        let plan = self.plan;
        if holds!(plan: S => plan.geometry().flags.renju) && self.state.mover() == Side::X {
            self.referee().foul(cell)
        } else {
            None
        }
    }

    #[inline(always)]
    pub(super) fn without_fouls(&self, mut cells: T::Set) -> T::Set {
        let plan = self.plan;
        if holds!(plan: S => plan.geometry().flags.renju)
            && self.state.mover() == Side::X
            && !cells.is_empty()
        {
            self.referee().fouls_among(cells, |cell, _| cells.toggle(plan.bit(cell)));
        }
        cells
    }

    /// Whether the game is in progress, and each vacant cell is a foul for Black, whoever is to move.
    #[inline(always)]
    pub fn is_black_stuck(&self) -> bool {
        let (plan, geometry) = (self.plan, self.plan.geometry());
        // A foul is within two cells of a black stone. Mostly the first cell is vacant, and has none that near.
        let is_first_cell_free = || {
            let is_far = |bit| bit >= 2 * geometry.bit_spans()[2] + 3;
            !self.state.is_occupied(0)
                && !self.state.is_wall(0)
                && self.state.of_side(Side::X).first().is_none_or(is_far)
        };
        holds!(plan: S => plan.geometry().flags.renju)
            && !is_first_cell_free()
            && out_of_line(|| {
                !self.state.has_line() && !self.state.is_full(plan) && self.referee().has_only_fouls()
            })
    }

    /// The bit of a black stone that starts six in a row, unless Black's winning move can have made every such row.
    pub(super) fn overline(&self) -> Option<usize> {
        let (plan, black) = (self.plan, self.state.of_side(Side::X));
        let first_in = |black: T::Set| {
            let sixes = |along| black.lines_within(along) & black.flanks(along)[1];
            plan.directions().find_map(|along| sixes(along).first())
        };
        let is_excuse = |bit| {
            self.check_undo(plan.cell_of_bit(bit)).is_ok() && first_in(black - Set::only(bit)).is_none()
        };
        first_in(black).filter(|_| !(self.winner() == Some(Side::X) && black.into_iter().any(is_excuse)))
    }
}

impl<S: Shape, T: State, P: DerefMut<Target = T>> Game<'_, S, P> {
    /// Each change of a state ends with this, so that the side to move in a game in progress always has a move.
    #[inline(always)]
    pub fn pass_if_stuck(&mut self) {
        if self.state.mover() == Side::X && self.is_black_stuck() {
            self.state.pass();
        }
    }
}
