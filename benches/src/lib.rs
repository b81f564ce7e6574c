//! What the benchmarks share: seeded boards, the baselines, and the timing.

pub mod baselines;
pub mod boards;
pub mod gomocup;
pub mod matches;
pub mod matrix;
mod race;

pub use race::{Heat, Race, data_file, profile, results_folder};
