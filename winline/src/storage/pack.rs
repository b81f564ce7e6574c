//! Tests 16 cells at once and keeps one bit of each.
//!
//! LLVM turns the loop that fills a lane array into one vector comparison, but
//! only while everything here is inlined and the closures capture by value.

use wide::u8x16;

use crate::kernel::Set;

/// Sets bit `first + i` of `set` for each `cells[i]` that passes `test`.
#[inline(always)]
pub(super) fn pack_into<T: Set, C>(
    set: &mut T,
    mut first: usize,
    mut cells: &[C],
    test: impl Fn(&C) -> bool + Copy,
) {
    let words = set.as_mut_slice();
    if T::WORDS == 1 {
        words[0] |= pack_word(cells, test) << first;
        return;
    }
    while let Some((whole, rest)) = cells.split_first_chunk::<64>() {
        deposit(words, first, pack_word(whole, test));
        (cells, first) = (rest, first + 64);
    }
    if !cells.is_empty() {
        deposit(words, first, pack_word(cells, test));
    }
}

#[inline(always)]
fn deposit(words: &mut [u64], first: usize, bits: u64) {
    words[first / 64] |= bits << (first % 64);
    if !first.is_multiple_of(64) && first / 64 + 1 < words.len() {
        words[first / 64 + 1] |= bits >> (64 - first % 64);
    }
}

/// Packs at most 64 cells. A ragged end is covered by a chunk that overlaps the one before.
#[inline(always)]
pub(crate) fn pack_word<C>(cells: &[C], test: impl Fn(&C) -> bool + Copy) -> u64 {
    let length = cells.len();
    let (mut word, mut done) = (0, 0);
    unrolled!(_chunk in 0..4 => {
        if length >= done + 16 {
            word |= pack_chunk::<C, 16>(cells, done, test);
            done += 16;
        }
    });
    if done == 0 && length >= 8 {
        word = pack_chunk::<C, 8>(cells, 0, test);
        done = 8;
    }
    match length - done {
        0 => word,
        1 => word | (test(&cells[done]) as u64) << done,
        _ if length >= 16 => word | pack_chunk::<C, 16>(cells, length - 16, test),
        _ if length >= 8 => word | pack_chunk::<C, 8>(cells, length - 8, test),
        4.. => pack_chunk::<C, 4>(cells, 0, test) | pack_chunk::<C, 4>(cells, length - 4, test),
        _ => cells.iter().rev().fold(0, |word, cell| word << 1 | test(cell) as u64),
    }
}

#[inline(always)]
fn pack_chunk<C, const LANES: usize>(cells: &[C], first: usize, test: impl Fn(&C) -> bool) -> u64 {
    let chunk = &cells[first..first + LANES];
    let (mut lanes, mut lane) = ([0; 16], 0);
    while lane < LANES {
        lanes[lane] = -(test(&chunk[lane]) as i8) as u8;
        lane += 1;
    }
    (u8x16::from_array(lanes).to_bitmask() as u64) << first
}
