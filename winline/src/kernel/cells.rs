//! A set's bits as cell numbers.

use core::iter::FusedIterator;

use super::Shape;

/// Not a `Map`, so that `count` stays a population count.
pub struct Cells<S: Shape>(<S::Set as IntoIterator>::IntoIter);

impl<S: Shape> Cells<S> {
    #[inline(always)]
    pub fn new(set: S::Set) -> Self {
        Self(set.into_iter())
    }
}

impl<S: Shape> Clone for Cells<S> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<S: Shape> Iterator for Cells<S> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        self.0.next().map(|bit| S::LAYOUT.cell(bit))
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }

    #[inline(always)]
    fn count(self) -> usize {
        self.0.len()
    }
}

impl<S: Shape> ExactSizeIterator for Cells<S> {}

impl<S: Shape> FusedIterator for Cells<S> {}
