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
    sizes @ [_, length, _]: [usize; 3],
    row: impl Fn(usize) -> &'a [C],
    test: impl Fn(&C) -> bool + Copy,
) -> T {
    match length {
        ..4 => pack_rows_by::<T, C, 1>(sizes, row, test),
        4..8 => pack_rows_by::<T, C, 4>(sizes, row, test),
        8..16 => pack_rows_by::<T, C, 8>(sizes, row, test),
        16.. => pack_rows_by::<T, C, 16>(sizes, row, test),
    }
}

/// Reads each row in chunks of `LANES` cells. The last one ends with the row, and so may overlap the one before.
#[inline(always)]
fn pack_rows_by<'a, T: Set, C: 'a, const LANES: usize>(
    [rows, length, stride]: [usize; 3],
    row: impl Fn(usize) -> &'a [C],
    test: impl Fn(&C) -> bool + Copy,
) -> T {
    let last = length - LANES;
    // If LLVM sees an overlap, it pieces the shared cells together one by one.
    let hidden_last = if length % LANES == 0 { last } else { black_box(last).min(last) };
    let mut set = T::EMPTY;
    for index in 0..rows {
        let (cells, first_bit) = (&row(index)[..length], index * stride);
        let end = pack_chunk::<C, LANES>(cells, hidden_last, test);
        if const { LANES < 16 } {
            let mut bits = pack_chunk::<C, LANES>(cells, 0, test) | end << last;
            if const { LANES == 1 } {
                bits |= pack_chunk::<C, 1>(cells, last / 2, test) << (last / 2);
            }
            add_bits(&mut set, first_bit, bits, length);
        } else {
            for chunk in 0..last.div_ceil(LANES) {
                add_bits(
                    &mut set,
                    first_bit + chunk * LANES,
                    pack_chunk::<C, LANES>(cells, chunk * LANES, test),
                    LANES,
                );
            }
            add_bits(&mut set, first_bit + last, end, LANES);
        }
    }
    set
}

#[inline(always)]
fn add_bits<T: Set>(set: &mut T, first: usize, bits: u64, count: usize) {
    let words = set.as_mut_slice();
    words[first / 64 % T::WORDS] |= bits << (first % 64);
    if T::WORDS > 1 && first % 64 + count > 64 {
        words[first / 64 + 1] |= bits >> (64 - first % 64);
    }
}

#[inline(always)]
fn pack_chunk<C, const LANES: usize>(cells: &[C], first: usize, test: impl Fn(&C) -> bool) -> u64 {
    if const { LANES == 1 } {
        test(&cells[first]).into()
    } else {
        test_lanes::<C, LANES>(cells, first, test).to_bitmask().into()
    }
}

/// Packs at most 64 cells.
#[inline(always)]
pub fn pack_word<C>(cells: &[C], test: impl Fn(&C) -> bool + Copy) -> u64 {
    let (mut word, mut done, length) = (0, 0, cells.len());
    macro_rules! chunks {
        ($($lanes:literal)*) => {$(
            if length >= done + $lanes {
                word |= pack_chunk::<C, $lanes>(cells, done, test) << done;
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
    // An array, so that a debug build has no bounds check for each lane.
    let Some(chunk) = cells[first..first + LANES].first_chunk::<LANES>() else { unreachable!() };
    let mut lanes = [0; 16];
    // Written out, because LLVM keeps a loop when it optimises for size.
    macro_rules! fill {
        ($($lane:literal)*) => {$(
            if const { $lane < LANES } {
                lanes[$lane] = test(&chunk[$lane]) as u8;
            }
        )*};
    }
    fill!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
    // Negated here and not lane by lane, which gives better code where LLVM does not vectorise.
    u8x16::ZERO - u8x16::from_array(lanes)
}
