//! Bitboards of any width, for code that is generic over a rule set.
//!
//! The trait is kept out of the crate's root, so that `use winline::*` adds no methods to integers.

use core::fmt::Debug;
use core::hash::Hash;
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};
use core::ops::{Shl, ShlAssign, Shr, ShrAssign};

use crate::CellSet;
use crate::base::Private;
use crate::base::panics::{cell_out_of_range, check_on_board};
use crate::kernel::{Set, Shape};

/// An unsigned integer or a [`CellSet`]: whatever a rule set's [`Bits`](crate::Rules::Bits) is. It is sealed.
///
/// ```
/// use winline::{Rules, bits::Bits, games::{Gomoku, TicTacToe}};
///
/// fn first_line<R: Rules>() -> R::Bits {
///     R::LINES[0].iter().fold(R::Bits::EMPTY, |bits, &cell| bits | R::Bits::single(R::bit(cell)))
/// }
///
/// assert_eq!(first_line::<TicTacToe>(), 0b111);
/// assert!(first_line::<Gomoku>().iter().eq(0..5));
/// ```
pub trait Bits:
    Copy
    + Debug
    + Default
    + Ord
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
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
    + ShlAssign<usize>
    + ShrAssign<usize>
{
    /// No bit is set.
    const EMPTY: Self;

    /// Only `bit` is set.
    ///
    /// # Panics
    ///
    /// If the type has no such bit.
    #[must_use]
    #[track_caller]
    fn single(bit: usize) -> Self;

    /// Whether `bit` is set.
    #[must_use]
    fn contains(&self, bit: usize) -> bool;

    /// How many bits are set.
    #[must_use]
    fn len(&self) -> usize;

    /// Whether no bit is set.
    #[must_use]
    fn is_empty(&self) -> bool;

    /// The set bits, ascending.
    fn iter(&self) -> impl ExactSizeIterator<Item = usize> + FusedIterator + Clone + use<Self>;

    /// Shows the bits as words, the lowest first.
    #[doc(hidden)]
    fn __with_words<T>(bits: Self, read: impl FnOnce(&[u64]) -> T, _: Private) -> T;

    #[doc(hidden)]
    fn __from_words(words: &[u64], _: Private) -> Self;
}

macro_rules! integer_bits {
    ($($integer:ty),*) => {$(
        impl Bits for $integer {
            const EMPTY: Self = 0;

            #[inline(always)]
            fn __with_words<T>(bits: Self, read: impl FnOnce(&[u64]) -> T, _: Private) -> T {
                read(CellSet::<2>::from_integer(bits.into()).words())
            }

            #[inline(always)]
            fn __from_words(words: &[u64], _: Private) -> Self {
                CellSet::<2>::from_slice(words).to_integer() as Self
            }

            #[inline(always)]
            fn single(bit: usize) -> Self {
                if bit >= Self::BITS as usize {
                    cell_out_of_range(bit, Self::BITS as usize);
                }
                1 << bit
            }

            #[inline(always)]
            fn contains(&self, bit: usize) -> bool {
                bit < Self::BITS as usize && *self >> bit & 1 == 1
            }

            #[inline(always)]
            fn len(&self) -> usize {
                self.count_ones() as usize
            }

            #[inline(always)]
            fn is_empty(&self) -> bool {
                *self == 0
            }

            #[inline(always)]
            fn iter(&self) -> impl ExactSizeIterator<Item = usize> + FusedIterator + Clone + use<> {
                CellSet::<{ <$integer>::BITS.div_ceil(64) as usize }>::from_integer((*self).into()).iter()
            }
        }
    )*};
}

integer_bits!(u8, u16, u32, u64, u128);

impl<const WORDS: usize> Bits for CellSet<WORDS> {
    const EMPTY: Self = Self::EMPTY;

    #[inline(always)]
    fn __with_words<T>(bits: Self, read: impl FnOnce(&[u64]) -> T, _: Private) -> T {
        read(bits.words())
    }

    #[inline(always)]
    fn __from_words(words: &[u64], _: Private) -> Self {
        Self::from_slice(words)
    }

    #[inline(always)]
    fn single(bit: usize) -> Self {
        Self::EMPTY.with(bit)
    }

    #[inline(always)]
    fn contains(&self, bit: usize) -> bool {
        self.contains(bit)
    }

    #[inline(always)]
    fn len(&self) -> usize {
        self.len()
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.is_empty()
    }

    #[inline(always)]
    fn iter(&self) -> impl ExactSizeIterator<Item = usize> + FusedIterator + Clone + use<WORDS> {
        self.iter()
    }
}

#[inline(always)]
pub(crate) fn to_set<T: Set>(bits: impl Bits) -> T {
    Bits::__with_words(bits, T::from_slice, Private(()))
}

#[inline(always)]
pub(crate) fn from_set<B: Bits>(set: impl Set) -> B {
    B::__from_words(set.as_slice(), Private(()))
}

/// The bits that are cells of the shape `S`. In a debug build, any other bit is a panic.
#[inline(always)]
#[track_caller]
pub(crate) fn on_board<S: Shape>(bits: impl Bits) -> S::Set {
    let set: S::Set = to_set(bits);
    check_on_board(set.as_slice(), S::PLAN.board());
    set & Set::from_slice(S::PLAN.board())
}
