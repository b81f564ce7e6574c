//! Board geometry: which cells form which lines. It knows no tokens.

mod fault;
mod grid;
mod lines;

use std::ops::Range;

pub use fault::{Culprit, Fault};
pub use grid::{Grid, Heading, Step};

pub const MAX_CELLS: usize = 4096;
/// Summed over all lines.
pub const MAX_LINE_CELLS: usize = 262_144;
/// Of a bitboard, with the padding that `stride` adds.
pub const MAX_BITS: usize = 16_384;

/// A board as the user described it.
#[derive(Default)]
pub struct Spec {
    pub grid: Option<Grid>,
    pub listed: Vec<Vec<usize>>,
    pub cells: Option<usize>,
}

/// A board with every line worked out, in the documented order.
pub struct Shape {
    pub cells: usize,
    pub grid: Option<Grid>,
    pub lines: Vec<Line>,
    pub directions: Vec<Direction>,
}

pub struct Line {
    pub cells: Vec<usize>,
    /// Under `exact`, the next cells along the line, which its owner must not hold.
    pub flanks: Vec<usize>,
}

/// The grid lines that take one step.
pub struct Direction {
    pub step: Step,
    pub lines: Range<usize>,
}

impl Shape {
    /// The index of the first listed line.
    pub fn first_listed(&self) -> usize {
        self.directions.last().map_or(0, |last| last.lines.end)
    }

    pub fn listed(&self) -> &[Line] {
        &self.lines[self.first_listed()..]
    }

    pub fn padding(&self) -> usize {
        self.grid.as_ref().map_or(0, Grid::padding)
    }

    /// Where a cell sits in a bitboard.
    pub fn bit(&self, cell: usize) -> usize {
        match &self.grid {
            Some(grid) => cell + cell / grid.inner() * grid.padding(),
            None => cell,
        }
    }

    /// The width of a bitboard.
    pub fn bits(&self) -> usize {
        self.bit(self.cells - 1) + 1
    }

    pub fn in_a_row(&self) -> usize {
        self.grid.as_ref().map_or(0, |grid| grid.in_a_row)
    }

    pub fn wraps(&self) -> bool {
        self.grid.as_ref().is_some_and(|grid| grid.wrap)
    }

    pub fn is_exact(&self) -> bool {
        self.grid.as_ref().is_some_and(|grid| grid.exact)
    }
}
