//! A two-player game state for any rule set.
//!
//! | File | Job |
//! |---|---|
//! | `moves`, `setup` | its moves, and the ways to make one |
//! | `queries`, `identity` | `WinCheck`; equality, order and hashes |
//! | `text`, `serde`, `minimax` | its stored forms, and the adapter for that crate |

mod identity;
#[cfg(feature = "minimax")]
mod minimax;
mod moves;
mod queries;
#[cfg(feature = "serde")]
mod serde;
mod setup;
mod text;

#[cfg(feature = "minimax")]
pub use minimax::OpenLinesEvaluator;
use winline_geometry::Geometry;

use crate::check::rules::Playable;
use crate::kernel::bits::from_set;
use crate::kernel::{Plan, Shape};
use crate::play::game::Game;
use crate::play::state::State;
use crate::{MoveError, Outcome, Rules, Side};

/// A game between [`Side::X`], who starts, and [`Side::O`], under the rules `R`.
///
/// It never allocates, is `Copy`, and answers the [`WinCheck`](trait@crate::WinCheck) queries.
/// Under `misere`, `winner`, `outcome`, `has_won` and `winner_through` name the side that has *no* line.
/// Its outcome is worked out once for each move. A refused move changes nothing.
///
/// ```
/// use winline::{Outcome, Position, Side, WinCheck, games::TicTacToe};
///
/// let mut position: Position<TicTacToe> = "XX./OO./...".parse()?;
/// assert!(position.winning_moves().eq([2]));
/// assert_eq!(position.play(2)?, Outcome::Win(Side::X));
/// assert_eq!(position.to_string(), "XXX\nOO.\n...");
/// position.undo(2)?;
/// assert_eq!(position.outcome(), Outcome::InProgress);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Text form
///
/// `Display` writes rows of `X`, `O` and `.`, top first, one a line. A 3D or 4D board is
/// written in runs of its last axis, and a list of lines as one row. If taking turns cannot have led
/// to the position, a last line says `X to move` or `O to move`. With the `serde` feature, this text
/// is the serial form.
///
/// `FromStr` also takes:
///
/// - `/` between rows and after the last, or the whole board as one row;
/// - lower case, and `-` or `_` for a vacant cell;
/// - CRLF, blank space around rows, and spaces between all the cells of a row;
/// - blank lines between the layers of a 3D or 4D board.
///
/// It refuses floating pieces. Without the last line it also refuses wrong counts and play after a
/// win; with it, it takes whatever [`from_bits`](Self::from_bits) does. The text is for storing any position,
/// set-up ones too. To check that play can reach one, give it to [`from_board`](Self::from_board).
pub struct Position<R: Rules> {
    state: StateOf<R>,
}

type StateOf<R> = <<R as Rules>::__Shape as Playable>::State;
pub(crate) type SetOf<R> = <<R as Rules>::__Shape as Shape>::Set;

impl<R: Rules> Position<R> {
    const PLAN: Plan<'static, R::__Shape> = R::__Shape::PLAN;
    const GEOMETRY: &Geometry = R::__Shape::GEOMETRY;

    /// The empty board, with X to move.
    ///
    /// ```
    /// # use winline::{*, games::*};
    /// assert_eq!(Position::<TicTacToe>::new().to_string(), "...\n...\n...");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn new() -> Self {
        Self { state: State::EMPTY }
    }

    /// Whose piece is on `cell`.
    ///
    /// ```
    /// # use winline::{*, games::*};
    /// let position: Position<TicTacToe> = "XO./.X./...".parse()?;
    /// assert_eq!((position.get(1), position.get(2)), (Some(Side::O), None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If `cell` is not below [`Rules::CELLS`].
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn get(&self, cell: usize) -> Option<Side> {
        self.game().get(cell)
    }

    /// One side's pieces, in the layout of `R`'s `has_line`.
    ///
    /// ```
    /// # use winline::{*, games::*};
    /// let position: Position<TicTacToe> = "XO./.X./...".parse()?;
    /// assert_eq!(position.bits(Side::X), 0b000_010_001);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn bits(&self, side: Side) -> R::Bits {
        from_set(self.state.of_side(side))
    }

    /// Whose turn it is, or would be if the game were not over.
    ///
    /// ```
    /// # use winline::{*, games::*};
    /// let position: Position<TicTacToe> = "XO./.X./...".parse()?;
    /// assert_eq!(position.side_to_move(), Side::O);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn side_to_move(&self) -> Side {
        self.state.mover()
    }

    /// How many pieces are on the board.
    ///
    /// ```
    /// # use winline::{*, games::*};
    /// let position: Position<TicTacToe> = "XO./.X./...".parse()?;
    /// assert_eq!(position.pieces(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn pieces(&self) -> usize {
        self.state.pieces()
    }

    /// Puts a piece of the side to move on `cell`.
    ///
    /// ```
    /// # use winline::{*, games::*};
    /// let mut position = Position::<TicTacToe>::new();
    /// assert_eq!(position.play(4), Ok(Outcome::InProgress));
    /// assert_eq!(position.play(4), Err(MoveError::Taken));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the cell is out of range, taken or floating, the move is a foul under `renju`, or the game is over.
    #[inline(always)]
    pub fn play(&mut self, cell: usize) -> Result<Outcome<Side>, MoveError> {
        self.game_mut().play(cell)
    }

    /// Drops a piece of the side to move into a column, counted from 0 on the left.
    ///
    /// Row 0 is the top, and pieces fall towards the last row.
    ///
    /// ```
    /// # use winline::{*, games::*};
    /// let mut position = Position::<ConnectFour>::new();
    /// position.play_column(3)?;
    /// assert_eq!(position.get(ConnectFour::cell_at(5, 3)), Some(Side::X));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the column is out of range or full, the game is over, or `R` has no `gravity`.
    #[inline(always)]
    pub fn play_column(&mut self, col: usize) -> Result<Outcome<Side>, MoveError> {
        self.game_mut().play_column(col)
    }

    /// The cell that [`play_column`](Self::play_column) would fill, for a later [`undo`](Self::undo).
    ///
    /// ```
    /// # use winline::{*, games::*};
    /// assert_eq!(Position::<ConnectFour>::new().landing_cell(3), Ok(ConnectFour::cell_at(5, 3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As `play_column` would.
    #[inline]
    pub fn landing_cell(&self, col: usize) -> Result<usize, MoveError> {
        self.game().landing_cell(col)
    }

    /// Hands over the turn without a move, as Connect6 and null-move searches need.
    ///
    /// Passing again takes it back. Until then, [`undo`](Self::undo) sees the passer as the last mover.
    ///
    /// ```
    /// # use winline::{*, games::*};
    /// let mut position = Position::<TicTacToe>::new();
    /// position.pass()?;
    /// assert_eq!(position.side_to_move(), Side::O);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game is over.
    #[inline]
    pub fn pass(&mut self) -> Result<(), MoveError> {
        if self.outcome().is_over() {
            return Err(MoveError::GameOver);
        }
        self.state.pass();
        self.game_mut().pass_if_stuck();
        Ok(())
    }

    /// Takes the last mover's piece off `cell`. Under `renju`, that also takes back a pass that Black then had to make.
    ///
    /// ```
    /// # use winline::{*, games::*};
    /// let mut position = Position::<TicTacToe>::new();
    /// position.play(4)?;
    /// position.undo(4)?;
    /// assert_eq!(position, Position::new());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Unless the cell is the last mover's, tops its column under `gravity`, and leaves no winner.
    #[inline(always)]
    pub fn undo(&mut self, cell: usize) -> Result<(), MoveError> {
        self.game_mut().undo(cell)
    }

    /// A win, a draw, or a game in progress. Under `misere`, the winner is the side that has no line.
    #[inline(always)]
    #[must_use]
    pub fn outcome(&self) -> Outcome<Side> {
        self.game().outcome()
    }

    /// The side that has won, if any.
    #[inline(always)]
    #[must_use]
    pub fn winner(&self) -> Option<Side> {
        self.game().winner()
    }

    #[inline(always)]
    pub(crate) fn game(&self) -> Game<'static, R::__Shape, &StateOf<R>> {
        Game { plan: Self::PLAN, state: &self.state }
    }

    #[inline(always)]
    fn game_mut(&mut self) -> Game<'static, R::__Shape, &mut StateOf<R>> {
        Game { plan: Self::PLAN, state: &mut self.state }
    }
}

impl<R: Rules> Default for Position<R> {
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}
