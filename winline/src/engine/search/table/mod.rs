//! The two kinds of transposition table. Threads can share either.
//!
//! An answer may rest on an [`ExactTable`], which stores whole keys. A [`LossyTable`] stores only a part of a
//! hash, so it serves where a mix-up costs no more than time, or a worse estimate.

mod exact;
mod lossy;
mod word;

pub use exact::{ExactTable, KeySize};
pub use lossy::LossyTable;

/// Multiplying by it mixes a word and loses nothing, since it is odd.
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

#[inline(always)]
pub fn hash(key: impl IntoIterator<Item = u64>) -> u64 {
    key.into_iter()
        .fold(0, |hash, word| ((hash ^ hash >> 29).rotate_left(17) ^ word ^ word >> 32).wrapping_mul(MIXER))
}

/// One of `count` places, by the top bits of `hash`. With twice as many, place `i` becomes `2i` or `2i + 1`.
#[inline(always)]
fn place(hash: u64, count: usize) -> usize {
    ((u128::from(hash) * count as u128) >> 64) as usize
}
