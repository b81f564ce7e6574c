//! A value for each of some hashes. Each hash has a bucket of two entries, of which a new one replaces the older.
//!
//! ```text
//! entry    | 24 bits of the hash | 40 bits of value |
//! ```

use alloc::vec::Vec;
use core::sync::atomic::Ordering::Relaxed;

use super::place;
use super::word::TableWord;

const VALUE_BITS: u32 = 40;

pub struct LossyTable {
    buckets: Vec<[TableWord; 2]>,
}

impl LossyTable {
    pub fn new(bytes: usize) -> Self {
        let count = (bytes / size_of::<[TableWord; 2]>()).max(1);
        Self { buckets: core::iter::repeat_with(Default::default).take(count).collect() }
    }

    #[inline(always)]
    pub fn get(&self, hash: u64) -> Option<u64> {
        let (bucket, tag) = self.locate(hash);
        bucket.iter().map(|entry| entry.load(Relaxed) ^ tag).find(|value| value >> VALUE_BITS == 0)
    }

    #[inline(always)]
    pub fn set(&self, hash: u64, value: u64) {
        let ([newer, older], tag) = self.locate(hash);
        let displaced = newer.load(Relaxed);
        if (displaced ^ tag) >> VALUE_BITS != 0 {
            older.store(displaced, Relaxed);
        }
        newer.store(tag | value, Relaxed);
    }

    /// The tag is never 0, which is an entry that has not been written.
    #[inline(always)]
    fn locate(&self, hash: u64) -> (&[TableWord; 2], u64) {
        (&self.buckets[place(hash, self.buckets.len())], (hash >> 8 | 1) << VALUE_BITS)
    }
}
