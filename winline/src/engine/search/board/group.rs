//! The counts of 64 lines, with one bit of each word for each line. A move updates them all by a few operations.

use crate::Side;

/// The digits count up to this many vacant cells.
pub const NEAR: usize = 8;

#[derive(Clone, Copy, Default)]
pub struct Group {
    /// For each side, its *open* lines: those with a vacant cell, and with no piece of the other side's.
    pub open: [u64; 2],
    /// One less than each line's count of vacant cells: its three lowest binary digits, the lowest first.
    digits: [u64; 3],
    /// The lines that have more than [`NEAR`] vacant cells.
    pub far: u64,
}

impl Group {
    /// Adds a line that is empty.
    pub fn add(&mut self, place: usize, length: usize) {
        self.open = self.open.map(|open| open | 1 << place);
        self.far |= u64::from(length > NEAR) << place;
        for (index, digit) in self.digits.iter_mut().enumerate() {
            *digit |= ((length as u64 - 1) >> index & 1) << place;
        }
    }

    /// The open lines that `side` would complete with `count` more pieces, which is from 1 to [`NEAR`].
    #[inline(always)]
    pub fn lacking(&self, count: usize, side: Side) -> u64 {
        debug_assert!((1..=NEAR).contains(&count));
        let agrees = |index: usize| self.digits[index] ^ ((count as u64 - 1) >> index & 1).wrapping_sub(1);
        self.open[side as usize] & !self.far & agrees(0) & agrees(1) & agrees(2)
    }

    /// Puts a piece on each of `lines`. Returns the far ones that may now be near, which the digits cannot tell.
    #[inline(always)]
    pub fn place(&mut self, lines: u64, side: Side) -> u64 {
        let mut borrow = lines;
        for digit in &mut self.digits {
            *digit ^= borrow;
            borrow &= *digit;
        }
        // A near line that borrows from beyond its digits is full.
        self.open[side as usize] &= !borrow | self.far;
        self.open[side.other() as usize] &= !lines;
        borrow & self.far
    }
}

/// The numbers of the bits that are set in word `index` of a longer set.
#[inline(always)]
pub fn bits(index: usize, mut word: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let bit = (word != 0).then(|| 64 * index + word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}
