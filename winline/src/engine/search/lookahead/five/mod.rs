//! The evaluation for five in a row on a 2D grid, by patterns.
//!
//! Each vacant cell knows, for each side and direction, the `pattern` that a stone there would make. Its four
//! patterns are its `kind`, which says what a stone there would threaten, and gives the cell some qualities. The
//! `board` keeps the sums of those move by move, the `network` makes a worth of the sums, and `moves` reads the threats
//! and the candidates off the board. The `weights` are fitted to games.

mod board;
mod kind;
mod moves;
mod nearness;
mod network;
mod pattern;
#[doc(hidden)]
pub mod sample;
mod spot;
#[cfg(test)]
mod tests;
mod weights;

pub use board::{FiveBoard, FiveTables};
