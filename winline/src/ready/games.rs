//! Rule sets for well-known games. All are stored row by row, top first, with no `stride`.
//!
//! ```
//! use winline::{Position, games::ConnectFour};
//!
//! let mut position = Position::<ConnectFour>::new();
//! position.play_column(3)?;
//! assert_eq!(position.moves().count(), 7);
//! # Ok::<(), winline::MoveError>(())
//! ```

use crate::Rules;

/// Three in a row on 3×3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Rules)]
#[winline(size = 3, crate = crate)]
pub struct TicTacToe;

/// Four in a row on 4×4.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Rules)]
#[winline(size = 4, crate = crate)]
pub struct TicTacToe4x4;

/// Four in a row on 6 rows and 7 columns, with falling pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Rules)]
#[winline(rows = 6, cols = 7, in_a_row = 4, gravity, crate = crate)]
pub struct ConnectFour;

/// Five or more in a row on 15×15.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Rules)]
#[winline(size = 15, in_a_row = 5, crate = crate)]
pub struct Gomoku;

/// Exactly five in a row on 15×15.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Rules)]
#[winline(size = 15, in_a_row = 5, exact, crate = crate)]
pub struct StandardGomoku;

/// Exactly five in a row on 15×15, unless the other player holds the cells at both ends, as at Gomocup.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Rules)]
#[winline(size = 15, in_a_row = 5, exact, caro, crate = crate)]
pub struct Caro;

/// Five in a row on 15×15, where Black, who is X, needs exactly five and may not [foul](crate::renju::Foul).
///
/// Opening rules are the caller's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Rules)]
#[winline(size = 15, in_a_row = 5, renju, crate = crate)]
pub struct Renju;

/// Four in a row on 4×4×4.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Rules)]
#[winline(dims = [4, 4, 4], crate = crate)]
pub struct Qubic;
