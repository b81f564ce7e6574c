//! Both sides' pieces, in the form that suits the shape. A state knows lines, but not what is legal.

mod compact;
mod large;
mod side;

pub use compact::Compact;
pub use large::Large;
pub use side::Side;

use crate::kernel::{Constant, Set, Widest};

/// `S` is always the shape that names this state, and `T` its set.
pub trait State: Copy + Send + Sync + 'static {
    const EMPTY: Self;

    /// From the last mover's pieces and the mover's. It is not won until that is set.
    fn from_sets<T: Set>(sets: [T; 2], mover: Side) -> Self;

    fn mover(&self) -> Side;
    fn is_won(&self) -> bool;
    fn is_full<S: Constant>(&self) -> bool;
    fn pieces(&self) -> usize;
    fn of_mover<T: Set>(&self) -> T;
    fn of_last_mover<T: Set>(&self) -> T;
    fn occupied<T: Set>(&self) -> T;
    fn is_occupied(&self, bit: usize) -> bool;
    fn is_last_movers(&self, bit: usize) -> bool;

    /// Gives a vacant cell to the side to move, and hands over the turn.
    fn place(&mut self, bit: usize);

    /// [`Self::place`], which also tells whether that made the side's first line.
    fn play<S: Constant>(&mut self, shape: S, cell: usize) -> bool;

    /// [`Self::play`] for a set of one cell, which spares a small board from numbering it.
    #[inline(always)]
    fn play_single<S: Constant>(&mut self, shape: S, single: Widest<S>) -> bool {
        single.first().is_some_and(|bit| self.play(shape, S::GEOMETRY.cell_of_bit(bit)))
    }

    fn pass(&mut self);

    /// Records whether the last mover has a line. Until now, the game was not won.
    fn set_won(&mut self, is_won: bool);

    /// Takes back a piece of the last mover's, and with it any win.
    fn take_back(&mut self, bit: usize);
}
