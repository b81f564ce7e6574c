//! Reads the user's own board, however it is stored.

mod columns;
mod containers;
mod lengths;
mod message;
mod pack;
mod players;
mod probe;
mod reader;
mod run_time_fit;
mod stored;

pub use containers::{ByTrait, Depth, Storage};
pub use lengths::{Lengths, misfit, missing_chain};
pub(crate) use pack::pack_word;
pub use probe::{Otherwise, Probe, depth};
pub(crate) use run_time_fit::cell_out_of_range;
pub use stored::stored;
