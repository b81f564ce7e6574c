//! [`CellSet`] of any width, for code that is generic over a shape.

use core::fmt::Debug;
use core::hash::Hash;
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitOr, Shl, Shr, Sub};

use super::{Shape, scan};
use crate::CellSet;

pub trait Set:
    Copy
    + Debug
    + Eq
    + Hash
    + Send
    + Sync
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Sub<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
    + IntoIterator<Item = usize, IntoIter: ExactSizeIterator + FusedIterator + Clone + Send + Sync>
{
    const WORDS: usize;
    const EMPTY: Self;

    fn from_slice(words: &[u64]) -> Self;
    fn as_slice(&self) -> &[u64];
    fn as_mut_slice(&mut self) -> &mut [u64];
    fn is_empty(&self) -> bool;
    fn first(&self) -> Option<usize>;
    fn contains(&self, bit: usize) -> bool;

    // The scans are `const fn`s, which need the width as a number.
    fn threats<S: Shape>(self, vacant: Self, is_settled: bool) -> Self;
    fn count_open_lines<S: Shape>(self, vacant: Self, held: usize) -> usize;
    fn add_complete_lines<S: Shape>(self, lines: &mut S::LineSet);

    #[inline(always)]
    fn toggle(&mut self, bit: usize) {
        let word = if Self::WORDS == 1 { 0 } else { bit / 64 };
        self.as_mut_slice()[word] ^= 1 << (bit % 64);
    }

    #[inline(always)]
    fn single(bit: usize) -> Self {
        let mut set = Self::EMPTY;
        set.toggle(bit);
        set
    }
}

impl<const W: usize> Set for CellSet<W> {
    const WORDS: usize = W;
    const EMPTY: Self = Self::EMPTY;

    #[inline(always)]
    fn from_slice(words: &[u64]) -> Self {
        Self::from_slice(words)
    }

    #[inline(always)]
    fn as_slice(&self) -> &[u64] {
        self.words()
    }

    #[inline(always)]
    fn as_mut_slice(&mut self) -> &mut [u64] {
        self.words_mut()
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.is_empty()
    }

    #[inline(always)]
    fn first(&self) -> Option<usize> {
        self.first()
    }

    #[inline(always)]
    fn contains(&self, bit: usize) -> bool {
        self.contains(bit)
    }

    #[inline(always)]
    fn threats<S: Shape>(self, vacant: Self, is_settled: bool) -> Self {
        scan::threats::<S, W>(self, vacant, is_settled)
    }

    #[inline(always)]
    fn count_open_lines<S: Shape>(self, vacant: Self, held: usize) -> usize {
        scan::count_open_lines::<S, W>(self, vacant, held)
    }

    #[inline(always)]
    fn add_complete_lines<S: Shape>(self, lines: &mut S::LineSet) {
        scan::add_complete_lines::<S, W>(self, lines);
    }
}
