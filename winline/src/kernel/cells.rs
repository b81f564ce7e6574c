//! A set's bits as cell numbers.

use core::fmt;
use core::iter::FusedIterator;

use super::{Constant, Widest};

/// Cell numbers, ascending. It is a type of its own so that it borrows no board, and so that `count`
/// and `nth` take time by the word.
#[derive(Clone)]
#[must_use = "iterators do nothing unless consumed"]
pub struct Cells<S: Constant>(<Widest<S> as IntoIterator>::IntoIter);

impl<S: Constant> Cells<S> {
    #[inline(always)]
    pub(crate) fn new(_shape: S, set: Widest<S>) -> Self {
        Self(set.into_iter())
    }
}

impl<S: Constant> Iterator for Cells<S> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        Some(S::GEOMETRY.cell_of_bit(self.0.next()?))
    }

    #[inline(always)]
    fn nth(&mut self, n: usize) -> Option<usize> {
        Some(S::GEOMETRY.cell_of_bit(self.0.nth(n)?))
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }

    #[inline(always)]
    fn count(self) -> usize {
        self.0.count()
    }
}

impl<S: Constant> ExactSizeIterator for Cells<S> {}

impl<S: Constant> FusedIterator for Cells<S> {}

impl<S: Constant> fmt::Debug for Cells<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
