//! Reads the user's own board, however it is kept.

mod access;
mod containers;
mod lengths;
mod players;
mod reader;
mod run_time_fit;
mod stored;

pub use access::{Access, Contained, FromFn};
pub use containers::{ByTrait, Container, Depth, Storage};
pub use lengths::{Lengths, misfit};
pub use stored::{Stored, from_getter, stored};
