//! The evaluation for five in a row on a 2D grid, by patterns.
//!
//! Each vacant cell knows, for each side and direction, the `pattern` that a stone there would make. Its four
//! patterns are its `kind`, which says what a stone there would threaten, and what the cell is worth. The `board`
//! keeps the sums of those move by move, and `moves` reads the threats off it. The `weights` are fitted to games.

mod board;
mod kind;
mod moves;
mod pattern;
#[doc(hidden)]
pub mod sample;
#[cfg(test)]
mod tests;
mod weights;

pub use board::{FiveBoard, FiveTables};
