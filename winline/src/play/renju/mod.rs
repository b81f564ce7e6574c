//! Black's fouls under Renju: what a `foul` is, the `stretch` of a line round a move, and the `referee` that judges it.

mod foul;
mod referee;
mod stretch;

pub use foul::Foul;
pub use referee::Referee;
