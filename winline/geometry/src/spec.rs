//! A board as its user describes it.

use crate::{Flags, List};

/// A way for lines to run on a 2D grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GridDirection {
    /// Along a row.
    Rows,
    /// Along a column.
    Cols,
    /// From the top left to the bottom right.
    Diagonals,
    /// From the top right to the bottom left.
    AntiDiagonals,
}

/// One field for each key of a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spec<'a> {
    /// Rows before columns, whatever the storage. `None` for a plain list of lines.
    pub dims: Option<&'a [usize]>,
    pub in_a_row: Option<usize>,
    pub directions: Option<&'a [GridDirection]>,
    pub flags: Flags,
    pub stride: Option<usize>,
    pub patterns: &'a [&'a str],
    pub list: List<'a>,
    /// How many lines at the front of `list` are placements of `patterns`, and not the user's own.
    pub placements: usize,
    pub cells: Option<usize>,
}

impl Spec<'_> {
    pub const NO_KEYS: Self = Self {
        dims: None,
        in_a_row: None,
        directions: None,
        flags: Flags::NONE,
        stride: None,
        patterns: &[],
        list: List::EMPTY,
        placements: 0,
        cells: None,
    };

    /// False for a plain list, and under `directions = []`.
    pub const fn wants_grid_lines(&self) -> bool {
        self.dims.is_some() && !matches!(self.directions, Some([]))
    }
}
