//! What emitted code calls. No part of it is public API.

pub use core::clone::Clone;
pub use core::cmp::PartialEq;
pub use core::option::Option::Some;
pub use core::panic;
pub use core::primitive::{bool, u128, usize};

pub use crate::kernel::{Lines, Shape, Tag, narrow, on_board, threat_bits, widen};
pub use crate::query::{Answer, Source};
pub use crate::storage::{ByTrait, Depth, Lengths, Otherwise, Probe, Storage};
pub use crate::storage::{depth, misfit, missing_chain, stored};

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

/// Every name that a shape's block uses. Importing them shadows any that the user has redefined.
pub mod scope {
    pub use core::option::Option::{self, None, Some};
    pub use core::primitive::{bool, isize, u8, u16, u32, u64, u128, usize};

    pub use crate::CellSet;
    pub use crate::hints::select;
    pub use crate::kernel::{ChainUse, Direction, Gather, Gravity, Layout, Shape};
    pub use crate::kernel::{
        decode_cells, has_any_line, has_listed_line, pairs, pairs_below, set_pairs, split_lines,
    };
    pub use crate::position::{Compact, Large};
    pub use crate::query::Source;

    // A local may shadow a function but not a constant, so these hide the user's constants.
    pub fn any() {}
    pub fn bits() {}
    pub fn board() {}
    pub fn cell() {}
    pub fn lines() {}
    pub fn mine() {}
    pub fn occupied() {}
    pub fn pivot() {}
    pub fn won() {}
    pub fn word() {}
}
