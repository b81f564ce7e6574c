//! Falling pieces. Without `gravity`, every cell is supported and none is covered.

use super::pieces::Pieces;
use crate::kernel::{Set, Shape};

impl<S: Shape> Pieces<S> {
    /// The bits from a cell to the one below it, and to the one on its right.
    const STEPS: (usize, usize) = {
        let stride = S::LAYOUT.inner() + S::LAYOUT.padding;
        if S::LAYOUT.column_major { (1, stride) } else { (stride, 1) }
    };

    /// The cells on the floor or on a piece. It may hold bits off the board.
    #[inline(always)]
    pub fn supported(&self) -> S::Set {
        match &S::LAYOUT.gravity {
            Some(gravity) => self.occupied() >> Self::STEPS.0 | Set::from_slice(gravity.floor),
            None => Set::from_slice(S::LAYOUT.board),
        }
    }

    /// The cells that can take a piece.
    #[inline(always)]
    pub fn playable(&self) -> S::Set {
        self.supported() & self.vacant()
    }

    /// Whether the cell at `bit`, which is on the board, can take a piece.
    #[inline(always)]
    pub fn is_playable(&self, bit: usize) -> bool {
        if Self::IS_SMALL {
            return self.playable().contains(bit);
        }
        let is_supported =
            S::LAYOUT.gravity.is_none() || Self::is_on_floor(bit) || self.is_occupied(bit + Self::STEPS.0);
        is_supported && !self.is_occupied(bit)
    }

    /// Whether a piece lies on the cell at `bit`.
    #[inline(always)]
    pub fn is_covered(&self, bit: usize) -> bool {
        // In column-major order, the bit before a top cell is the floor of another column.
        S::LAYOUT.gravity.is_some()
            && (bit.checked_sub(Self::STEPS.0))
                .is_some_and(|above| self.is_occupied(above) && !Self::is_on_floor(above))
    }

    /// Where a piece lands in a column of the board: one cell, or none if it is full.
    #[inline(always)]
    pub fn landing(&self, col: usize) -> S::Set {
        match &S::LAYOUT.gravity {
            Some(gravity) => {
                self.playable() & S::Set::from_slice(gravity.first_column) << (col * Self::STEPS.1)
            }
            None => Set::EMPTY,
        }
    }

    #[inline(always)]
    fn is_on_floor(bit: usize) -> bool {
        matches!(&S::LAYOUT.gravity, Some(gravity) if gravity.floor[bit / 64] >> (bit % 64) & 1 == 1)
    }
}
