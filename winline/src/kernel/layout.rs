//! Where a shape's cells lie, in storage and in a bitboard.

#[derive(Debug)]
pub struct Layout {
    pub cells: usize,
    /// In storage order. Empty for a list of lines.
    pub axes: &'static [usize],
    pub column_major: bool,
    /// The unused bits that `stride` puts after each run of the last axis.
    pub padding: usize,
    /// The bits that are cells.
    pub board: &'static [u64],
    pub in_a_row: usize,
    pub wrap: bool,
    pub exact: bool,
    pub gravity: Option<Gravity>,
}

#[derive(Debug)]
pub struct Gravity {
    pub floor: &'static [u64],
    pub first_column: &'static [u64],
    /// The direction of the columns, if a move there wins just by topping a stack.
    pub stacking: Option<usize>,
}

impl Layout {
    #[inline(always)]
    pub(crate) const fn is_stacking(&self, direction: usize) -> bool {
        matches!(self.gravity, Some(Gravity { stacking: Some(index), .. }) if index == direction)
    }

    /// The length of the last axis.
    #[inline(always)]
    pub(crate) const fn inner(&self) -> usize {
        match self.axes {
            [.., last] => *last,
            [] => self.cells,
        }
    }

    #[inline(always)]
    pub(crate) const fn bit(&self, cell: usize) -> usize {
        if self.padding == 0 { cell } else { cell + cell / self.inner() * self.padding }
    }

    #[inline(always)]
    pub(crate) const fn cell(&self, bit: usize) -> usize {
        if self.padding == 0 { bit } else { bit - bit / (self.inner() + self.padding) * self.padding }
    }

    /// The columns of the board as drawn. A shape that is not 2D is drawn in runs of its last axis.
    #[inline(always)]
    pub(crate) const fn cols(&self) -> usize {
        if self.column_major { self.axes[0] } else { self.inner() }
    }

    #[inline(always)]
    pub(crate) const fn rows(&self) -> usize {
        self.cells / self.cols()
    }

    #[inline(always)]
    pub(crate) const fn cell_at(&self, row: usize, col: usize) -> usize {
        if self.column_major { col * self.rows() + row } else { row * self.cols() + col }
    }
}
