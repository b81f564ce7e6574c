//! Compares many cells with a value at once, and keeps one bit of each.
//!
//! ```text
//! cells      X  .  O  X  X  .  O  .
//! lanes     -1  0  0 -1 -1  0  0  0      one comparison
//! bits       1  0  0  1  1  0  0  0      one instruction, which takes the top bit of each lane
//! ```
//!
//! The cells come as their bytes. Of the type `C`, only the size matters here: 1, 2, 4 or 8.

use core::ops::BitOr;

use wide::bytemuck::cast;
use wide::{i8x16, i16x8, i32x4, u8x16};
use winline_geometry::{HAS_VECTORS, each};

use crate::kernel::{Plan, Set, Shape, VectorSet};

/// For each value, the cells that equal it. Without vectors, the cells must be single bytes.
#[inline(always)]
pub fn equal<C, T: Set, const N: usize>(bytes: &[u8], values: [u64; N]) -> [T; N] {
    let (count, step, mut sets) =
        (bytes.len() / size_of::<C>(), if HAS_VECTORS { 16 } else { 8 }, [T::EMPTY; N]);
    let (last, mut first) = (count.saturating_sub(step), 0);
    // The padding of a short read is no cell.
    let real = if count < step { (1 << count) - 1 } else { u64::MAX };
    while first < count {
        // The last read ends with the board, and so may overlap the one before.
        let start = if first < last { first } else { last };
        let loaded = load(bytes, start * size_of::<C>(), step);
        for_few!(index in 0..N => {
            let bits = if const { !HAS_VECTORS } {
                equal_bytes(loaded as u64, values[index] as u8)
            } else {
                compare::<C>(to_lanes(loaded), bytes, start, values[index]).to_bitmask() as u64
            };
            if const { T::WORDS == 1 } {
                sets[index].as_mut_slice()[0] |= (bits & real) << start;
            } else {
                sets[index].as_mut_slice()[first / 64] |= (bits & real) >> (first - start) << (first % 64);
            }
        });
        first += step;
    }
    sets
}

/// A form of one player's cells that vector comparisons can fill: a bit set, or a [`VectorSet`].
pub trait PlayerSet: Copy + BitOr<Output = Self> {
    const NO_CELLS: Self;

    fn has_cells(self) -> bool;
    /// For each value, the cells of the board that equal it.
    fn equal<C, S: Shape, const N: usize>(plan: Plan<S>, bytes: &[u8], values: [u64; N]) -> [Self; N];
}

impl<T: Set> PlayerSet for T {
    const NO_CELLS: Self = T::EMPTY;

    #[inline(always)]
    fn has_cells(self) -> bool {
        !self.is_empty()
    }

    #[inline(always)]
    fn equal<C, S: Shape, const N: usize>(plan: Plan<S>, bytes: &[u8], values: [u64; N]) -> [T; N] {
        let mut sets = equal::<C, T, N>(bytes, values);
        for_few!(index in 0..N => { sets[index] = padded(plan, sets[index]) });
        sets
    }
}

impl PlayerSet for VectorSet {
    const NO_CELLS: Self = Self::EMPTY;

    #[inline(always)]
    fn has_cells(self) -> bool {
        !self.is_empty()
    }

    #[inline(always)]
    fn equal<C, S: Shape, const N: usize>(plan: Plan<S>, bytes: &[u8], values: [u64; N]) -> [Self; N] {
        assert!(bytes.len() == plan.geometry().cells * size_of::<C>());
        let mut sets = [Self::EMPTY; N];
        for_few!(index in 0..N => {
            sets[index] = Self::read(plan, #[inline(always)] |first| compare::<C>(vector(bytes, first * size_of::<C>()), bytes, first, values[index]));
        });
        sets
    }
}

/// Moves each cell from the bit with its number to its place in a bitboard. The two differ only under `stride`.
#[inline(always)]
pub fn padded<T: Set, S: Shape>(plan: Plan<S>, cells: T) -> T {
    if const { !Plan::<S>::HAS_PADDING } {
        return cells;
    }
    let ([_, _, count, length], mut set) = (plan.geometry().sides, T::EMPTY);
    each!(run in 0, count => { set |= (cells >> (run * length) & T::below(length)) << plan.bit(run * length) });
    set
}

/// Whether no byte is above `limit`. There are 16 or more.
#[inline(always)]
pub fn highest_is_at_most(bytes: &[u8], limit: u8) -> bool {
    let mut highest = vector(bytes, bytes.len() - 16);
    each!(index in 0, (bytes.len() - 1) / 16 => { highest = highest.max(vector(bytes, 16 * index)) });
    highest.max(u8x16::splat(limit)) == u8x16::splat(limit)
}

/// `loaded` is the first vector of the 16 cells from `first` on. Wider cells fill several, which are narrowed to one.
#[inline(always)]
fn compare<C>(loaded: u8x16, bytes: &[u8], first: usize, value: u64) -> u8x16 {
    if const { size_of::<C>() == 1 } {
        return loaded.simd_eq(u8x16::splat(value as u8));
    }
    let start = first * size_of::<C>();
    let (next, mut halves) = (vector(bytes, start + 16), [i16x8::ZERO; 2]);
    if const { size_of::<C>() == 2 } {
        let value = i16x8::splat(value as i16);
        halves = [cast::<_, i16x8>(loaded).simd_eq(value), cast::<_, i16x8>(next).simd_eq(value)];
    } else if const { size_of::<C>() == 4 } {
        // `splat` would stay a loop in a build for size.
        let value = i32x4::from_array([value as i32, value as i32, value as i32, value as i32]);
        let far = [vector(bytes, start + 32), vector(bytes, start + 48)];
        halves = [equal_quads([loaded, next], value), equal_quads(far, value)];
    } else {
        // Each cell is two lanes of 32 bits, and both must be equal.
        let value = cast([value; 2]);
        for_few!(half in 0..2 => {
            let at = start + 64 * half;
            let near = equal_quads([vector(bytes, at), vector(bytes, at + 16)], value);
            let far = equal_quads([vector(bytes, at + 32), vector(bytes, at + 48)], value);
            halves[half] = cast::<_, i16x8>(narrowed([near, far])).simd_eq(i16x8::splat(-1));
        });
    }
    narrowed(halves)
}

#[inline(always)]
fn equal_quads([near, far]: [u8x16; 2], value: i32x4) -> i16x8 {
    i16x8::from_i32x8_saturate(cast([
        cast::<_, i32x4>(near).simd_eq(value),
        cast::<_, i32x4>(far).simd_eq(value),
    ]))
}

#[inline(always)]
fn narrowed(halves: [i16x8; 2]) -> u8x16 {
    cast(i8x16::from_i16x16_saturate(cast(halves)))
}

/// A bit for each byte of `word` that equals `byte`, without vectors.
#[inline(always)]
fn equal_bytes(word: u64, byte: u8) -> u64 {
    const ONES: u64 = u64::MAX / 0xff;
    const LOW_SEVEN: u64 = ONES * 0x7f;
    // Adding 0x7f to a byte's low seven bits carries into its top bit unless they are all 0.
    let differences = word ^ (ONES * byte as u64);
    let tops = !(((differences & LOW_SEVEN) + LOW_SEVEN) | differences | LOW_SEVEN);
    // The product gathers the eight top bits in the highest byte.
    (tops >> 7).wrapping_mul(0x0102_0408_1020_4080) >> 56
}

#[inline(always)]
fn vector(bytes: &[u8], start: usize) -> u8x16 {
    to_lanes(load(bytes, start, 16))
}

#[inline(always)]
fn to_lanes(loaded: u128) -> u8x16 {
    u8x16::from_array(loaded.to_le_bytes())
}

/// `count` bytes from `start` on, which is 8 or 16, with zeros for any past the end.
#[inline(always)]
fn load(bytes: &[u8], start: usize, count: usize) -> u128 {
    let rest = if start < bytes.len() { &bytes[start..] } else { &[] };
    match (rest.first_chunk(), rest.split_first_chunk()) {
        (Some(whole), _) if count == 16 => u128::from_le_bytes(*whole),
        (_, Some((low, _))) if count == 8 => u64::from_le_bytes(*low) as u128,
        (_, Some((low, high))) => u64::from_le_bytes(*low) as u128 | (short(high) as u128) << 64,
        _ => short(rest) as u128,
    }
}

/// Fewer than 8 bytes. They are read from both ends, and the two reads may overlap.
#[inline(always)]
pub fn short(bytes: &[u8]) -> u64 {
    match *bytes {
        [a, b, c, d, ..] => {
            let high = u32::from_le_bytes(*bytes.last_chunk().unwrap_or(&[0; 4])) as u64;
            u32::from_le_bytes([a, b, c, d]) as u64 | high << (8 * (bytes.len() - 4))
        }
        [a, b, c] => u32::from_le_bytes([a, b, c, 0]) as u64,
        [a, b] => u16::from_le_bytes([a, b]) as u64,
        [a] => a as u64,
        [] => 0,
    }
}

#[cfg(test)]
mod tests {
    /// The other tests reach this function only on a target without vectors.
    #[test]
    fn bytes_are_compared_within_a_word() {
        for byte in 0..=255_u8 {
            for other in (0..=255).filter(|&other| other != byte) {
                let word = u64::from_le_bytes([byte, other, other, byte, byte, other, other, byte]);
                assert_eq!(super::equal_bytes(word, byte), 0b1001_1001);
            }
        }
    }
}
