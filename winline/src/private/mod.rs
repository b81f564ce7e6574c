//! What emitted code calls. No part of it is public API.

mod lengths;
mod probe;
mod warnings;

pub use core::clone::Clone;
pub use core::cmp::PartialEq;
pub use core::marker::Copy;
pub use core::mem::discriminant;
pub use core::option::Option::{self, None, Some};
pub use core::panic;
pub use core::primitive::{bool, usize};

pub use lengths::{Written, expected_lengths};
pub use probe::{Facts, Otherwise, Probe, depth};
pub use warnings::{Blank, Warning};

use crate::BoardCell;
use crate::hints::apart;
pub use crate::hints::select;
pub use crate::kernel::Constant;
pub use crate::query::{Answer, Chained, Source, with_mark};
pub use crate::rules::{Bitboard, Playable};
pub use crate::storage::{ByTrait, Depth, Lengths, Storage, from_getter, misfit, stored};

pub type Lines = &'static [&'static [usize]];

/// Passes a type on, unless computing `CHECK` failed. Then nothing that uses the type adds an error.
pub trait Gate<const CHECK: bool> {
    type Open: ?Sized;
}

impl<T: ?Sized> Gate<true> for T {
    type Open = T;
}

/// A value for an item that has already failed to compile.
pub const fn stub<T>() -> T {
    unreachable!()
}

// These two lean on the trait's bounds, so that a mark without them is reported once.

#[inline(always)]
pub fn clone_mark<C: BoardCell>(mark: &C::Mark) -> C::Mark {
    mark.clone()
}

#[inline(always)]
pub fn marks_are_equal<C: BoardCell>(ours: &C::Mark, theirs: &C::Mark) -> bool {
    apart(ours, theirs, PartialEq::eq)
}

/// Every name that a block of emitted code uses. Importing them shadows any that the user has redefined.
pub mod scope {
    pub use core::option::Option::{self, None, Some};
    pub use core::primitive::{u64, usize};
    pub use core::result::Result::{Err, Ok};

    pub use winline_geometry::{Chain, Culprit, Geometry, GridDirection, List, Spec};

    pub use crate::CellSet;
    pub use crate::hints::select;
    pub use crate::kernel::{
        AnyWidth, Constant, LineTable, OneWidth, most_table_words, table_array, table_words,
    };
    pub use crate::query::{Chained, Source, mark_of};
    pub use crate::rules::{Playable, Select, Selected};

    // A local may shadow a function but not a constant, so these hide the user's constants.
    pub fn bits() {}
    pub fn board() {}
    pub fn fault() {}
    pub fn geometry() {}
    pub fn lines() {}
    pub fn mine() {}
    pub fn occupied() {}
    pub fn pivot() {}
    pub fn winner() {}
    pub fn won() {}
}
