//! Sorting by a key, for all the searches. The standard library compiles 4 KB of sort for each key function,
//! which counts on the web. Here every key function shares one sort of integers.

use alloc::vec::Vec;

/// Puts the items with the least keys first, and the lesser item first among equals.
pub fn sort_by_key(items: &mut [usize], mut key: impl FnMut(usize) -> u64) {
    let mut keyed = Vec::from_iter(items.iter().map(|&item| u128::from(key(item)) << 64 | item as u128));
    keyed.sort_unstable();
    items.iter_mut().zip(keyed).for_each(|(item, keyed)| *item = keyed as u64 as usize);
}
