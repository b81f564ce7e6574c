//! What users call to check a board.
//!
//! | File | Job |
//! |---|---|
//! | `queries`, `answers` | the one table of queries, and the function behind each |
//! | `win_check`, `view` | the traits `WinCheck` and `View` |
//! | `grid_view`, `game_view` | the queries of a `Grid` and of a `GridGame` |
//! | `renju` | the fouls on a user's board |
//! | `batch` | many boards in one call |
//! | `rules` | rule sets, with their views and bitboards |

#[macro_use]
mod queries;

mod answers;
mod batch;
#[cfg(feature = "alloc")]
mod game_view;
#[cfg(feature = "alloc")]
pub mod grid_view;
pub mod renju;
pub mod rules;
pub mod view;
pub mod win_check;
