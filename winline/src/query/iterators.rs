//! The iterators that the queries return. Each holds its answers, and so borrows no board.

use core::fmt;
use core::iter::FusedIterator;

use crate::kernel::{Plan, Shape};

/// Cell numbers, ascending. `count` and `nth` skip 64 cells at a time.
#[derive(Clone)]
#[must_use = "iterators do nothing unless consumed"]
pub struct Cells<S: Shape>(<S::Set as IntoIterator>::IntoIter);

impl<S: Shape> Cells<S> {
    #[inline(always)]
    pub(crate) fn new(set: S::Set) -> Self {
        Self(set.into_iter())
    }

    #[inline(always)]
    fn cell(bit: usize) -> usize {
        constant!(plan: S => plan.cell_of_bit(bit), else bit)
    }
}

impl<S: Shape> Iterator for Cells<S> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        Some(Self::cell(self.0.next()?))
    }

    #[inline(always)]
    fn nth(&mut self, n: usize) -> Option<usize> {
        Some(Self::cell(self.0.nth(n)?))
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

/// Complete lines, in order.
#[derive(Clone)]
#[must_use = "iterators do nothing unless consumed"]
pub struct Lines<'a, S: Shape> {
    plan: Plan<'a, S>,
    /// `None` spares a board without lines from clearing a set, which on a `Grid` takes kilobytes.
    indices: Option<<S::LineSet as IntoIterator>::IntoIter>,
}

impl<'a, S: Shape> Lines<'a, S> {
    #[inline(always)]
    pub(super) fn new(plan: Plan<'a, S>, lines: S::LineSet) -> Self {
        Self { plan, indices: Some(lines.into_iter()) }
    }

    #[inline(always)]
    pub(super) fn none(plan: Plan<'a, S>) -> Self {
        Self { plan, indices: None }
    }
}

impl<'a, S: Shape> Iterator for Lines<'a, S> {
    type Item = &'a [usize];

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.indices.as_mut()?.next().map(|line| self.plan.line(line))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.as_ref().map_or((0, Some(0)), Iterator::size_hint)
    }
}

macro_rules! finish {
    ($($iterator:ty),*) => {$(
        impl<S: Shape> ExactSizeIterator for $iterator {}

        impl<S: Shape> FusedIterator for $iterator {}

        impl<S: Shape> fmt::Debug for $iterator {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_list().entries(self.clone()).finish()
            }
        }
    )*};
}

finish!(Cells<S>, Lines<'_, S>);
