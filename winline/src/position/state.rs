//! Both sides' pieces, in the form that suits the shape. A state knows lines, but not what is legal.

use super::Side;
use crate::kernel::{Set, Shape};

/// `S` is always the shape that names this state.
pub trait State: Copy + Send + Sync + 'static {
    const EMPTY: Self;

    /// The counts must be those of alternating play.
    fn from_sets<S: Shape>(x: S::Set, o: S::Set) -> Self;

    fn mover(&self) -> Side;
    fn is_won(&self) -> bool;
    fn is_full<S: Shape>(&self) -> bool;
    fn of_mover<S: Shape>(&self) -> S::Set;
    fn of_last_mover<S: Shape>(&self) -> S::Set;
    fn occupied<S: Shape>(&self) -> S::Set;
    fn is_occupied(&self, bit: usize) -> bool;
    fn is_last_movers(&self, bit: usize) -> bool;

    /// Gives a vacant cell to the side to move, and tells whether that made its first line.
    fn place<S: Shape>(&mut self, cell: usize) -> bool;

    /// [`Self::place`] for a set of one cell, which spares a small board from numbering it.
    #[inline(always)]
    fn place_single<S: Shape>(&mut self, single: S::Set) -> bool {
        single.first().is_some_and(|bit| self.place::<S>(S::LAYOUT.cell(bit)))
    }

    /// Records whether the last mover has a line. Until now, the game was not won.
    fn set_won(&mut self, is_won: bool);

    /// Takes back a piece of the last mover's, and with it any win.
    fn take_back<S: Shape>(&mut self, cell: usize);
}
