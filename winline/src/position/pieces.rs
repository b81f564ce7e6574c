//! Both sides' pieces, in the form that suits the shape. It knows lines, but not what is legal.

use super::{Lanes, Side};
use crate::kernel::{Set, Shape};

pub(super) struct Pieces<S: Shape> {
    /// Indexed by [`Self::slot`].
    sets: [S::Set; 2],
    lanes: [S::Lanes; 2],
    count: u16,
}

impl<S: Shape> Pieces<S> {
    pub const EMPTY: Self = Self { sets: [Set::EMPTY; 2], lanes: [Lanes::EMPTY; 2], count: 0 };

    /// Whether the sets fit in registers. They then swap at each move, so that no index
    /// depends on the turn, and a move checks the whole set.
    pub const IS_SMALL: bool = S::Set::WORDS <= 2;

    /// The counts must be those of alternating play.
    pub fn from_sets(x: S::Set, o: S::Set) -> Self {
        let mut pieces = Self::EMPTY;
        pieces.count = (x | o).into_iter().len() as u16;
        for (side, set) in [(Side::X, x), (Side::O, o)] {
            let slot = pieces.slot(side != pieces.mover());
            pieces.sets[slot] = set;
            for bit in set {
                pieces.lanes[slot].toggle::<S>(S::LAYOUT.cell(bit));
            }
        }
        pieces
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.count.into()
    }

    #[inline(always)]
    pub fn mover(&self) -> Side {
        if self.count & 1 == 0 { Side::X } else { Side::O }
    }

    #[inline(always)]
    fn slot(&self, of_last_mover: bool) -> usize {
        let swapped = !Self::IS_SMALL && self.mover() == Side::O;
        usize::from(of_last_mover != swapped)
    }

    #[inline(always)]
    pub fn of_mover(&self) -> &S::Set {
        &self.sets[self.slot(false)]
    }

    #[inline(always)]
    pub fn of_last_mover(&self) -> &S::Set {
        &self.sets[self.slot(true)]
    }

    #[inline(always)]
    pub fn of(&self, side: Side) -> S::Set {
        if side == self.mover() { *self.of_mover() } else { *self.of_last_mover() }
    }

    #[inline(always)]
    pub fn occupied(&self) -> S::Set {
        self.sets[0] | self.sets[1]
    }

    #[inline(always)]
    pub fn is_occupied(&self, bit: usize) -> bool {
        if Self::IS_SMALL {
            self.occupied().contains(bit)
        } else {
            self.sets[0].contains(bit) | self.sets[1].contains(bit)
        }
    }

    #[inline(always)]
    pub fn vacant(&self) -> S::Set {
        S::Set::from_slice(S::LAYOUT.board) - self.occupied()
    }

    /// Gives a vacant cell to the side to move, and tells whether that made its first line.
    #[inline(always)]
    pub fn place(&mut self, cell: usize) -> bool {
        let bit = S::LAYOUT.bit(cell);
        if const { Self::IS_SMALL } {
            return self.place_single(Set::single(bit));
        }
        let slot = self.slot(false);
        self.sets[slot].toggle(bit);
        self.count += 1;
        if const { !S::LANES.is_empty() } {
            return self.lanes[slot].toggle::<S>(cell);
        }
        let mine = &self.sets[slot];
        matches!(&S::GATHER, Some(gather) if gather.has_line::<S>(cell, #[inline(always)] move |cell| mine.contains(S::LAYOUT.bit(cell))))
    }

    /// [`Self::place`] for a cell that is given as a set, which saves a small board from numbering it.
    #[inline(always)]
    pub fn place_single(&mut self, single: S::Set) -> bool {
        if const { !Self::IS_SMALL } {
            return single.first().is_some_and(|bit| self.place(S::LAYOUT.cell(bit)));
        }
        self.sets = [self.sets[1], self.sets[0] | single];
        self.count += 1;
        S::has_line(self.sets[1])
    }

    /// Takes back a piece of the last mover's.
    #[inline(always)]
    pub fn take_back(&mut self, cell: usize) {
        let slot = self.slot(true);
        self.sets[slot].toggle(S::LAYOUT.bit(cell));
        self.lanes[slot].toggle::<S>(cell);
        self.count -= 1;
        if Self::IS_SMALL {
            self.sets = [self.sets[1], self.sets[0]];
        }
    }

    /// All that tells one position from another.
    #[inline(always)]
    pub fn identity(&self) -> &[S::Set; 2] {
        &self.sets
    }
}

impl<S: Shape> Copy for Pieces<S> {}

impl<S: Shape> Clone for Pieces<S> {
    #[inline(always)]
    fn clone(&self) -> Self {
        *self
    }
}
