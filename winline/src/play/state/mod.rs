//! Both sides' pieces, in the form that suits the shape. A state knows lines, but not what is legal.

mod compact;
mod two_sets;

pub use compact::Compact;
pub use two_sets::TwoSets;

use crate::Side;
use crate::kernel::{Plan, Set, Shape};

/// Each plan is that of the shape which this state is for.
pub trait State: Copy + Send + Sync + 'static {
    type Set: Set;
    const EMPTY: Self;
    /// Whether it can hold walls: cells that are filled, but nobody's.
    const HAS_WALLS: bool = false;

    /// From the last mover's pieces and the mover's. Nobody has a line until that is set.
    fn from_sets(sets: [Self::Set; 2], mover: Side) -> Self;

    /// The same state with these walls, of which there are none unless it [`HAS_WALLS`](Self::HAS_WALLS).
    #[inline(always)]
    fn with_walls(self, _walls: Self::Set) -> Self {
        self
    }

    #[inline(always)]
    fn walls(&self) -> Self::Set {
        Set::EMPTY
    }

    #[inline(always)]
    fn is_wall(&self, _bit: usize) -> bool {
        false
    }

    /// How many cells have a piece or are walls.
    #[inline(always)]
    fn count_filled(&self) -> usize {
        self.pieces()
    }

    fn mover(&self) -> Side;
    fn has_line(&self) -> bool;
    fn is_full<S: Shape>(&self, plan: Plan<S>) -> bool;
    fn pieces(&self) -> usize;
    fn of_mover(&self) -> Self::Set;
    fn of_last_mover(&self) -> Self::Set;
    fn occupied(&self) -> Self::Set;
    fn is_occupied(&self, bit: usize) -> bool;
    fn is_last_movers(&self, bit: usize) -> bool;

    /// Gives a vacant cell to the side to move, and hands over the turn.
    fn place(&mut self, bit: usize);

    /// [`Self::place`], which also tells whether the kernels now find a line of that side's.
    fn play<S: Shape>(&mut self, plan: Plan<S>, cell: usize) -> bool;

    /// [`Self::play`] for a set of one cell, which spares a small board from numbering it.
    #[inline(always)]
    fn play_single<S: Shape>(&mut self, plan: Plan<S>, single: Self::Set) -> bool {
        single.first().is_some_and(|bit| self.play(plan, plan.cell_of_bit(bit)))
    }

    fn pass(&mut self);

    /// Records whether the last mover has a line. Until now, nobody had one.
    fn set_has_line(&mut self, has_line: bool);

    /// Takes back a piece of the last mover's, and with it any win.
    fn take_back(&mut self, bit: usize);

    #[inline(always)]
    fn of_side(&self, side: Side) -> Self::Set {
        if side == self.mover() { self.of_mover() } else { self.of_last_mover() }
    }

    /// The last mover's pieces, then those of the side to move.
    #[inline(always)]
    fn sets(&self) -> [Self::Set; 2] {
        [self.of_last_mover(), self.of_mover()]
    }
}
