//! Iterating over a [`CellSet`], and collecting into one.

use core::iter::FusedIterator;

use super::CellSet;

/// The cells of a [`CellSet`], in ascending order.
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct CellSetIter<const WORDS: usize> {
    rest: CellSet<WORDS>,
    /// The words before this one are used up.
    index: usize,
}

impl<const WORDS: usize> CellSetIter<WORDS> {
    #[inline(always)]
    pub(super) const fn new(rest: CellSet<WORDS>) -> Self {
        Self { rest, index: 0 }
    }
}

impl<const WORDS: usize> Iterator for CellSetIter<WORDS> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        // A constant index keeps a one-word set in a register.
        let mut index = if WORDS == 1 { 0 } else { self.index };
        while index < WORDS {
            let word = self.rest.0[index];
            if word != 0 {
                self.rest.0[index] = word & (word - 1);
                self.index = index;
                return Some(64 * index + word.trailing_zeros() as usize);
            }
            index += 1;
        }
        None
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.rest.len(), Some(self.rest.len()))
    }

    #[inline(always)]
    fn count(self) -> usize {
        self.rest.len()
    }
}

impl<const WORDS: usize> ExactSizeIterator for CellSetIter<WORDS> {}

impl<const WORDS: usize> FusedIterator for CellSetIter<WORDS> {}

impl<const WORDS: usize> IntoIterator for CellSet<WORDS> {
    type Item = usize;
    type IntoIter = CellSetIter<WORDS>;

    #[inline(always)]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<const WORDS: usize> IntoIterator for &CellSet<WORDS> {
    type Item = usize;
    type IntoIter = CellSetIter<WORDS>;

    #[inline(always)]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// Panics, as [`CellSet::insert`] does, on a cell that does not fit.
impl<const WORDS: usize> Extend<usize> for CellSet<WORDS> {
    fn extend<I: IntoIterator<Item = usize>>(&mut self, cells: I) {
        for cell in cells {
            self.insert(cell);
        }
    }
}

/// Panics, as [`CellSet::insert`] does, on a cell that does not fit.
impl<const WORDS: usize> FromIterator<usize> for CellSet<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(cells);
        set
    }
}
