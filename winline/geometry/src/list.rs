//! Lines that are spelt out cell by cell.

use crate::{MAX_CELLS, each};

/// Lines back to back. Two flat slices compile far faster than a slice of slices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct List<'a> {
    pub cells: &'a [usize],
    /// Where in `cells` each line ends.
    pub ends: &'a [usize],
}

impl<'a> List<'a> {
    pub const EMPTY: Self = Self { cells: &[], ends: &[] };

    #[inline(always)]
    pub const fn count(&self) -> usize {
        self.ends.len()
    }

    /// Where in `cells` a line starts.
    #[inline(always)]
    pub const fn start(&self, line: usize) -> usize {
        if line == 0 { 0 } else { self.ends[line - 1] }
    }

    #[inline(always)]
    pub const fn line(&self, line: usize) -> &'a [usize] {
        self.cells.split_at(self.ends[line]).0.split_at(self.start(line)).1
    }
}

/// The cells of a line on the board, a bit each.
pub const fn as_bits(cells: &[usize]) -> [u64; MAX_CELLS / 64] {
    let mut words = [0; MAX_CELLS / 64];
    each!(place in 0, cells.len() => { words[cells[place] / 64] |= 1 << (cells[place] % 64) });
    words
}

pub const REPEATED_LINE: &str = "the board already has a line with these cells; remove this one";
pub const TOO_MANY_LINE_CELLS: &str = "the lines of this board hold more than {} cells in all, which is the limit; \
                                       use a smaller board, or fewer or shorter lines";
