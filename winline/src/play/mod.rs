//! The rules of play, and games under rules that are chosen at run time.
//!
//! | File | Job |
//! |---|---|
//! | `state` | both sides' pieces |
//! | `renju` | Black's fouls |
//! | `game` | legal moves, set-ups and text, for both kinds of game |
//! | `grid` | `Grid` and `GridGame`, and their stored forms |

pub mod game;
#[cfg(feature = "alloc")]
pub mod grid;
pub mod renju;
pub mod state;
