//! Writes the code. It has no `unsafe`, no `#[allow]` and no `cfg`.

mod board;
mod cell;
mod chain;
mod fit;
mod gate;
mod items;
mod literals;
mod shape;
mod source;
pub mod stub;
mod tokens;

pub use cell::board_cell;
pub use items::{rules, win_check, winner};
pub use tokens::as_derived;
