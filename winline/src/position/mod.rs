//! A two-player game state for any rule set.

mod counted;
mod error;
mod fouls;
mod from_board;
mod identity;
#[cfg(feature = "minimax")]
mod minimax;
mod move_list;
mod moves;
mod queries;
#[cfg(feature = "serde")]
mod serde;
mod setup;
mod text;

pub use error::{MoveError, ParsePositionError, SetupError};
pub use from_board::BoardError;
#[cfg(feature = "minimax")]
pub use minimax::OpenLinesEvaluator;
pub use move_list::ParseMovesError;
use winline_geometry::Geometry;

use crate::bits::from_set;
use crate::kernel::{Plan, Set, Shape, gravity};
use crate::panics::check_cell;
use crate::query::Cells;
use crate::rules::Playable;
use crate::state::State;
use crate::variant::{Variant, has_filter};
use crate::{Outcome, Rules, Side, WinCheck};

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
/// win; with it, it takes whatever [`from_bits`](Self::from_bits) does. It does not search for an
/// order of moves, so under `gravity` it accepts some positions that play cannot reach.
pub struct Position<R: Rules> {
    state: <R::__Shape as Playable>::State,
}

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
        check_cell(Self::GEOMETRY, cell);
        let (bit, mover) = (Self::bit(cell), self.side_to_move());
        let side = if self.state.is_last_movers(bit) { mover.other() } else { mover };
        self.state.is_occupied(bit).then_some(side)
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
        from_set(self.cells_of_side(side))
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
        self.check_move(cell < R::CELLS)?;
        let bit = Self::bit(cell);
        // If Black has only fouls left, every move is refused, so that case needs a test only then.
        let refuse = |error| Err(if self.is_stuck() { MoveError::GameOver } else { error });
        if !self.is_playable(bit) {
            return refuse(if self.state.is_occupied(bit) { MoveError::Taken } else { MoveError::Floating });
        }
        if let Some(foul) = self.foul(cell) {
            return refuse(MoveError::Foul(foul));
        }
        let has_line = self.state.play::<R::__Shape>(cell);
        Ok(self.record(has_line))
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
        let single = self.landing(col)?;
        let has_line = self.state.play_single::<R::__Shape>(single);
        Ok(self.record(has_line))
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
        Cells::<R::__Shape>::new(self.landing(col)?).next().ok_or(MoveError::ColumnFull)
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
        Ok(())
    }

    /// Takes the last mover's piece off `cell`.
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
        if cell >= R::CELLS {
            return Err(MoveError::OutOfRange);
        }
        let bit = Self::bit(cell);
        if !self.state.is_last_movers(bit) {
            return Err(MoveError::NotLastMover);
        }
        if self.is_covered(bit) {
            return Err(MoveError::Covered);
        }
        // Under `exact` or `renju`, shortening a run can make a line. Under `caro`, so can freeing its end.
        if Self::GEOMETRY.exact || has_filter(Self::GEOMETRY) || self.state.has_line() {
            let mut before = *self;
            before.state.take_back(bit);
            let has_line = |set| before.variant().has_line(set);
            if has_line(before.state.of_mover())
                || (Self::GEOMETRY.caro && has_line(before.state.of_last_mover()))
            {
                return Err(MoveError::LeavesWinner);
            }
        }
        self.state.take_back(bit);
        Ok(())
    }

    #[inline(always)]
    fn bit(cell: usize) -> usize {
        Self::PLAN.bit(cell)
    }

    #[inline(always)]
    fn cells_of_side(&self, side: Side) -> SetOf<R> {
        if side == self.side_to_move() { self.state.of_mover() } else { self.state.of_last_mover() }
    }

    #[inline(always)]
    pub(crate) fn vacant(&self) -> SetOf<R> {
        gravity::vacant(Self::PLAN, self.state.occupied())
    }

    #[inline(always)]
    pub(crate) fn playable(&self) -> SetOf<R> {
        gravity::playable(Self::PLAN, self.state.occupied())
    }

    /// The same for one cell, without shifting a board of several words.
    #[inline(always)]
    fn is_playable(&self, bit: usize) -> bool {
        if const { SetOf::<R>::WORDS == 1 } {
            return self.playable().has(bit);
        }
        let is_supported =
            || gravity::is_floor(Self::PLAN, bit) || self.state.is_occupied(bit + gravity::step(Self::PLAN));
        !self.state.is_occupied(bit) && (!R::GRAVITY || is_supported())
    }

    /// Whether a piece lies on the cell at `bit`.
    #[inline(always)]
    fn is_covered(&self, bit: usize) -> bool {
        // In column-major order, the bit before a top cell is the floor of another column.
        let is_piece_on_top = |above| self.state.is_occupied(above) && !gravity::is_floor(Self::PLAN, above);
        R::GRAVITY && bit.checked_sub(gravity::step(Self::PLAN)).is_some_and(is_piece_on_top)
    }

    #[inline(always)]
    pub(crate) fn variant(&self) -> Variant<'static, R::__Shape, SetOf<R>> {
        let black = if const { Self::GEOMETRY.renju } { self.cells_of_side(Side::X) } else { Set::EMPTY };
        Variant { plan: Self::PLAN, owned: self.state.occupied(), black }
    }

    #[inline(always)]
    fn check_move(&self, is_in_range: bool) -> Result<(), MoveError> {
        if !is_in_range {
            Err(MoveError::OutOfRange)
        } else if self.state.has_line() || self.state.is_full::<R::__Shape>() {
            Err(MoveError::GameOver)
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    fn landing(&self, col: usize) -> Result<SetOf<R>, MoveError> {
        if !R::GRAVITY {
            return Err(MoveError::NoGravity);
        }
        self.check_move(col < Self::GEOMETRY.cols())?;
        let single = self.playable() & gravity::column(Self::PLAN, col);
        if single.is_empty() { Err(MoveError::ColumnFull) } else { Ok(single) }
    }

    /// Sets the outcome after a move, given whether the kernels found a line of the last mover's.
    #[inline(always)]
    fn record(&mut self, mut has_line: bool) -> Outcome<Side> {
        if const { has_filter(Self::GEOMETRY) } && has_line {
            has_line = self.variant().has_line(self.state.of_last_mover());
        }
        self.state.set_has_line(has_line);
        self.outcome_given(has_line)
    }

    #[inline(always)]
    fn outcome_given(&self, has_line: bool) -> Outcome<Side> {
        if has_line {
            Outcome::Win(Self::winner_by_line_of(self.side_to_move().other()))
        } else if self.state.is_full::<R::__Shape>() || self.is_stuck() {
            Outcome::Draw
        } else {
            Outcome::InProgress
        }
    }
}

impl<R: Rules> Default for Position<R> {
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}
