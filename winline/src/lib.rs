//! Writes a fast and correct win check for any board game, at compile time.
//!
//! ```
//! use winline::{Outcome, WinCheck};
//!
//! #[derive(WinCheck)]
//! #[winline(empty = '.')]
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
//! | a plain array of `char`s or numbers | [`with_empty`], to name the blank |
//! | a size that only the running program knows | `Grid` |
//! | a cell type of your own | [`#[derive(BoardCell)]`](derive@BoardCell) |
//! | a map, a move list or packed bits | the `get` key, or [`Rules::on_fn`] |
//! | a game to play, undo and save, under rules that are chosen at run time | `GridGame` |
//! | a search, and no game state yet | [`Position`] |
//! | a board or moves from elsewhere | [`Position::from_board`] and [`Position::from_moves`] |
//! | a position, and want its value | `Solver` |
//! | a position, and want a computer's move or a hint | `Opponent` |
//!
#![doc = include_str!("../keys.md")]
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `std` (default) | `alloc`, and AVX2 for batches, chosen at run time |
//! | `alloc` | `Grid` and `GridGame`, and `Vec` and `Box` boards. Without it, no allocator is needed |
//! | `solver` | `Solver`, a perfect player for any rule set, and `Opponent`, one with levels |
//! | `minimax` | that crate as `winline::minimax`, its `Game` for [`Position`], and `OpenLinesEvaluator` |
//! | `rayon` | `Rules::par_outcomes` and `Rules::par_has_lines` |
//! | `serde` | `Serialize` and `Deserialize` for [`Outcome`], [`Side`], [`Position`], `Grid`, `GridGame` and `Level` |

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![warn(missing_docs, missing_debug_implementations)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

// Each module imports only from those above it.
#[macro_use]
mod loops;

mod mix;
mod outcome;
mod panics;

mod blank;
mod cell;
mod cell_set;
mod lengths;
#[doc(hidden)]
mod nested_cell;

#[doc(hidden)]
#[macro_use]
mod kernel;

pub mod bits;
mod variant;

mod read;

#[doc(hidden)]
#[macro_use]
mod query;
mod state;

mod answers;
#[macro_use]
mod queries;

mod board;
mod win_check;

mod batch;
pub mod renju;

mod game;

#[cfg(feature = "alloc")]
mod grid;

mod rules;

mod position;

#[cfg(feature = "solver")]
mod search;

#[cfg(feature = "solver")]
mod any_game;

#[cfg(feature = "solver")]
mod solver;

#[cfg(feature = "solver")]
mod opponent;

#[doc(hidden)]
#[path = "private/mod.rs"]
pub mod __private;
mod macros;

pub mod games;

mod ready_made;
pub mod view;

#[cfg(feature = "solver")]
pub use any_game::{AnyGame, AnyRules};
pub use blank::{Blank, WithEmpty};
pub use board::{Board, with_empty};
pub use cell::BoardCell;
pub use cell_set::{CellSet, CellSetIter};
pub use game::{BoardError, MoveError, ParseMovesError, ParsePositionError, SetupError};
#[cfg(feature = "alloc")]
pub use grid::{Grid, GridBuilder, GridError, GridGame, GridView};
pub use lengths::LengthError;
pub use macros::*;
#[cfg(feature = "minimax")]
pub use minimax;
#[cfg(feature = "solver")]
pub use opponent::{Advice, Level, Opponent, ParseLevelError, Reason};
pub use outcome::Outcome;
#[cfg(feature = "minimax")]
pub use position::OpenLinesEvaluator;
pub use position::Position;
pub use ready_made::{outcome_3x3, outcome_4x4, winner_3x3, winner_4x4};
pub use rules::{BoardView, FnView, Rules, Symmetry};
#[cfg(feature = "solver")]
pub use solver::{Solution, Solver, Stopped};
pub use state::Side;

pub use win_check::WinCheck;
#[cfg(feature = "alloc")]
#[doc(inline)]
pub use winline_geometry::GridDirection;
