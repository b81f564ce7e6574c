//! Tests 16 cells at once and keeps one bit of each. Every board is read this way.
//!
//! ```text
//! cells      X  .  O  X  X  .  O  .
//! lanes     -1  0  0 -1 -1  0  0  0      one comparison
//! bits       1  0  0  1  1  0  0  0      one instruction, which takes the top bit of each lane
//! ```
//!
//! LLVM turns the tests that fill the lanes into one vector comparison, provided that everything
//! here is inlined, the closures capture by value, and a test has no branch (see `hints::apart`).

use wide::u8x16;

use super::Set;

/// Sets bit `first + i` of `set` for each `cells[i]` that passes `test`.
#[inline(always)]
pub fn pack_into<T: Set, C>(set: &mut T, mut first: usize, mut cells: &[C], test: impl Fn(&C) -> bool + Copy) {
    let words = set.as_mut_slice();
    if const { T::WORDS == 1 } {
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
    if let Some(next) = words.get_mut(first / 64 + 1) {
        *next |= bits >> 1 >> (63 - first % 64);
    }
}

/// Packs at most 64 cells. The chunks never overlap, or LLVM would piece the shared cells together.
#[inline(always)]
pub fn pack_word<C>(cells: &[C], test: impl Fn(&C) -> bool + Copy) -> u64 {
    let (mut word, mut done, length) = (0, 0, cells.len());
    macro_rules! chunks {
        ($($lanes:literal)*) => {$(
            if length >= done + $lanes {
                word |= u64::from(test_lanes::<C, $lanes>(cells, done, test).to_bitmask()) << done;
                done += $lanes;
            }
        )*};
    }
    chunks!(16 16 16 16 8 4);
    while done < length {
        word |= u64::from(test(&cells[done])) << done;
        done += 1;
    }
    word
}

/// Lane `i` is -1 if cell `first + i` passes `test`, and 0 if not or from `LANES` on.
#[inline(always)]
pub fn test_lanes<C, const LANES: usize>(cells: &[C], first: usize, test: impl Fn(&C) -> bool) -> u8x16 {
    let chunk = &cells[first..first + LANES];
    let (mut lanes, mut lane) = ([0; 16], 0);
    while lane < LANES {
        lanes[lane] = (test(&chunk[lane]) as u8).wrapping_neg();
        lane += 1;
    }
    u8x16::from_array(lanes)
}
