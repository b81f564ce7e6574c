//! Iterating over a [`CellSet`], and collecting into one.

use core::iter::FusedIterator;

use super::CellSet;
use crate::hints::select;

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

    /// A random playout calls this for every move, so no branch depends on `n`.
    #[inline(always)]
    fn nth(&mut self, n: usize) -> Option<usize> {
        let (mut index, mut skipped, mut total) = (0, 0, 0);
        for word in &mut self.rest.0 {
            total += word.count_ones() as usize;
            let is_skipped = total <= n;
            (index, skipped) = (index + usize::from(is_skipped), select(is_skipped, total, skipped));
            *word = select(is_skipped, 0, *word);
        }
        let word = self.rest.0.get_mut(index)?;
        let bit = nth_bit(*word, n - skipped);
        *word &= u64::MAX << bit << 1;
        self.index = index;
        Some(64 * index + bit)
    }
}

/// Where the set bit with `n` others below it is. There must be one.
#[inline(always)]
fn nth_bit(word: u64, n: usize) -> usize {
    const ONES: u64 = u64::MAX / 0xff;
    const TOPS: u64 = ONES << 7;
    // Given running totals, one to a byte: how many of them are at most `n`.
    let passed = |totals: u64, n: u64| ((((n * ONES) | TOPS) - totals) & TOPS) >> 7;
    let sum_of_bytes = |bytes: u64| bytes.wrapping_mul(ONES) >> 56;

    let pairs = word - (word >> 1 & (ONES * 0x55));
    let nibbles = (pairs & (ONES * 0x33)) + (pairs >> 2 & (ONES * 0x33));
    let totals = ((nibbles + (nibbles >> 4)) & (ONES * 0x0f)).wrapping_mul(ONES);
    let offset = 8 * sum_of_bytes(passed(totals, n as u64));

    // The same again within that byte, with each of its bits spread to a byte of its own.
    let spread = ((word >> offset & 0xff) * ONES) & 0x8040_2010_0804_0201;
    let bit_totals = (((spread + (TOPS - ONES)) & TOPS) >> 7).wrapping_mul(ONES);
    let left = n as u64 - (totals << 8 >> offset & 0xff);
    (offset + sum_of_bytes(passed(bit_totals, left))) as usize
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
