//! Between the user's bitboards and the sets that the kernels take.

use core::fmt::Debug;
use core::hash::Hash;
use core::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use super::{Set, Shape};
use crate::CellSet;

/// An unsigned integer or a `CellSet`.
pub trait Bits:
    Copy
    + Debug
    + Default
    + Eq
    + Hash
    + Send
    + Sync
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    #[doc(hidden)]
    fn __to_set<T: Set>(self) -> T;
    #[doc(hidden)]
    fn __from_set<T: Set>(set: T) -> Self;
}

macro_rules! integer_bits {
    ($($integer:ty),*) => {$(
        impl Bits for $integer {
            #[inline(always)]
            fn __to_set<T: Set>(self) -> T {
                T::from_slice(widen::<2>(self.into()).words())
            }

            #[inline(always)]
            fn __from_set<T: Set>(set: T) -> Self {
                join_words(set.as_slice()) as Self
            }
        }
    )*};
}

integer_bits!(u8, u16, u32, u64, u128);

impl<const W: usize> Bits for CellSet<W> {
    #[inline(always)]
    fn __to_set<T: Set>(self) -> T {
        T::from_slice(self.words())
    }

    #[inline(always)]
    fn __from_set<T: Set>(set: T) -> Self {
        Self::from_slice(set.as_slice())
    }
}

#[inline(always)]
pub const fn widen<const W: usize>(bits: u128) -> CellSet<W> {
    CellSet::from_slice(&[bits as u64, (bits >> 64) as u64])
}

#[inline(always)]
pub const fn narrow<const W: usize>(set: CellSet<W>) -> u128 {
    join_words(set.words())
}

#[inline(always)]
const fn join_words(words: &[u64]) -> u128 {
    let high = if words.len() > 1 { words[1] } else { 0 };
    (high as u128) << 64 | words[0] as u128
}

/// Passes `bits` on, and in a debug build checks that each is a cell.
#[inline(always)]
#[track_caller]
pub const fn on_board<S: Shape, const W: usize>(bits: CellSet<W>) -> CellSet<W> {
    debug_assert!(
        bits.is_subset(CellSet::from_slice(S::LAYOUT.board)),
        "the bitboard has a bit set that is off the board"
    );
    bits
}
