//! What `renju` adds to a game: Black, who is X, may not foul.

use core::ops::Deref;

use super::Game;
use crate::Side;
use crate::kernel::{Set, Shape};
use crate::renju::{Foul, Referee};
use crate::state::State;

impl<'a, S: Shape, T: State, P: Deref<Target = T>> Game<'a, S, P> {
    #[inline(always)]
    fn referee(&self) -> Referee<'a, S, T::Set> {
        Referee::new(self.plan, [self.state.of_mover(), self.vacant()])
    }

    /// Why the side to move may not play on this vacant cell, if so.
    #[inline(always)]
    pub fn foul(&self, cell: usize) -> Option<Foul> {
        let plan = self.plan;
        if holds!(plan: S => plan.geometry().renju) && self.state.mover() == Side::X {
            self.referee().foul(cell)
        } else {
            None
        }
    }

    #[inline(always)]
    pub(super) fn without_fouls(&self, mut cells: T::Set) -> T::Set {
        let plan = self.plan;
        if holds!(plan: S => plan.geometry().renju) && self.state.mover() == Side::X && !cells.is_empty() {
            self.referee().fouls_among(cells, |cell, _| cells.toggle(plan.bit(cell)));
        }
        cells
    }

    /// Whether the side to move is Black, and has only fouls left.
    #[inline(always)]
    pub(super) fn is_stuck(&self) -> bool {
        let (plan, geometry) = (self.plan, self.plan.geometry());
        // A foul is within two cells of a black stone. Mostly there is none that near to the first cell.
        let is_near_first = |bit| bit < 2 * geometry.bit_spans()[2] + 3;
        holds!(plan: S => plan.geometry().renju)
            && self.state.mover() == Side::X
            && self.state.of_mover().first().is_some_and(is_near_first)
            && self.referee().has_only_fouls()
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
