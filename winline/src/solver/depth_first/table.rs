//! What is known of positions that have been searched. A new entry replaces the old one.
//!
//! It never confuses two positions. A key of one word is multiplied by an odd number, which mixes it
//! and loses nothing. Its top then gives the index, and the entry keeps the rest:
//!
//! ```text
//! mixed key    | index | tag |
//! entry                | tag | zeros | low | high |
//! ```
//!
//! A longer key is stored whole, after a header. Threads cannot write such an entry at one go, so the header has a
//! count of writes, which is odd during one. A reader trusts the key only if the header was the same before and after.
//!
//! ```text
//! header       | count | low | high |
//! ```
//!
//! A search starts in a corner of the table, which the caches can hold, and doubles that as it fills.

use alloc::vec::Vec;
use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use core::sync::atomic::fence;

use super::word::Word;
use crate::kernel::Set;
use crate::solver::memo::{ODD, hash, place, words};
use crate::solver::score::{Bounds, Score};

const TAG_BITS: u32 = 48;
const ONE_WRITE: u64 = 1 << 32;
/// The corner has at least this many words, which is 128 KiB, if the table does.
const FIRST_WORDS: usize = 1 << 14;

/// Every thread reads these fields for each position, so they must share no cache line with what a thread writes.
#[repr(align(128))]
pub struct Table {
    words: Vec<Word>,
    entries: usize,
    first_entries: usize,
    entry_words: usize,
    /// For entries of one word: the odd number, shifted so that the product fills the top of the word.
    mixer: Option<u64>,
    /// No score is further from 0. Bounds are stored as their distance from it, so zeros claim nothing.
    limit: Score,
}

impl Table {
    /// If there are `key_bits`, each key is a number of that width in its first word.
    pub fn new<T: Set>(bytes: usize, key_bits: Option<u32>, limit: Score) -> Self {
        // The tag leaves room for the bounds only if the count of entries is a multiple of this.
        let unit = |bits: u32| 1_usize << bits.saturating_sub(TAG_BITS);
        let key_bits = key_bits.filter(|&bits| bytes / 8 >= unit(bits));
        let (entry_words, unit) = key_bits.map_or((2 * T::WORDS + 1, 1), |bits| (1, unit(bits)));
        let most = (bytes / 8 / entry_words)
            .min(key_bits.and_then(|bits| 1_usize.checked_shl(bits)).unwrap_or(usize::MAX));
        let doublings = (most / (FIRST_WORDS / entry_words).max(32 * unit)).max(1).ilog2();
        let first_entries = ((most >> doublings) / unit * unit).max(1);
        let words = Vec::with_capacity((first_entries << doublings) * entry_words);
        let mixer = key_bits.map(|bits| ODD << (64 - bits));
        let mut table = Self { words, entries: 0, first_entries, entry_words, mixer, limit };
        table.clear();
        table
    }

    pub fn clear(&mut self) {
        self.words.clear();
        self.entries = self.first_entries;
        self.words.resize_with(self.entries * self.entry_words, Word::default);
    }

    /// How many entries are in use, unless the table has reached its full size.
    pub fn entries_if_growing(&self) -> Option<usize> {
        (2 * self.words.len() <= self.words.capacity()).then_some(self.entries)
    }

    pub fn double(&mut self) {
        let (size, count) = (self.entry_words, self.entries);
        self.words.resize_with(2 * count * size, Word::default);
        self.entries *= 2;
        for index in (0..count).rev() {
            let entry = &self.words[index * size..][..size];
            let target = if self.mixer.is_some() {
                // The top bit of the tag joins the index.
                let word = entry[0].load(Relaxed);
                entry[0].store((word & !0xffff) << 1 | word & 0xffff, Relaxed);
                2 * index + (word >> 63) as usize
            } else {
                place(hash(entry[1..].iter().map(|word| word.load(Relaxed))), self.entries)
            };
            // An entry that was never written belongs nowhere.
            if target / 2 == index {
                (0..size).for_each(|word| self.words.swap(index * size + word, target * size + word));
            }
        }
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
                let entry = self.words[index].load(Relaxed) ^ tag;
                if entry >> 16 == 0 { (entry >> 8, entry & 0xff) } else { (0, 0) }
            }
            (index, None) => {
                let entry = &self.words[index..][..=2 * T::WORDS];
                let header = entry[0].load(Acquire);
                let is_same = entry[1..].iter().map(|word| word.load(Relaxed)).eq(words(&key));
                fence(Acquire);
                let is_whole = header & ONE_WRITE == 0 && header == entry[0].load(Relaxed);
                if is_same && is_whole { (header >> 16 & 0xffff, header & 0xffff) } else { (0, 0) }
            }
        };
        Bounds { low: low as Score - self.limit, high: self.limit - high as Score }
    }

    #[inline(always)]
    pub fn set<T: Set>(&self, key: [T; 2], bounds: Bounds) {
        let (low, high) = ((bounds.low + self.limit) as u64, (self.limit - bounds.high) as u64);
        match self.locate(key) {
            (index, Some(tag)) => self.words[index].store(tag | low << 8 | high, Relaxed),
            (index, None) => {
                let entry = &self.words[index..][..=2 * T::WORDS];
                let header = entry[0].fetch_or(ONE_WRITE, Acquire);
                // If another thread is writing here, this result is dropped.
                if header & ONE_WRITE == 0 {
                    fence(Release);
                    entry[1..].iter().zip(words(&key)).for_each(|(word, new)| word.store(new, Relaxed));
                    let count = (header & !(ONE_WRITE - 1)).wrapping_add(2 * ONE_WRITE);
                    entry[0].store(count | low << 16 | high, Release);
                }
            }
        }
    }

    /// Where the key's entry starts, and its tag if the entries are short.
    #[inline(always)]
    fn locate<T: Set>(&self, key: [T; 2]) -> (usize, Option<u64>) {
        if let Some(mixer) = self.mixer {
            let product = u128::from(key[0].as_slice()[0].wrapping_mul(mixer)) * self.entries as u128;
            return ((product >> 64) as usize, Some(product as u64));
        }
        (place(hash(words(&key)), self.entries) * (2 * T::WORDS + 1), None)
    }
}
