//! What emitted code calls. No part of it is public API.

pub use core::clone::Clone;
pub use core::cmp::PartialEq;
pub use core::option::Option::Some;
pub use core::panic;
pub use core::primitive::{bool, u128, usize};

pub use crate::kernel::{Lines, Shape, Tag, narrow, on_board, threat_bits, widen};
pub use crate::query::{Answer, Source};
pub use crate::storage::{ByTrait, Depth, Lengths, NoContainer, Probe, Storage};
pub use crate::storage::{depth, misfit, missing_chain, stored};

/// Every name that a shape's block uses. Importing them shadows any that the user has redefined.
pub mod scope {
    pub use core::option::Option::{self, None, Some};
    pub use core::primitive::{bool, isize, u8, u16, u32, u64, u128, usize};

    pub use crate::CellSet;
    pub use crate::kernel::{ChainUse, Direction, Gather, Gravity, Layout, Shape};
    pub use crate::kernel::{decode_cells, has_any_line, has_listed_line, pairs, set_pairs, split_lines};
    pub use crate::query::Source;

    // A local may shadow a function but not a constant, so these hide the user's constants.
    pub fn bits() {}
    pub fn board() {}
    pub fn cell() {}
    pub fn mine() {}
    pub fn occupied() {}
    pub fn word() {}
}
