//! Two small numbers for each of some positions. A new entry replaces the old one, and a missing one reads as zeros.
//!
//! It never confuses two positions. A key of one word is multiplied by an odd number, which mixes it
//! and loses nothing. Its top then gives the index, and the entry keeps the rest:
//!
//! ```text
//! mixed key    | index | tag |
//! entry                | tag | zeros | first number | second |
//! ```
//!
//! A longer key is stored whole, after a header. Threads cannot write such an entry at one go, so the header has a
//! count of writes, which is odd during one. A reader trusts the key only if the header was the same before and after.
//!
//! ```text
//! header       | count | first number | second |
//! ```
//!
//! A search starts in a corner of the table, which the caches can hold, and doubles that as it fills.

use alloc::vec::Vec;
use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use core::sync::atomic::fence;

use super::word::TableWord;
use super::{MIXER, hash, place};

const TAG_BITS: u32 = 48;
const ONE_WRITE: u64 = 1 << 32;
/// The corner has at least this many words, which is 128 KiB, if the table does.
const FIRST_WORDS: usize = 1 << 14;

#[derive(Clone, Copy)]
pub enum KeySize {
    /// One word, with at most so many bits. The numbers that are stored must be below 256.
    Bits(usize),
    Words(usize),
}

impl KeySize {
    pub fn words(self) -> usize {
        if let Self::Words(words) = self { words } else { 1 }
    }
}

/// Every thread reads these fields for each position, so they must share no cache line with what a thread writes.
#[repr(align(128))]
pub struct ExactTable {
    words: Vec<TableWord>,
    entries: usize,
    first_entries: usize,
    entry_words: usize,
    /// For entries of one word: the odd number, shifted so that the product fills the top of the word.
    mixer: Option<u64>,
    /// The positions searched since the table last grew.
    load: u64,
}

impl ExactTable {
    pub fn new(bytes: usize, key: KeySize) -> Self {
        // The tag leaves room for the numbers only if the count of entries is a multiple of this.
        let unit = |bits: usize| 1_usize << bits.saturating_sub(TAG_BITS as usize);
        let (entry_words, unit, mixer) = match key {
            KeySize::Bits(bits) if bytes / 8 >= unit(bits) => (1, unit(bits), Some(MIXER << (64 - bits))),
            _ => (key.words() + 1, 1, None),
        };
        let most = bytes / 8 / entry_words;
        let doublings = (most / (FIRST_WORDS / entry_words).max(32 * unit)).max(1).ilog2();
        let first_entries = ((most >> doublings) / unit * unit).max(1);
        let words = Vec::with_capacity((first_entries << doublings) * entry_words);
        let mut table = Self { words, entries: 0, first_entries, entry_words, mixer, load: 0 };
        table.clear();
        table
    }

    /// A table that does not start in a corner.
    pub fn full_size(bytes: usize, key: KeySize) -> Self {
        let mut table = Self::new(bytes, key);
        table.first_entries = table.words.capacity() / table.words.len() * table.entries;
        table.clear();
        table
    }

    pub fn clear(&mut self) {
        self.words.clear();
        (self.entries, self.load) = (self.first_entries, 0);
        self.words.resize_with(self.entries * self.entry_words, TableWord::default);
    }

    /// How many more positions may be searched before the table should grow. `None` at its full size.
    pub fn positions_until_full(&self) -> Option<u64> {
        (2 * self.words.len() <= self.words.capacity())
            .then(|| (self.entries as u64).saturating_sub(self.load))
    }

    /// Notes that so many positions have been searched, and grows if they have filled the table.
    pub fn add_load(&mut self, positions: u64) {
        self.load += positions;
        if self.positions_until_full() == Some(0) {
            self.double();
        }
    }

    fn double(&mut self) {
        let (size, count) = (self.entry_words, self.entries);
        self.words.resize_with(2 * count * size, TableWord::default);
        (self.entries, self.load) = (2 * count, 0);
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
    pub fn prefetch(&self, key: &[u64]) {
        let _entry = &self.words[self.locate(key).0];
        #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
        safe_arch::prefetch_t0(_entry);
    }

    #[inline(always)]
    pub fn get(&self, key: &[u64]) -> [u16; 2] {
        match self.locate(key) {
            (index, Some(tag)) => {
                let entry = self.words[index].load(Relaxed) ^ tag;
                if entry >> 16 == 0 { [(entry >> 8) as u16, entry as u16 & 0xff] } else { [0; 2] }
            }
            (index, None) => {
                let entry = &self.words[index..][..=key.len()];
                let header = entry[0].load(Acquire);
                let is_same = entry[1..].iter().zip(key).all(|(word, &wanted)| word.load(Relaxed) == wanted);
                fence(Acquire);
                let is_whole = header & ONE_WRITE == 0 && header == entry[0].load(Relaxed);
                if is_same && is_whole { [(header >> 16) as u16, header as u16] } else { [0; 2] }
            }
        }
    }

    #[inline(always)]
    pub fn set(&self, key: &[u64], numbers: [u16; 2]) {
        let [first, second] = numbers.map(u64::from);
        match self.locate(key) {
            (index, Some(tag)) => self.words[index].store(tag | first << 8 | second, Relaxed),
            (index, None) => {
                let entry = &self.words[index..][..=key.len()];
                let header = entry[0].fetch_or(ONE_WRITE, Acquire);
                // If another thread is writing here, this result is dropped.
                if header & ONE_WRITE == 0 {
                    fence(Release);
                    entry[1..].iter().zip(key).for_each(|(word, &new)| word.store(new, Relaxed));
                    let count = (header & !(ONE_WRITE - 1)).wrapping_add(2 * ONE_WRITE);
                    entry[0].store(count | first << 16 | second, Release);
                }
            }
        }
    }

    /// Where the key's entry starts, and its tag if the entries are short.
    #[inline(always)]
    fn locate(&self, key: &[u64]) -> (usize, Option<u64>) {
        if let Some(mixer) = self.mixer {
            let product = u128::from(key[0].wrapping_mul(mixer)) * self.entries as u128;
            return ((product >> 64) as usize, Some(product as u64));
        }
        (place(hash(key.iter().copied()), self.entries) * self.entry_words, None)
    }
}
