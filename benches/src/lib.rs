//! What the benchmarks share: seeded boards, the baselines, and the timing.

pub mod baselines;
pub mod boards;
mod race;
mod unrolled;
pub mod workloads;

pub use race::{Heat, Race, data_file, profile, results_folder};
