//! What the benchmarks share: seeded boards, the baselines, and the table of ratios.

pub mod baselines;
pub mod boards;
mod race;

pub use race::{Race, results_folder};
