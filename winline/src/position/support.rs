//! Where a piece can stand. Without `gravity`, every cell is supported and none is covered.

use super::{Position, SetOf, State};
use crate::Rules;
use crate::kernel::Set;

impl<R: Rules> Position<R> {
    /// The bits from a cell to the one below it, and to the one on its right.
    const STEPS: (usize, usize) = {
        let stride = Self::LAYOUT.inner() + Self::LAYOUT.padding;
        if Self::LAYOUT.column_major { (1, stride) } else { (stride, 1) }
    };

    #[inline(always)]
    pub(super) fn vacant(&self) -> SetOf<R> {
        SetOf::<R>::from_slice(Self::LAYOUT.board) - self.state.occupied::<R::__Shape>()
    }

    /// The cells on the floor or on a piece. It may hold bits off the board.
    #[inline(always)]
    pub(super) fn supported(&self) -> SetOf<R> {
        match &Self::LAYOUT.gravity {
            Some(gravity) => {
                self.state.occupied::<R::__Shape>() >> Self::STEPS.0 | Set::from_slice(gravity.floor)
            }
            None => Set::from_slice(Self::LAYOUT.board),
        }
    }

    /// The cells that can take a piece.
    #[inline(always)]
    pub(super) fn playable(&self) -> SetOf<R> {
        self.supported() & self.vacant()
    }

    /// Whether the cell at `bit`, which is on the board, can take a piece.
    #[inline(always)]
    pub(super) fn is_playable(&self, bit: usize) -> bool {
        if SetOf::<R>::WORDS == 1 {
            return self.playable().contains(bit);
        }
        let is_supported = Self::LAYOUT.gravity.is_none()
            || Self::is_on_floor(bit)
            || self.state.is_occupied(bit + Self::STEPS.0);
        is_supported && !self.state.is_occupied(bit)
    }

    /// Whether a piece lies on the cell at `bit`.
    #[inline(always)]
    pub(super) fn is_covered(&self, bit: usize) -> bool {
        // In column-major order, the bit before a top cell is the floor of another column.
        let is_piece_on_top = |above| self.state.is_occupied(above) && !Self::is_on_floor(above);
        Self::LAYOUT.gravity.is_some() && bit.checked_sub(Self::STEPS.0).is_some_and(is_piece_on_top)
    }

    /// Where a piece lands in a column of the board: one cell, or none if it is full.
    #[inline(always)]
    pub(super) fn top_of_column(&self, col: usize) -> SetOf<R> {
        match &Self::LAYOUT.gravity {
            Some(gravity) => {
                self.playable() & SetOf::<R>::from_slice(gravity.first_column) << (col * Self::STEPS.1)
            }
            None => Set::EMPTY,
        }
    }

    #[inline(always)]
    fn is_on_floor(bit: usize) -> bool {
        matches!(&Self::LAYOUT.gravity, Some(gravity) if gravity.floor[bit / 64] >> (bit % 64) & 1 == 1)
    }
}
