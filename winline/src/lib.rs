//! Writes a fast and correct win check for any board game, at compile time.
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | none | [checks](guide::boards) for any shape, [bitboards and batches](guide::engines), and [`Position`] |
//! | `std` (default) | `alloc`, and AVX2 for batches, chosen at run time |
//! | `alloc` | [`Grid` and `GridGame`](guide::games), and `Vec` and `Box` boards. Without it, no allocator is needed |
//! | `solver` | [`Solver`](guide::solver), a perfect player for any rules, and [`Opponent`](guide::opponent), one with levels |
//! | `minimax` | [that crate](guide::engines#with-the-minimax-crate) as `winline::minimax`, for [`Position`] |
//! | `rayon` | [batches](guide::engines#batches) on several threads |
//! | `serde` | [stored forms](guide::games#saving-a-game) for games, grids, outcomes, sides and levels |
//!
//! The [guide] is the manual, and has every [key](guide::keys) of the macros.
//!
//! # Example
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
//! | a board, and want a computer's move | [`WinCheck::turn_of`] |
//! | a position, and want its value | `Solver` |
//! | a position, and want a computer's move or a hint | `Opponent` |

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![warn(missing_docs, missing_debug_implementations)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

// Each folder imports only from those above it.
#[macro_use]
mod base;

#[doc(hidden)]
#[macro_use]
mod kernel;

mod board;

mod query;

mod play;

mod check;

mod position;

#[cfg(feature = "solver")]
mod engine;

#[doc(hidden)]
#[path = "private/mod.rs"]
pub mod __private;

mod ready;

// The pages' examples need features, so the `winline-tests` package runs them.
#[cfg(all(doc, not(doctest)))]
pub mod guide;

pub use base::cell_set::{CellSet, CellSetIter};
pub use base::lengths::LengthError;
pub use base::outcome::Outcome;
pub use base::side::Side;
pub use board::any_board::{Board, with_empty};
pub use board::blank::{Blank, WithEmpty};
pub use board::cell::BoardCell;
#[cfg(feature = "alloc")]
pub use check::grid_view::GridView;
pub use check::rules::{BoardView, FnView, Rules, Symmetry};
pub use check::win_check::WinCheck;
pub use check::{renju, view};
#[cfg(feature = "solver")]
pub use engine::{
    any_game::{AnyGame, AnyRules},
    opponent::{Advice, Level, Opponent, ParseLevelError, Reason},
    solver::{Solution, Solver, Stopped},
};
pub use kernel::bits;
#[cfg(feature = "minimax")]
pub use minimax;
pub use play::game::{BoardError, MoveError, ParseMovesError, ParsePositionError, SetupError};
#[cfg(feature = "alloc")]
pub use play::grid::{Grid, GridBuilder, GridError, GridGame};
#[cfg(feature = "minimax")]
pub use position::OpenLinesEvaluator;
pub use position::Position;
pub use ready::checkers::{outcome_3x3, outcome_4x4, winner_3x3, winner_4x4};
pub use ready::games;
pub use ready::macros::*;
#[cfg(feature = "alloc")]
#[doc(inline)]
pub use winline_geometry::GridDirection;
