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

use core::hint::black_box;

use wide::u8x16;

use super::Set;

/// The cells that pass `test`, from a board that lies in one block.
#[inline(always)]
pub fn pack_block<T: Set, C>(mut cells: &[C], test: impl Fn(&C) -> bool + Copy) -> T {
    let (mut set, mut index) = (T::EMPTY, 0);
    while const { T::WORDS > 1 }
        && let Some((whole, rest)) = cells.split_first_chunk::<64>()
    {
        set.as_mut_slice()[index] = pack_word(whole, test);
        (cells, index) = (rest, index + 1);
    }
    if !cells.is_empty() {
        set.as_mut_slice()[index] = pack_word(cells, test);
    }
    set
}

/// The same from `rows` rows of `length` cells, whose first cells are `stride` bits apart.
#[inline(always)]
pub fn pack_rows<'a, T: Set, C: 'a>(
    [rows, length, stride]: [usize; 3],
    row: impl Fn(usize) -> &'a [C],
    test: impl Fn(&C) -> bool + Copy,
) -> T {
    // A few cells left over are read as one more chunk, which ends with the row. If LLVM
    // sees that it overlaps the one before, it pieces the shared cells together one by one.
    let lanes = if length < 8 { 4 } else { 8 };
    let left_over = if (5..64).contains(&length) && length % lanes > 2 { length % lanes } else { 0 };
    let last_chunk = if left_over > 0 { black_box(length - lanes).min(length - lanes) } else { 0 };
    let mut set = T::EMPTY;
    for index in 0..rows {
        let (cells, mut done) = (&row(index)[..length], 0);
        while done < length {
            let mut bits = pack_word(&cells[done..(length - left_over).min(done + 64)], test);
            if left_over > 0 {
                let end = if lanes == 4 {
                    test_lanes::<C, 4>(cells, last_chunk, test)
                } else {
                    test_lanes::<C, 8>(cells, last_chunk, test)
                };
                bits |= u64::from(end.to_bitmask()) << (length - lanes);
            }
            let (words, first) = (set.as_mut_slice(), index * stride + done);
            words[first / 64 % T::WORDS] |= bits << (first % 64);
            if T::WORDS > 1 && first % 64 + (length - done).min(64) > 64 {
                words[first / 64 + 1] |= bits >> (64 - first % 64);
            }
            done += 64;
        }
    }
    set
}

/// Packs at most 64 cells.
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
    if length >= 16 {
        chunks!(16 16 16 16);
    }
    chunks!(8 4);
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
    let mut lanes = [0; 16];
    // Written out, because LLVM keeps a loop when it optimises for size.
    macro_rules! fill {
        ($($lane:literal)*) => {$(
            if const { $lane < LANES } {
                lanes[$lane] = (test(&chunk[$lane]) as u8).wrapping_neg();
            }
        )*};
    }
    fill!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
    u8x16::from_array(lanes)
}
