//! The slow and obvious way to answer every query. It shares no code with winline.

mod geometry;
mod keys;
mod patterns;
mod play;
mod queries;
pub mod renju;
mod solve;
mod symmetry;

pub use geometry::{Game, Line};
pub use play::Match;
pub use queries::{Answers, Cell, MarkAnswers, Verdict};
pub use solve::{Minimax, has_forcing_win};
