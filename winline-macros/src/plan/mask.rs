//! A set of cells as the words of a bitboard.

use crate::shape::Shape;

#[derive(Clone)]
pub struct Mask {
    pub words: Vec<u64>,
}

impl Mask {
    pub fn of_cells(shape: &Shape, cells: impl IntoIterator<Item = usize>) -> Self {
        let mut words = vec![0; shape.bits().div_ceil(64)];
        for bit in cells.into_iter().map(|cell| shape.bit(cell)) {
            words[bit / 64] |= 1 << (bit % 64);
        }
        Self { words }
    }

    pub fn contains(&self, bit: usize) -> bool {
        (self.words.get(bit / 64)).is_some_and(|word| word >> (bit % 64) & 1 == 1)
    }

    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.words.iter().zip(&other.words).any(|(a, b)| a & b != 0)
    }

    pub fn add(&mut self, other: &Self) {
        self.words.iter_mut().zip(&other.words).for_each(|(a, b)| *a |= b);
    }
}
