//! A position of up to 62 bits, in two words.
//!
//! Exactly two integers travel in registers. Any larger struct is copied through memory,
//! where reading it just after a move stalls, which costs more than the move itself.

use super::{Side, State};
use crate::CellSet;
use crate::kernel::{Set, Shape, drop_wins};

const O_TO_MOVE: u64 = 1 << 62;
const WON: u64 = 1 << 63;

#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Compact {
    last_mover: u64,
    /// With the two flags on top.
    occupied: u64,
}

impl Compact {
    #[inline(always)]
    fn pieces(&self) -> u64 {
        self.occupied & !(O_TO_MOVE | WON)
    }
}

impl State for Compact {
    const EMPTY: Self = Self { last_mover: 0, occupied: 0 };

    fn from_sets<S: Shape>(x: S::Set, o: S::Set) -> Self {
        let (x, o) = (x.as_slice()[0], o.as_slice()[0]);
        if x.count_ones() == o.count_ones() {
            Self { last_mover: o, occupied: x | o }
        } else {
            Self { last_mover: x, occupied: x | o | O_TO_MOVE }
        }
    }

    #[inline(always)]
    fn mover(&self) -> Side {
        if self.occupied & O_TO_MOVE == 0 { Side::X } else { Side::O }
    }

    #[inline(always)]
    fn is_won(&self) -> bool {
        self.occupied & WON != 0
    }

    #[inline(always)]
    fn is_full<S: Shape>(&self) -> bool {
        S::LAYOUT.board[0] & !self.occupied == 0
    }

    #[inline(always)]
    fn of_mover<S: Shape>(&self) -> S::Set {
        Set::from_slice(&[self.pieces() ^ self.last_mover])
    }

    #[inline(always)]
    fn of_last_mover<S: Shape>(&self) -> S::Set {
        Set::from_slice(&[self.last_mover])
    }

    #[inline(always)]
    fn occupied<S: Shape>(&self) -> S::Set {
        Set::from_slice(&[self.pieces()])
    }

    #[inline(always)]
    fn is_occupied(&self, bit: usize) -> bool {
        self.occupied >> bit & 1 == 1
    }

    #[inline(always)]
    fn is_last_movers(&self, bit: usize) -> bool {
        self.last_mover >> bit & 1 == 1
    }

    #[inline(always)]
    fn place<S: Shape>(&mut self, cell: usize) -> bool {
        self.place_single::<S>(Set::single(S::LAYOUT.bit(cell)))
    }

    #[inline(always)]
    fn place_single<S: Shape>(&mut self, single: S::Set) -> bool {
        let (mine, single) = (self.pieces() ^ self.last_mover, single.as_slice()[0]);
        self.last_mover = mine | single;
        self.occupied = (self.occupied ^ O_TO_MOVE) | single;
        // A smaller board has a table.
        if const { S::LAYOUT.gravity.is_some() && S::LAYOUT.cells > 32 } {
            drop_wins::<S, 1>(CellSet::from_words([mine]), CellSet::from_words([single]))
        } else {
            S::has_line(self.of_last_mover::<S>())
        }
    }

    #[inline(always)]
    fn set_won(&mut self, is_won: bool) {
        // Clearing the flag first lets LLVM answer `is_won` from the argument alone.
        self.occupied = (self.occupied & !WON) | (u64::from(is_won) * WON);
    }

    #[inline(always)]
    fn take_back<S: Shape>(&mut self, cell: usize) {
        self.last_mover ^= self.pieces();
        self.occupied = (self.occupied & !WON) ^ O_TO_MOVE ^ 1 << S::LAYOUT.bit(cell);
    }
}
