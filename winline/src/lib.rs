//! Writes the fastest correct win check for any board game, at compile time.
//!
//! ```
//! use winline::{Outcome, WinCheck};
//!
//! #[derive(WinCheck)]
//! #[winline(size = 3)]
//! struct Game([[char; 3]; 3]);
//!
//! let game = Game([['X', 'O', '.'], ['O', 'X', '.'], ['.', '.', 'X']]);
//! assert_eq!(game.outcome(), Outcome::Win('X'));
//! assert_eq!(game.winning_line(), Some(&[0, 4, 8][..]));
//! ```
//!
//! | You have | Use |
//! |---|---|
//! | a game struct | [`#[derive(WinCheck)]`](derive@WinCheck), then the [queries](trait@WinCheck) |
//! | a board, and want one function | [`#[winner]`](macro@winner), or the ready-made [`winner_3x3`] and [`winner_4x4`] |
//! | a bitboard, or many boards at once | [`#[derive(Rules)]`](derive@Rules), or a rule set from [`games`] |
//! | a search, and no game state yet | [`Position`] |
//!
#![doc = include_str!("../keys.md")]
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `std` (default) | `Vec` and `Box` boards, and AVX2 for batches, chosen at run time. Without it, no allocator is needed |
//! | `minimax` | `minimax::Game` for [`Position`], and `OpenLinesEvaluator` |
//! | `rayon` | `Rules::par_outcomes` and `Rules::par_has_lines` |
//! | `serde` | `Serialize` and `Deserialize` for [`Outcome`], [`Side`] and [`Position`] |

#![no_std]
#![warn(missing_docs, missing_debug_implementations)]

#[cfg(feature = "std")]
extern crate std;

#[macro_use]
mod hints;

mod batch;
mod board;
mod cell;
mod cell_set;
pub mod games;
#[doc(hidden)]
mod kernel;
mod macros;
mod outcome;
mod position;
#[doc(hidden)]
mod query;
mod ready_made;
mod rules;
#[doc(hidden)]
mod storage;
mod win_check;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;

pub use board::{Board, BoardView};
pub use cell::BoardCell;
pub use cell_set::{CellSet, CellSetIter};
pub use macros::*;
pub use outcome::Outcome;
#[cfg(feature = "minimax")]
pub use position::OpenLinesEvaluator;
pub use position::{MoveError, ParsePositionError, Position, Side};
pub use ready_made::{outcome_3x3, outcome_4x4, winner_3x3, winner_4x4};
pub use rules::Rules;
pub use win_check::WinCheck;
