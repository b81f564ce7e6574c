//! Boards of `char`s or integers, with their blank named.

use core::ops::RangeInclusive;

use wide::bytemuck::NoUninit;

/// A `char` or an integer.
pub trait Word: NoUninit + PartialOrd {
    /// The low 64 bits.
    fn __to_u64(self) -> u64;
    /// `==`, which on a generic type is a call in an unoptimised build.
    fn __equals(self, other: Self) -> bool;
}

macro_rules! words {
    ($($word:ty),*) => {$(
        impl Word for $word {
            #[inline(always)]
            fn __to_u64(self) -> u64 {
                self as u64
            }

            #[inline(always)]
            fn __equals(self, other: Self) -> bool {
                self == other
            }
        }
    )*};
}

words!(char, u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

/// What [`with_empty`](crate::with_empty) takes for a blank among cells of type `C`: a value, an inclusive range
/// or an array of values.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be the blank of a board of `{C}`",
    label = "give a `{C}`, an inclusive range of them such as `'1'..='9'`, or an array of them"
)]
pub trait Blank<C>: Clone {
    #[doc(hidden)]
    fn __matches(&self, cell: C) -> bool;

    /// The blank, if there is just one.
    #[doc(hidden)]
    fn __only(&self) -> Option<C>;
}

#[diagnostic::do_not_recommend]
impl<C: Word> Blank<C> for C {
    #[inline(always)]
    fn __matches(&self, cell: C) -> bool {
        cell.__equals(*self)
    }

    #[inline(always)]
    fn __only(&self) -> Option<C> {
        Some(*self)
    }
}

#[diagnostic::do_not_recommend]
impl<C: Word> Blank<C> for RangeInclusive<C> {
    #[inline(always)]
    fn __matches(&self, cell: C) -> bool {
        (*self.start() <= cell) & (cell <= *self.end())
    }

    #[inline(always)]
    fn __only(&self) -> Option<C> {
        None
    }
}

#[diagnostic::do_not_recommend]
impl<C: Word, const N: usize> Blank<C> for [C; N] {
    #[inline(always)]
    fn __matches(&self, cell: C) -> bool {
        self.iter().fold(false, |found, &blank| found | (cell == blank))
    }

    #[inline(always)]
    fn __only(&self) -> Option<C> {
        if let [only] = self[..] { Some(only) } else { None }
    }
}

/// A borrowed board of `char`s or integers, with its blank. [`with_empty`](crate::with_empty) makes one.
#[derive(Debug)]
pub struct WithEmpty<'a, B: ?Sized, E> {
    pub(crate) cells: &'a B,
    pub(crate) blank: E,
}

impl<B: ?Sized, E: Copy> Copy for WithEmpty<'_, B, E> {}

impl<B: ?Sized, E: Clone> Clone for WithEmpty<'_, B, E> {
    fn clone(&self) -> Self {
        Self { cells: self.cells, blank: self.blank.clone() }
    }
}
