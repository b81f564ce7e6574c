//! What emitted code calls. No part of it is public API.
//!
//! | File | Job |
//! |---|---|
//! | `answer` | what a `#[winner]` function returns |
//! | `probe` | questions about the user's types, for precise errors |

mod answer;
mod probe;

pub use core::clone::Clone;
pub use core::cmp::PartialEq;
pub use core::fmt::Debug;
pub use core::marker::Copy;
pub use core::mem::align_of;
pub use core::option::Option::{self, None, Some};
pub use core::panic;
pub use core::primitive::{bool, usize};

pub use answer::{Answer, with_mark};
pub use probe::{Facts, Otherwise, Probe, count};

use crate::BoardCell;
pub use crate::base::lengths::Lengths;
use crate::base::lengths::Needs;
pub use crate::board::read::{ByTrait, Depth, Source, Storage, from_getter, read_as};
pub use crate::check::rules::{ConstChecks, Playable};
pub use crate::kernel::{Plan, Planned, Shape, WithStrategy};

#[cfg(feature = "solver")]
#[doc(hidden)]
pub use crate::engine::search::lookahead::five::sample as fitting;

pub type StaticLines = &'static [&'static [usize]];

pub type MarkOf<B, N> = <ByTrait as crate::board::read::Legend<<B as Storage<N>>::__Cell>>::Mark;

/// Passes a type on, unless computing `CHECK` failed. Then nothing that uses the type adds an error.
pub trait Gate<const CHECK: bool> {
    type Open: ?Sized;
}

impl<T: ?Sized> Gate<true> for T {
    type Open = T;
}

/// A constant cannot drop a value. Unlike `mem::forget`, this draws no lint if the value has nothing to drop.
pub const fn forget<T>(value: T) {
    core::mem::forget(value);
}

/// A value for an item that has already failed to compile.
pub const fn stub<T>() -> T {
    unreachable!()
}

/// Why a board with these lengths cannot have the shape `S`.
pub const fn misfit<S: Shape>(lengths: Lengths) -> Option<winline_geometry::Message> {
    Needs::of(S::GEOMETRY, S::PLAN.list()).refusal(&lengths)
}

// `BoardCell` requires `Clone` and `PartialEq` of its mark. These functions use that, and do not ask again, so the
// compiler reports a mark that lacks either only once.

#[inline(always)]
pub fn clone_mark<C: BoardCell>(mark: &C::Mark) -> C::Mark {
    mark.clone()
}

#[inline(always)]
pub fn marks_are_equal<C: BoardCell>(ours: &C::Mark, theirs: &C::Mark) -> bool {
    *ours == *theirs
}

pub fn count_marks<C: BoardCell>(marks: &[C::Mark]) -> usize {
    crate::board::cell::count_distinct(marks)
}

/// Every name that a block of emitted code uses. Importing them shadows any that the user has redefined.
pub mod scope {
    pub use core::option::Option::{self, None, Some};
    pub use core::primitive::{bool, u64, usize};
    pub use core::result::Result::{Err, Ok};

    pub use winline_geometry::{
        Choice, Culprit, Flags, Geometry, GridDirection, List, Placed, Spec, Strategy,
    };

    pub use super::StaticLines;
    pub use crate::CellSet;
    pub use crate::check::rules::{Playable, Select, Selected, integer_bits};
    pub use crate::kernel::{Hits, InPlace, LineTable, Planned, Shape, Tables};

    // A local may shadow a function but not a constant, so these hide the user's constants.
    pub fn bits() {}
    pub fn cells() {}
    pub fn fault() {}
    pub fn first() {}
    pub fn geometry() {}
    pub fn hits() {}
    pub fn lines() {}
    pub fn mine() {}
    pub fn occupied() {}
    pub fn pivot() {}
    pub fn spec() {}
}
