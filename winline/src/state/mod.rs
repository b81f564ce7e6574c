//! Both sides' pieces, in the form that suits the shape. A state knows lines, but not what is legal.

mod compact;
mod side;
mod two_sets;

pub use compact::Compact;
pub use side::Side;
pub use two_sets::TwoSets;

use crate::kernel::{Set, Shape};

/// `S` is always the shape that names this state, and `T` its set.
pub trait State: Copy + Send + Sync + 'static {
    const EMPTY: Self;

    /// From the last mover's pieces and the mover's. Nobody has a line until that is set.
    fn from_sets<T: Set>(sets: [T; 2], mover: Side) -> Self;

    fn mover(&self) -> Side;
    fn has_line(&self) -> bool;
    fn is_full<S: Shape>(&self) -> bool;
    fn pieces(&self) -> usize;
    fn of_mover<T: Set>(&self) -> T;
    fn of_last_mover<T: Set>(&self) -> T;
    fn occupied<T: Set>(&self) -> T;
    fn is_occupied(&self, bit: usize) -> bool;
    fn is_last_movers(&self, bit: usize) -> bool;

    /// Gives a vacant cell to the side to move, and hands over the turn.
    fn place(&mut self, bit: usize);

    /// [`Self::place`], which also tells whether the kernels now find a line of that side's.
    fn play<S: Shape>(&mut self, cell: usize) -> bool;

    /// [`Self::play`] for a set of one cell, which spares a small board from numbering it.
    #[inline(always)]
    fn play_single<S: Shape>(&mut self, single: S::Set) -> bool {
        single.first().is_some_and(|bit| self.play::<S>(S::GEOMETRY.cell_of_bit(bit)))
    }

    fn pass(&mut self);

    /// Records whether the last mover has a line. Until now, nobody had one.
    fn set_has_line(&mut self, has_line: bool);

    /// Takes back a piece of the last mover's, and with it any win.
    fn take_back(&mut self, bit: usize);
}
