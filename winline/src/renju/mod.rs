//! Black's forbidden moves in Renju.
//!
//! The board is any [`WinCheck`](trait@WinCheck) on a 2D grid with five in a row in all four directions,
//! `exact` or not, and without `wrap` or `lines`; any other fails to build. Every filled cell that is not
//! Black's is White's. So `Position<Gomoku>` and [`foul`] together are Renju.
//!
//! ```
//! use winline::renju::{self, Foul};
//! use winline::{Rules, games::Gomoku};
//!
//! let mut board = [['.'; 15]; 15];
//! for (row, col) in [(6, 7), (8, 7), (7, 6), (7, 8)] {
//!     board[row][col] = 'X';
//! }
//! let centre = Gomoku::cell_at(7, 7);
//! assert_eq!(renju::foul(&Gomoku::on(&board), &'X', centre), Some(Foul::DoubleThree));
//! assert!(renju::fouls(&Gomoku::on(&board), &'X').eq([(centre, Foul::DoubleThree)]));
//! ```

mod referee;
mod stretch;

use core::fmt;

use referee::Referee;

use crate::WinCheck;
use crate::panics::cell_out_of_range;

/// Why Black may not play on a cell: the first of these that applies.
///
/// Only lines through the move count, and a move that makes exactly five is never a foul.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two fours, which may share a line, as in `X.X*X.X`.
    ///
    /// A four is four stones that one more makes exactly five. A straight four, which has two such cells, is one four.
    DoubleFour,
    /// Two threes.
    ///
    /// A three is three stones that one more makes a straight four, by a move that makes no five and is itself no foul.
    DoubleThree,
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double four",
            Self::DoubleThree => "double three",
        })
    }
}

/// Why Black may not play on `cell`, if so. A taken cell is no foul.
///
/// # Panics
///
/// If `cell` is not below [`CELLS`](WinCheck::CELLS).
#[must_use]
#[track_caller]
pub fn foul<G: WinCheck + ?Sized>(board: &G, black: &G::Mark, cell: usize) -> Option<Foul> {
    if cell >= G::CELLS {
        cell_out_of_range(cell, G::CELLS);
    }
    Referee::new(G::__shape(), board.__source(), black).foul(cell)
}

/// Each cell on which Black may not play, ascending, with the reason.
#[track_caller]
pub fn fouls<G: WinCheck + ?Sized>(
    board: &G,
    black: &G::Mark,
) -> impl Iterator<Item = (usize, Foul)> + Clone + use<G> {
    let mut referee = Referee::new(G::__shape(), board.__source(), black);
    referee.suspects().filter_map(move |cell| Some((cell, referee.foul(cell)?)))
}
