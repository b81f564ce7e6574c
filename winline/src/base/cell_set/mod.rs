//! A fixed-size set of cell numbers.

mod iter;
mod ops;

pub use iter::CellSetIter;

use crate::base::panics::cell_out_of_range;

/// A set of numbers below `64 * WORDS`, one bit each: the bitboard of a board past 128 cells.
///
/// `&`, `|`, `^`, `-`, `!`, `<<` and `>>` work as on one wide integer, except that `-` is the
/// set difference; sets are ordered as such integers. Each operator has a `const fn` twin, so masks can be built at compile time.
///
/// ```
/// use winline::CellSet;
///
/// const CORNERS: CellSet<4> = CellSet::EMPTY.with(0).with(14).with(210).with(224);
///
/// let stones: CellSet<4> = [14, 100, 224].into_iter().collect();
/// assert!((stones & CORNERS).iter().eq([14, 224]));
/// assert_eq!((stones - CORNERS).len(), 1);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CellSet<const WORDS: usize>([u64; WORDS]);

/// Builds a set word by word. A `const fn` has neither `for` nor closures.
macro_rules! by_word {
    ($index:ident => $word:expr) => {{
        let mut words = [0; WORDS];
        // An optimiser that works for size would keep the loop, and with it the words in memory.
        if const { WORDS <= 4 } {
            for_few!($index in 0..WORDS => { words[$index] = $word });
        } else {
            let mut $index = 0;
            while $index < WORDS {
                words[$index] = $word;
                $index += 1;
            }
        }
        Self(words)
    }};
}

impl<const WORDS: usize> CellSet<WORDS> {
    /// The set with no cells.
    pub const EMPTY: Self = Self([0; WORDS]);

    /// One more than the highest number that the set can hold.
    pub const CAPACITY: usize = 64 * WORDS;

    /// The set in which cell `i` is bit `i % 64` of word `i / 64`.
    #[inline(always)]
    #[must_use]
    pub const fn from_words(words: [u64; WORDS]) -> Self {
        Self(words)
    }

    /// The inverse of [`from_words`](Self::from_words).
    #[inline(always)]
    #[must_use]
    pub const fn words(&self) -> &[u64; WORDS] {
        &self.0
    }

    /// Whether `cell` is in the set.
    #[inline(always)]
    #[must_use]
    pub const fn contains(&self, cell: usize) -> bool {
        self.word(cell / 64) >> (cell % 64) & 1 == 1
    }

    /// Adds `cell`, and tells whether it was new.
    ///
    /// # Panics
    ///
    /// If `cell` is not below [`CAPACITY`](Self::CAPACITY).
    #[inline(always)]
    #[track_caller]
    pub const fn insert(&mut self, cell: usize) -> bool {
        if cell >= Self::CAPACITY {
            cell_out_of_range(cell, Self::CAPACITY);
        }
        let is_new = !self.contains(cell);
        self.0[cell / 64] |= 1 << (cell % 64);
        is_new
    }

    /// Takes `cell` out, and tells whether it was there.
    #[inline(always)]
    pub const fn remove(&mut self, cell: usize) -> bool {
        let was_there = self.contains(cell);
        if cell < Self::CAPACITY {
            self.0[cell / 64] &= !(1 << (cell % 64));
        }
        was_there
    }

    /// This set and `cell`.
    ///
    /// # Panics
    ///
    /// If `cell` is not below [`CAPACITY`](Self::CAPACITY).
    #[inline(always)]
    #[must_use]
    #[track_caller]
    pub const fn with(mut self, cell: usize) -> Self {
        self.insert(cell);
        self
    }

    /// How many cells the set holds.
    #[inline(always)]
    #[must_use]
    pub const fn len(&self) -> usize {
        let (mut count, mut index) = (0, 0);
        while index < WORDS {
            count += self.0[index].count_ones() as usize;
            index += 1;
        }
        count
    }

    /// Whether the set holds no cell.
    #[inline(always)]
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        let (mut any, mut index) = (0, 0);
        while index < WORDS {
            any |= self.0[index];
            index += 1;
        }
        any == 0
    }

    /// The lowest cell.
    #[inline(always)]
    #[must_use]
    pub const fn first(&self) -> Option<usize> {
        let mut index = 0;
        while index < WORDS {
            if self.0[index] != 0 {
                return Some(64 * index + self.0[index].trailing_zeros() as usize);
            }
            index += 1;
        }
        None
    }

    /// The cells in ascending order.
    #[inline(always)]
    pub const fn iter(&self) -> CellSetIter<WORDS> {
        CellSetIter::new(*self)
    }

    /// Whether every cell of this set is in `other`.
    #[inline(always)]
    #[must_use]
    pub const fn is_subset(self, other: Self) -> bool {
        self.difference(other).is_empty()
    }

    /// `self | other`.
    #[inline(always)]
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        by_word!(index => self.0[index] | other.0[index])
    }

    /// `self & other`.
    #[inline(always)]
    #[must_use]
    pub const fn intersection(self, other: Self) -> Self {
        by_word!(index => self.0[index] & other.0[index])
    }

    /// `self - other`.
    #[inline(always)]
    #[must_use]
    pub const fn difference(self, other: Self) -> Self {
        by_word!(index => self.0[index] & !other.0[index])
    }

    /// `self ^ other`.
    #[inline(always)]
    #[must_use]
    pub const fn symmetric_difference(self, other: Self) -> Self {
        by_word!(index => self.0[index] ^ other.0[index])
    }

    /// `!self`: every other number below [`CAPACITY`](Self::CAPACITY), on your board or not.
    #[inline(always)]
    #[must_use]
    pub const fn complement(self) -> Self {
        by_word!(index => !self.0[index])
    }

    /// `self >> by`: lowers every cell, and drops those that fall below 0.
    #[cfg_attr(debug_assertions, inline)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[must_use]
    pub const fn shifted_down(mut self, by: usize) -> Self {
        if const { WORDS == 1 } {
            return Self([if by < 64 { self.0[0] >> by } else { 0 }; WORDS]);
        }
        if by >= 64 {
            self = by_word!(index => self.word(index + by / 64));
        }
        by_word!(index => self.0[index] >> (by % 64) | self.word(index + 1) << 1 << (63 - by % 64))
    }

    /// `self << by`: raises every cell, and drops those that no longer fit.
    #[cfg_attr(debug_assertions, inline)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[must_use]
    pub const fn shifted_up(mut self, by: usize) -> Self {
        if const { WORDS == 1 } {
            return Self([if by < 64 { self.0[0] << by } else { 0 }; WORDS]);
        }
        if by >= 64 {
            self = by_word!(index => self.word(index.wrapping_sub(by / 64)));
        }
        by_word!(index => self.0[index] << (by % 64) | self.word(index.wrapping_sub(1)) >> 1 >> (63 - by % 64))
    }

    /// Adds zeros to `source`, or cuts it short.
    #[inline(always)]
    pub(crate) const fn from_slice(source: &[u64]) -> Self {
        by_word!(index => if index < source.len() { source[index] } else { 0 })
    }

    /// The words of `source` from `first` on, of which there must be enough.
    #[inline(always)]
    pub(crate) const fn from_words_at(source: &[u64], first: usize) -> Self {
        by_word!(index => source[first + index])
    }

    #[inline(always)]
    pub(crate) const fn from_integer(bits: u128) -> Self {
        Self::from_slice(&[bits as u64, (bits >> 64) as u64])
    }

    /// The first 128 cells.
    #[inline(always)]
    pub(crate) const fn to_integer(self) -> u128 {
        (self.word(1) as u128) << 64 | self.word(0) as u128
    }

    #[inline(always)]
    pub(crate) const fn words_mut(&mut self) -> &mut [u64; WORDS] {
        &mut self.0
    }

    /// Zero past the end.
    #[inline(always)]
    const fn word(&self, index: usize) -> u64 {
        if index < WORDS { self.0[index] } else { 0 }
    }
}

impl<const WORDS: usize> Default for CellSet<WORDS> {
    #[inline]
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const WORDS: usize> Ord for CellSet<WORDS> {
    #[inline]
    fn cmp(&self, other: &Self) -> core::cmp::Ordering {
        self.0.iter().rev().cmp(other.0.iter().rev())
    }
}

impl<const WORDS: usize> PartialOrd for CellSet<WORDS> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl<const WORDS: usize> core::fmt::Debug for CellSet<WORDS> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
