//! Writes a fast and correct win check for any board game, at compile time.
//!
//! ```
//! use winline::{Outcome, WinCheck};
//!
//! #[derive(WinCheck)]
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
//! | a size that only the running program knows | `Grid` |
//! | a cell type of your own | [`#[derive(BoardCell)]`](derive@BoardCell) |
//! | a map, a move list or packed bits | the `get` key, or [`Rules::on_fn`] |
//! | a search, and no game state yet | [`Position`], and [`renju`] for Black's fouls |
//! | a position, and want its value | `Solver` |
//!
#![doc = include_str!("../keys.md")]
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `std` (default) | `alloc`, and AVX2 for batches, chosen at run time |
//! | `alloc` | `Grid`, and `Vec` and `Box` boards. Without it, no allocator is needed |
//! | `solver` | `Solver`, a perfect player for any rule set |
//! | `minimax` | `minimax::Game` for [`Position`], and `OpenLinesEvaluator` |
//! | `rayon` | `Rules::par_outcomes` and `Rules::par_has_lines` |
//! | `serde` | `Serialize` and `Deserialize` for [`Outcome`], [`Side`] and [`Position`] |

#![no_std]
#![warn(missing_docs, missing_debug_implementations)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

// Each module imports only from those above it.
#[macro_use]
mod hints;

mod outcome;
mod panics;

mod cell;
mod cell_set;

pub mod bits;

#[doc(hidden)]
#[macro_use]
mod kernel;

#[doc(hidden)]
mod query;
mod state;

#[doc(hidden)]
mod storage;

mod board;
mod win_check;

mod batch;
#[cfg(feature = "alloc")]
mod grid;
pub mod renju;

mod rules;

mod position;

#[cfg(feature = "solver")]
mod solver;

#[doc(hidden)]
#[path = "private/mod.rs"]
pub mod __private;
mod macros;

pub mod games;

mod ready_made;

pub use board::Board;
pub use cell::BoardCell;
pub use cell_set::{CellSet, CellSetIter};
#[cfg(feature = "alloc")]
pub use grid::{Grid, GridBuilder, GridError, GridView};
pub use macros::*;
pub use outcome::Outcome;
#[cfg(feature = "minimax")]
pub use position::OpenLinesEvaluator;
pub use position::{MoveError, ParsePositionError, Position, SetupError};
pub use ready_made::{outcome_3x3, outcome_4x4, winner_3x3, winner_4x4};
pub use rules::{BoardView, FnView, Rules, Symmetry};
#[cfg(feature = "solver")]
pub use solver::{Solution, Solver, Stopped};
pub use state::Side;

pub use win_check::WinCheck;
#[cfg(feature = "alloc")]
#[doc(inline)]
pub use winline_geometry::GridDirection;
