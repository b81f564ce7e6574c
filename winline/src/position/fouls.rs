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
        // A foul is within two cells of a black stone. Mostly there is no stone that near to the first cell.
        let near_first =
            || SetOf::<R>::below((2 * Self::GEOMETRY.bit_spans()[2] + 3).min(Self::GEOMETRY.bits()));
        (const { Self::GEOMETRY.renju })
            && self.may_foul()
            && !(self.state.occupied::<SetOf<R>>() & near_first()).is_empty()
            && self.has_only_fouls()
    }

    #[inline(never)]
    fn has_only_fouls(&self) -> bool {
        let mut referee = self.referee();
        self.vacant().into_iter().all(|bit| referee.foul(Self::PLAN.cell_of_bit(bit)).is_some())
    }
}
