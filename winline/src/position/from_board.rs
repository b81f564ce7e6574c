//! A position from a board of the user's, which may have come from anywhere.

use core::error::Error;
use core::fmt;

use winline_geometry::{Geometry, each};

use super::{Position, SetOf};
use crate::kernel::{Plan, Set, Shape, gravity};
use crate::query::{Cells, Source, pieces};
use crate::win_check::View;
use crate::{LengthError, Rules, Side};

/// Why [`Position::from_board`] refused a board. Rows and columns count from 0, at the top left.
///
/// A board that is not 2D is taken in rows of its last axis, as in a position's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BoardError {
    /// A slice or `Vec` in the board has the wrong length.
    Length(LengthError),
    /// The board is on a `Grid` with other sides than the rules'.
    OtherSides,
    /// The two marks are equal, or one of them is a blank or cannot win on this board.
    NotTwoPlayers,
    /// A cell is filled, but is neither player's.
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
}

impl<R: Rules> Position<R> {
    /// The position on your own board, or on any view. `first` is the mark of the player who started, and becomes [`Side::X`].
    ///
    /// It never panics, so it can check a board from a client. A 2D board is read by row and column, so its storage order
    /// need not be `R`'s. A board with other sides than `R`'s fails to build.
    ///
    /// It does not search for an order of moves, so under `gravity` or `renju` it accepts some boards that play cannot reach.
    ///
    /// ```
    /// use winline::{Position, WinCheck, games::TicTacToe};
    ///
    /// #[derive(WinCheck)]
    /// #[winline(empty = 0)]
    /// struct Game([[u8; 3]; 3]);
    ///
    /// let read = |rows| Position::<TicTacToe>::from_board(&Game(rows), &1, &2);
    /// assert_eq!(read([[1, 0, 0], [0, 2, 0], [0, 0, 0]])?.to_string(), "X..\n.O.\n...");
    /// assert_eq!(read([[1; 3], [2; 3], [0; 3]]).unwrap_err().to_string(), "both players have a line");
    /// # Ok::<(), winline::BoardError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a length is wrong, a filled cell is neither player's, a piece floats, the counts of pieces are wrong, both
    /// players have a line, or play went on after a win.
    pub fn from_board<G: View + ?Sized>(
        board: &G,
        first: &G::Mark,
        second: &G::Mark,
    ) -> Result<Self, BoardError> {
        let [x, o] = Self::read(board.__plan(), &board.__source(), [first, second])?;
        let place = |bit| Self::GEOMETRY.row_col(Self::PLAN.cell_of_bit(bit));
        if let Some((row, col)) = ((x | o) - gravity::supported(Self::PLAN, x | o)).first().map(place) {
            let hangs = gravity::hangs_from_top(Self::PLAN, x | o);
            return Err(if hangs {
                BoardError::UpsideDown { row, col }
            } else {
                BoardError::Floating { row, col }
            });
        }
        let Some(mover) = Side::by_counts(x.len(), o.len()) else {
            return Err(BoardError::PieceCount { first: x.len(), second: o.len() });
        };
        let position = Self::from_sides([x, o], mover);
        let [last_movers, movers] = position.sets().map(|set| position.variant().cells_of_lines(set));
        match (last_movers | movers).first().map(place) {
            Some(_) if !last_movers.is_empty() && !movers.is_empty() => Err(BoardError::TwoWinners),
            Some((row, col)) if !movers.is_empty() || position.has_late_win() => {
                Err(BoardError::PlayAfterWin { row, col })
            }
            _ => Ok(position),
        }
    }

    /// The cells of the two marks, in the layout of `R`.
    fn read<S: Shape, B: Source>(
        plan: Plan<S>,
        board: &B,
        marks: [&B::Mark; 2],
    ) -> Result<[SetOf<R>; 2], BoardError> {
        const {
            let fits = constant!(plan: S => has_same_sides(plan.geometry(), Self::GEOMETRY), else true);
            assert!(fits, "this board's sides are not those of the position's rules");
        }
        if !has_same_sides(plan.geometry(), Self::GEOMETRY) {
            return Err(BoardError::OtherSides);
        }
        board.check_lengths().map_err(BoardError::Length)?;
        let ([Some([x, vacant]), Some([o, _])], false) =
            (marks.map(|mark| pieces(plan, board, mark)), marks[0] == marks[1])
        else {
            return Err(BoardError::NotTwoPlayers);
        };
        let places = |set| Cells::<S>::new(set).map(|cell| plan.geometry().row_col(cell));
        if let Some((row, col)) = places(S::Set::from_slice(plan.board()) - (x | o | vacant)).next() {
            return Err(BoardError::OtherMark { row, col });
        }
        Ok([x, o].map(|set| {
            let mut turned = SetOf::<R>::EMPTY;
            places(set).for_each(|(row, col)| turned.toggle(Self::bit(Self::GEOMETRY.cell_at(row, col))));
            turned
        }))
    }
}

const fn has_same_sides(ours: &Geometry, theirs: &Geometry) -> bool {
    let mut is_same = ours.rank == theirs.rank && ours.cells == theirs.cells;
    each!(axis in 0, ours.rank => { is_same = is_same && ours.dims()[axis] == theirs.dims()[axis] });
    is_same
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length(error) => error.fmt(f),
            Self::OtherSides => f.write_str("the grid's sides are not those of the position's rules"),
            Self::NotTwoPlayers => f.write_str(
                "the first player and the second need two different marks that can win on this board",
            ),
            Self::OtherMark { row, col } => {
                write!(
                    f,
                    "the cell in row {row}, column {col} is filled, but is neither the first player's nor the second's"
                )
            }
            Self::Floating { row, col } => {
                write!(f, "the piece in row {row}, column {col} has nothing below it")
            }
            Self::UpsideDown { row, col } => write!(
                f,
                "the piece in row {row}, column {col} has nothing below it; the board looks upside down, and row 0 is the top"
            ),
            Self::PieceCount { first, second } => write!(
                f,
                "the first player has {first} of the pieces and the second has {second}, but they take turns"
            ),
            Self::TwoWinners => f.write_str("both players have a line"),
            Self::PlayAfterWin { row, col } => {
                write!(
                    f,
                    "play went on after a line was complete; there is one through row {row}, column {col}"
                )
            }
        }
    }
}

impl Error for BoardError {}
