//! What is known of positions that have been searched. A new entry replaces the old one.
//!
//! It never confuses two positions. A key of one word is multiplied by an odd number, which mixes it
//! and loses nothing. The top bits are then the index, and the entry keeps the rest:
//!
//! ```text
//! mixed key    | index | tag |
//! entry                | tag | zeros | low | high |
//! ```
//!
//! A search starts in a corner of such a table, which the caches can hold, and doubles it as it fills:
//! the top bit of each tag then joins the index. Any longer key is stored whole, before a word for the bounds.

use alloc::vec;
use alloc::vec::Vec;

use super::score::{Bounds, Score};
use crate::kernel::Set;

const TAG_BITS: u32 = 48;
const ODD: u64 = 0x9e37_79b9_7f4a_7c15;

/// 128 KiB.
const FIRST_INDEX_BITS: u32 = 14;

pub struct Table {
    words: Vec<u64>,
    /// How many are in use.
    entries: usize,
    short: Option<Short>,
    /// No score is further from 0. Bounds are stored as their distance from it, so zeros claim nothing.
    limit: Score,
}

/// For entries of one word.
#[derive(Clone, Copy)]
struct Short {
    /// The odd number, shifted so that the product fills the top of the word.
    mixer: u64,
    first_entries: usize,
    writes: usize,
}

impl Table {
    /// If there are `key_bits`, each key is a number of that width in its first word.
    pub fn new<T: Set>(bytes: usize, key_bits: Option<u32>, limit: Score) -> Self {
        let (index_bits, long_words) = ((bytes / 8).max(1).ilog2(), 2 * T::WORDS + 1);
        let Some(key_bits) = key_bits.filter(|&bits| index_bits > 0 && bits <= index_bits + TAG_BITS) else {
            let entries = (bytes / 8 / long_words).max(1);
            return Self { words: vec![0; entries * long_words], entries, short: None, limit };
        };
        let index_bits = index_bits.min(key_bits);
        let entries = 1 << FIRST_INDEX_BITS.max(key_bits.saturating_sub(TAG_BITS)).min(index_bits);
        let short = Some(Short { mixer: ODD << (64 - key_bits), first_entries: entries, writes: 0 });
        Self { words: vec![0; 1 << index_bits], entries, short, limit }
    }

    pub fn clear(&mut self) {
        let Some(short) = &mut self.short else { return self.words.fill(0) };
        self.words[..self.entries].fill(0);
        (self.entries, short.writes) = (short.first_entries, 0);
    }

    /// Starts to load the entry, which is seldom in a cache.
    #[inline(always)]
    pub fn prefetch<T: Set>(&self, key: [T; 2]) {
        let _entry = &self.words[self.locate(key).0];
        #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
        safe_arch::prefetch_t0(_entry);
    }

    #[inline(always)]
    pub fn get<T: Set>(&self, key: [T; 2]) -> Bounds {
        let (low, high) = match self.locate(key) {
            (index, Some(tag)) => {
                let entry = self.words[index] ^ tag;
                if entry >> 16 == 0 { (entry >> 8, entry & 0xff) } else { (0, 0) }
            }
            (index, None) => {
                let (stored, bounds) = self.words[index..][..=2 * T::WORDS].split_at(2 * T::WORDS);
                if stored.iter().eq(words(&key)) {
                    (bounds[0] >> 32, bounds[0] & 0xffff_ffff)
                } else {
                    (0, 0)
                }
            }
        };
        Bounds { low: low as Score - self.limit, high: self.limit - high as Score }
    }

    #[inline(always)]
    pub fn set<T: Set>(&mut self, key: [T; 2], bounds: Bounds) {
        let (low, high) = ((bounds.low + self.limit) as u64, (self.limit - bounds.high) as u64);
        match self.locate(key) {
            (index, Some(tag)) => {
                self.words[index] = tag | low << 8 | high;
                self.count_write();
            }
            (index, None) => {
                let bounds = low << 32 | high;
                self.words[index..]
                    .iter_mut()
                    .zip(words(&key).chain([&bounds]))
                    .for_each(|(word, new)| *word = *new);
            }
        }
    }

    #[inline(always)]
    fn count_write(&mut self) {
        let Some(short) = &mut self.short else { return };
        short.writes += 1;
        if short.writes > self.entries && self.entries < self.words.len() {
            for index in (0..self.entries).rev() {
                let (entry, bounds) = (self.words[index] & !0xffff, self.words[index] & 0xffff);
                self.words[2 * index..][..2].fill(0);
                self.words[2 * index + (entry >> 63) as usize] = entry << 1 | bounds;
            }
            self.entries *= 2;
        }
    }

    /// Where the key's entry starts, and its tag if the entries are short.
    #[inline(always)]
    fn locate<T: Set>(&self, key: [T; 2]) -> (usize, Option<u64>) {
        let split = |mixed: u64| {
            let product = u128::from(mixed) * self.entries as u128;
            ((product >> 64) as usize, product as u64)
        };
        if let Some(Short { mixer, .. }) = self.short {
            let (index, tag) = split(key[0].as_slice()[0].wrapping_mul(mixer));
            return (index, Some(tag));
        }
        let hash = words(&key).fold(0_u64, |hash, word| (hash.rotate_left(29) ^ word).wrapping_mul(ODD));
        (split(hash).0 * (2 * T::WORDS + 1), None)
    }
}

#[inline(always)]
fn words<T: Set>(key: &[T; 2]) -> impl Iterator<Item = &u64> {
    key[0].as_slice().iter().chain(key[1].as_slice())
}
