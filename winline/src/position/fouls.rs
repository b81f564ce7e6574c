//! What `renju` adds to a position: Black, who is X, may not foul.

use super::{Position, SetOf};
use crate::kernel::Set;
use crate::renju::{Foul, Referee};
use crate::state::State;
use crate::{Rules, Side};

impl<R: Rules> Position<R> {
    #[inline(always)]
    fn may_foul(&self) -> bool {
        self.side_to_move() == Side::X
    }

    #[inline(always)]
    fn referee(&self) -> Referee<'static, R::__Shape> {
        Referee::new(Self::PLAN, [self.state.of_mover(), self.vacant()])
    }

    /// Why the side to move may not play on this vacant cell, if so.
    #[inline(always)]
    pub(super) fn foul(&self, cell: usize) -> Option<Foul> {
        if const { Self::GEOMETRY.renju } && self.may_foul() { self.referee().foul(cell) } else { None }
    }

    #[inline(always)]
    pub(crate) fn without_fouls(&self, mut cells: SetOf<R>) -> SetOf<R> {
        if const { Self::GEOMETRY.renju } && self.may_foul() && !cells.is_empty() {
            self.referee().fouls_among(cells, |cell, _| cells.toggle(Self::bit(cell)));
        }
        cells
    }

    /// Whether the side to move is Black, and has only fouls left.
    #[inline(always)]
    pub(super) fn is_stuck(&self) -> bool {
        if const { Self::GEOMETRY.renju } && self.may_foul() {
            // A foul is within two cells of a black stone. Nearly always, the first vacant cell lies before all of those.
            let reach = 2 * (Self::GEOMETRY.bit_spans()[2] + 1);
            if self.vacant().first().is_some_and(|vacant| {
                self.state.of_mover::<SetOf<R>>().first().is_none_or(|black| vacant + reach < black)
            }) {
                return false;
            }
            let mut referee = self.referee();
            return self.vacant().into_iter().all(|bit| referee.foul(Self::PLAN.cell_of_bit(bit)).is_some());
        }
        false
    }
}
