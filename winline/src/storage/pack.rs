//! Tests 16 cells at once and keeps one bit of each.
//!
//! LLVM turns the tests that fill a lane array into one vector comparison, but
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

/// Packs at most 64 cells. The chunks never overlap, or LLVM would piece the shared cells together.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn pack_word<C>(cells: &[C], test: impl Fn(&C) -> bool + Copy) -> u64 {
    let length = cells.len();
    let (mut word, mut done) = (0, 0);
    // Unoptimised, a vector costs more than it saves on so few cells.
    if length > 16 || !cfg!(debug_assertions) {
        unrolled!(_chunk in 0..4 => {
            if length >= done + 16 {
                word |= pack_chunk::<C, 16>(cells, done, test);
                done += 16;
            }
        });
        if length >= done + 8 {
            word |= pack_chunk::<C, 8>(cells, done, test);
            done += 8;
        }
        if length >= done + 4 {
            word |= pack_chunk::<C, 4>(cells, done, test);
            done += 4;
        }
    }
    while done < length {
        word |= (test(&cells[done]) as u64) << done;
        done += 1;
    }
    word
}

#[inline(always)]
fn pack_chunk<C, const LANES: usize>(cells: &[C], first: usize, test: impl Fn(&C) -> bool) -> u64 {
    (test_lanes::<C, LANES>(cells, first, test).to_bitmask() as u64) << first
}

/// Lane `i` is -1 if cell `first + i` passes `test`, and 0 if not or from `LANES` on.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn test_lanes<C, const LANES: usize>(
    cells: &[C],
    first: usize,
    test: impl Fn(&C) -> bool,
) -> u8x16 {
    let chunk = &cells[first..first + LANES];
    // Unoptimised, the checks of a loop and a negation cost as much as the test.
    macro_rules! lanes {
        ($($lane:literal)*) => {
            [$(if const { $lane < LANES } { ((test(&chunk[$lane]) as i8) << 7 >> 7) as u8 } else { 0 }),*]
        };
    }
    if cfg!(debug_assertions) {
        return u8x16::from_array(lanes!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15));
    }
    // Only in this form does LLVM wholly vectorise a test of several comparisons.
    let (mut lanes, mut lane) = ([0; 16], 0);
    while lane < LANES {
        lanes[lane] = -(test(&chunk[lane]) as i8) as u8;
        lane += 1;
    }
    u8x16::from_array(lanes)
}
