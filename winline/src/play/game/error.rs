use core::error::Error;
use core::fmt;

use crate::play::renju::Foul;

/// Why a [`Position`](crate::Position) refused to play or undo a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveError {
    /// The board has no such cell or column.
    OutOfRange,
    /// The game is won or drawn.
    GameOver,
    /// The cell has a piece, or is a wall.
    Taken,
    /// Under `gravity`, the cell below is vacant.
    Floating,
    /// The column has no room.
    ColumnFull,
    /// `play_column` needs rules with `gravity`.
    NoGravity,
    /// The cell to undo is not the last mover's.
    NotLastMover,
    /// Under `gravity`, a piece lies on the one to undo.
    Covered,
    /// A line would still stand after the undo.
    LeavesWinner,
    /// Under `renju`, Black may not play there.
    Foul(Foul),
    /// The text before the colon of a list of moves is no start for this game.
    BadStart,
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Foul(foul) => return write!(f, "that is a foul for Black: {foul}"),
            Self::BadStart => "that is no start for this game",
            Self::OutOfRange => "that is off the board",
            Self::GameOver => "the game is over",
            Self::Taken => "that cell is taken",
            Self::Floating => "the cell below that one is vacant",
            Self::ColumnFull => "that column is full",
            Self::NoGravity => "these rules have no gravity, so a move needs a cell",
            Self::NotLastMover => "that cell is not the last mover's",
            Self::Covered => "another piece lies on that one",
            Self::LeavesWinner => "undoing that move would leave a complete line",
        })
    }
}

impl Error for MoveError {}

/// Why [`Position::from_bits`](crate::Position::from_bits) or `GridGame::set_up` refused a set-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SetupError {
    /// A bit or a number is no cell.
    OffBoard {
        /// Such a bit, or such a number.
        bit: usize,
    },
    /// Both sides have a piece on one cell.
    Overlap {
        /// The lowest such cell.
        cell: usize,
    },
    /// Under `gravity`, a piece has a vacant cell below it.
    Floating {
        /// The lowest such cell.
        cell: usize,
    },
    /// The side to move has a line already.
    MoverHasLine,
    /// A cell is a wall, and has a piece.
    PieceOnWall {
        /// The lowest such cell.
        cell: usize,
    },
    /// There is a wall, and the rules have `gravity`.
    WallUnderGravity {
        /// The lowest wall.
        cell: usize,
    },
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard { bit } => write!(f, "bit {bit} is off the board"),
            Self::Overlap { cell } => write!(f, "both sides have a piece on cell {cell}"),
            Self::Floating { cell } => write!(f, "the piece on cell {cell} has nothing below it"),
            Self::PieceOnWall { cell } => write!(f, "cell {cell} is a wall, and has a piece"),
            Self::WallUnderGravity { cell } => {
                write!(f, "cell {cell} is a wall, but a game with gravity can have none")
            }
            Self::MoverHasLine => f.write_str("the side to move has a line already"),
        }
    }
}

impl Error for SetupError {}

/// Why a text is no [`Position`](crate::Position). Rows and columns count from 1, at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// The text has too many rows or too few.
    RowCount {
        /// In the text.
        found: usize,
        /// On the board.
        expected: usize,
    },
    /// A row has too many cells or too few.
    RowLength {
        /// Which row.
        row: usize,
        /// In the text.
        found: usize,
        /// On the board.
        expected: usize,
    },
    /// A cell is not `X`, `O`, `.`, `-` or `_`; nor `#`, in a game that can have walls.
    Symbol {
        /// Its row.
        row: usize,
        /// Its column.
        col: usize,
        /// What stands there.
        found: char,
    },
    /// X has neither as many pieces as O nor one more.
    PieceCount {
        /// X's pieces.
        x: usize,
        /// O's pieces.
        o: usize,
    },
    /// Under `gravity`, a piece has a vacant cell below it.
    Floating {
        /// Its row.
        row: usize,
        /// Its column.
        col: usize,
    },
    /// A line was complete before the last move.
    PlayAfterWin,
}

impl fmt::Display for ParsePositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RowCount { found, expected } => {
                write!(f, "found {found} rows, but the board has {expected}")
            }
            Self::RowLength { row, found, expected } => {
                write!(f, "row {row} has {found} cells, but the board's rows have {expected}")
            }
            Self::Symbol { row, col, found } => {
                write!(f, "found {found:?} in row {row}, column {col}; use X, O or a dot")
            }
            Self::PieceCount { x, o } => {
                write!(f, "X has {x} pieces and O has {o}, but X starts and they take turns; ")?;
                f.write_str("for a set-up position, end with `X to move` or `O to move`")
            }
            Self::Floating { row, col } => {
                write!(f, "the piece in row {row}, column {col} has nothing below it")
            }
            Self::PlayAfterWin => f.write_str("play went on after a line was complete"),
        }
    }
}

impl Error for ParsePositionError {}
