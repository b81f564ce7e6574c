use core::error::Error;
use core::fmt;

use crate::LengthError;

/// Why [`from_board`](crate::Position::from_board) or [`turn_of`](crate::WinCheck::turn_of) refused a board.
///
/// The fields are indices into your board, from 0 at the top left. The messages, like all that people read, count from 1.
/// A board that is not 2D is taken in rows of its last axis, as in a position's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BoardError {
    /// A slice or `Vec` in the board has the wrong length.
    Length(LengthError),
    /// The board is on a `Grid` with other sides than the rules'.
    OtherSides,
    /// The board's keys give it another winning length than the rules have, or a rule that they lack.
    OtherRules,
    /// The two marks are equal, or one of them is a blank or cannot win on this board.
    NotTwoPlayers,
    /// A cell has a third player's mark or, in `from_board`, is nobody's.
    OtherMark {
        /// Its row.
        row: usize,
        /// Its column.
        col: usize,
    },
    /// Under `gravity`, a piece has a vacant cell below it.
    Floating {
        /// Its row.
        row: usize,
        /// Its column.
        col: usize,
    },
    /// Under `gravity`, the pieces hang from the top.
    UpsideDown {
        /// The row of a piece with a vacant cell below it.
        row: usize,
        /// Its column.
        col: usize,
    },
    /// The first player has neither as many pieces as the second nor one more.
    PieceCount {
        /// The first player's pieces.
        first: usize,
        /// The second player's pieces.
        second: usize,
    },
    /// Both players have a line.
    TwoWinners,
    /// A line was complete before the last move.
    PlayAfterWin {
        /// The row of one of its cells.
        row: usize,
        /// That cell's column.
        col: usize,
    },
    /// No order of legal moves leads to the board.
    Unreachable,
    /// After some short tries, the search for an order of the moves took 100,000 steps without an answer. Under `gravity` it has no such limit
    /// up to the size of Connect Four.
    Undecided,
    /// A cell is filled but nobody's, and the rules have `gravity`.
    WallUnderGravity {
        /// Its row.
        row: usize,
        /// Its column.
        col: usize,
    },
    /// Under `renju`, Black has six in a row, which no legal move can have made.
    Overline {
        /// The row of one of those stones.
        row: usize,
        /// That stone's column.
        col: usize,
    },
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Length(error) => error.fmt(f),
            Self::OtherSides => f.write_str("the board's sides are not those of the game's rules"),
            Self::OtherRules => f.write_str(OTHER_RULES),
            Self::NotTwoPlayers => f.write_str(
                "the first player and the second need two different marks that can win on this board",
            ),
            Self::OtherMark { row, col } => write!(
                f,
                "the cell in {} is filled, but is neither the first player's nor the second's",
                Place(row, col)
            ),
            Self::Floating { row, col } => write!(f, "the piece in {} has nothing below it", Place(row, col)),
            Self::UpsideDown { row, col } => write!(
                f,
                "the piece in {} has nothing below it; the board looks upside down, since its first row is the top",
                Place(row, col)
            ),
            Self::PieceCount { first, second } => write!(
                f,
                "the first player has {first} of the pieces and the second has {second}, but they take turns"
            ),
            Self::TwoWinners => f.write_str("both players have a line"),
            Self::PlayAfterWin { row, col } => {
                write!(f, "play went on after a line was complete; there is one through {}", Place(row, col))
            }
            Self::Unreachable => {
                f.write_str("no game leads to this board: its pieces cannot have been played in turn")
            }
            Self::Undecided => {
                f.write_str("no game that leads to this board was found within the limit of 100,000 steps")
            }
            Self::WallUnderGravity { row, col } => write!(
                f,
                "the cell in {} is nobody's, but a game with gravity can have no wall",
                Place(row, col)
            ),
            Self::Overline { row, col } => {
                write!(f, "Black has six in a row through {}, which is a foul", Place(row, col))
            }
        }
    }
}

impl Error for BoardError {}

pub(super) const OTHER_RULES: &str = "this board has another winning length than the game's rules, or a rule that they \
    lack; give both the same keys";

/// A row and a column, given from 0 and written from 1.
struct Place(usize, usize);

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.0 + 1, self.1 + 1)
    }
}
