//! How moves are written.

use core::fmt;

use winline_geometry::{Geometry, Message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Notation {
    /// Under gravity, a column from 1.
    Column { cols: usize },
    /// A column's letter, and a row from 1 at the bottom.
    Square { rows: usize, cols: usize },
    /// A cell from 1.
    Cell { cells: usize },
}

impl Notation {
    pub const fn of(geometry: &Geometry) -> Self {
        match (geometry.rank, geometry.rows(), geometry.cols()) {
            (_, _, cols) if geometry.flags.gravity => Self::Column { cols },
            (2, rows, cols @ ..=26) => Self::Square { rows, cols },
            _ => Self::Cell { cells: geometry.cells },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveName {
    /// Empty if the move is only a number.
    letter: &'static str,
    number: usize,
}

impl MoveName {
    pub fn new(geometry: &Geometry, cell: usize) -> Self {
        let (row, col) = geometry.row_col(cell);
        let (letter, number) = match Notation::of(geometry) {
            Notation::Column { .. } => ("", col + 1),
            Notation::Square { rows, .. } => (letter(col), rows - row),
            Notation::Cell { .. } => ("", cell + 1),
        };
        Self { letter, number }
    }
}

impl fmt::Display for MoveName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Message::new(self.letter).and_filled("{}", &[self.number]).as_str())
    }
}

/// The letter of one of the first 26 columns.
pub fn letter(col: usize) -> &'static str {
    &"abcdefghijklmnopqrstuvwxyz"[col..=col]
}
