//! Iterating over a [`CellSet`], and collecting into one.

use core::hint::select_unpredictable as select;

use core::iter::FusedIterator;

use winline_geometry::each;

use super::CellSet;

/// The cells of a [`CellSet`], in ascending order.
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct CellSetIter<const WORDS: usize> {
    /// What is left of the word at `index`. Apart from the others, it can stay in a register.
    word: u64,
    index: usize,
    /// The words after that one, with zeros before them.
    rest: CellSet<WORDS>,
}

impl<const WORDS: usize> CellSetIter<WORDS> {
    #[inline(always)]
    pub(super) const fn new(mut rest: CellSet<WORDS>) -> Self {
        let word = if let [first, ..] = rest.0.as_mut_slice() { core::mem::replace(first, 0) } else { 0 };
        Self { word, index: 0, rest }
    }
}

impl<const WORDS: usize> Iterator for CellSetIter<WORDS> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.word == 0 {
            if self.index + 1 >= WORDS {
                return None;
            }
            self.index += 1;
            self.word = core::mem::take(&mut self.rest.0[self.index]);
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(64 * self.index + bit)
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.word.count_ones() as usize + self.rest.len();
        (count, Some(count))
    }

    #[inline(always)]
    fn count(self) -> usize {
        self.len()
    }

    /// A random playout calls this for every move, so no branch depends on `n`.
    #[inline(always)]
    fn nth(&mut self, n: usize) -> Option<usize> {
        *self.rest.0.get_mut(self.index)? = core::mem::take(&mut self.word);
        // Finds the word that holds the `n`th cell. The variables are apart, since as an array they would be vectorised, which is slower.
        let (mut index, mut word, mut totals, mut skipped, mut before) = (0, 0, 0, 0, 0);
        for (place, &candidate) in self.rest.0.iter().enumerate() {
            let (is_reached, its_totals) = (before <= n, running_totals(candidate));
            (index, skipped) = (select(is_reached, place, index), select(is_reached, before, skipped));
            (word, totals) = (select(is_reached, candidate, word), select(is_reached, its_totals, totals));
            before += (its_totals >> 56) as usize;
        }
        if before <= n {
            self.rest = CellSet::EMPTY;
            return None;
        }
        let bit = nth_bit(word, totals, n - skipped);
        for (place, used) in self.rest.0.iter_mut().enumerate() {
            *used = select(place <= index, 0, *used);
        }
        (self.word, self.index) = (word & u64::MAX << bit << 1, index);
        Some(64 * index + bit)
    }
}

/// A 1 in each byte.
const ONES: u64 = u64::MAX / 0xff;

/// In each byte, how many bits are set in it and in those below it.
#[inline(always)]
fn running_totals(word: u64) -> u64 {
    let pairs = (word & (ONES * 0x55)) + (word >> 1 & (ONES * 0x55));
    let nibbles = (pairs & (ONES * 0x33)) + (pairs >> 2 & (ONES * 0x33));
    ((nibbles + (nibbles >> 4)) & (ONES * 0x0f)).wrapping_mul(ONES)
}

/// Where the set bit with `n` others below it is. There must be one.
#[inline(always)]
fn nth_bit(word: u64, totals: u64, n: usize) -> usize {
    /// For each byte, where its set bits are.
    const PLACES: &[[u8; 8]; 256] = &{
        let mut places = [[0; 8]; 256];
        each!(byte in 0, 256_usize => {
            each!(bit in 0, 8_usize => {
                places[byte][(byte & ((1 << bit) - 1)).count_ones() as usize] += (bit * (byte >> bit & 1)) as u8;
            });
        });
        places
    };
    // A total that is above `n` carries into its byte's top bit.
    let above = (totals + (127 - n as u64) * ONES) & (ONES << 7);
    let offset = above.trailing_zeros() as usize & 56;
    let left = n - (totals << 8 >> offset & 0xff) as usize;
    // The last `% 8` shows the optimiser that the result is below 64, so a caller's `cell / 64` costs nothing.
    offset + usize::from(PLACES[(word >> offset & 0xff) as usize][left % 8]) % 8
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
