//! A two-player game state for any rule set.

mod counted;
mod error;
mod identity;
#[cfg(feature = "minimax")]
mod minimax;
mod queries;
#[cfg(feature = "serde")]
mod serde;
mod setup;
mod text;

use counted::Counted;
pub use error::{MoveError, ParsePositionError, SetupError};
#[cfg(feature = "minimax")]
pub use minimax::OpenLinesEvaluator;
use winline_geometry::Geometry;

use crate::bits::{Bits, convert};
use crate::kernel::{Cells, Constant, Plan, Set, Shape, Widest, gravity};
use crate::panics::check_cell;
use crate::rules::Playable;
use crate::state::State;
use crate::{Outcome, Rules, Side, WinCheck};

/// A game between [`Side::X`], who starts, and [`Side::O`], under the rules `R`.
///
/// It never allocates, is `Copy`, and answers the [`WinCheck`](trait@crate::WinCheck) queries.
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

pub(crate) type SetOf<R> = Widest<<R as Rules>::__Shape>;

impl<R: Rules> Position<R> {
    const SHAPE: R::__Shape = R::__Shape::VALUE;
    const PLAN: &Plan<'static> = R::__Shape::PLAN;
    const GEOMETRY: &Geometry = R::__Shape::GEOMETRY;

    /// The empty board, with X to move.
    #[inline]
    #[must_use]
    pub const fn new() -> Self {
        Self { state: State::EMPTY }
    }

    /// Whose piece is on `cell`.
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
    #[inline]
    #[must_use]
    pub fn bits(&self, side: Side) -> R::Bits {
        convert(self.cells_of_side(side))
    }

    /// Whose turn it is, or would be if the game were not over.
    #[inline]
    #[must_use]
    pub fn side_to_move(&self) -> Side {
        self.state.mover()
    }

    /// How many pieces are on the board.
    #[inline]
    #[must_use]
    pub fn pieces(&self) -> usize {
        self.state.pieces()
    }

    /// Puts a piece of the side to move on `cell`.
    ///
    /// # Errors
    ///
    /// If the cell is out of range, taken or floating, or the game is over.
    #[inline(always)]
    pub fn play(&mut self, cell: usize) -> Result<Outcome<Side>, MoveError> {
        self.check_move(cell < R::CELLS)?;
        let bit = Self::bit(cell);
        if !self.is_playable(bit) {
            return Err(if self.state.is_occupied(bit) { MoveError::Taken } else { MoveError::Floating });
        }
        let has_line = self.state.play(Self::SHAPE, cell);
        Ok(self.record(has_line))
    }

    /// Drops a piece of the side to move into a column, counted from 0 on the left.
    ///
    /// Row 0 is the top, and pieces fall towards the last row.
    ///
    /// # Errors
    ///
    /// If the column is out of range or full, the game is over, or `R` has no `gravity`.
    #[inline(always)]
    pub fn play_column(&mut self, col: usize) -> Result<Outcome<Side>, MoveError> {
        let single = self.landing(col)?;
        let has_line = self.state.play_single(Self::SHAPE, single);
        Ok(self.record(has_line))
    }

    /// The cell that [`play_column`](Self::play_column) would fill, for a later [`undo`](Self::undo).
    ///
    /// # Errors
    ///
    /// As `play_column` would.
    #[inline]
    pub fn landing_cell(&self, col: usize) -> Result<usize, MoveError> {
        Cells::new(Self::SHAPE, self.landing(col)?).next().ok_or(MoveError::ColumnFull)
    }

    /// Hands over the turn without a move, as Connect6 and null-move searches need.
    ///
    /// Passing again takes it back. Until then, [`undo`](Self::undo) sees the passer as the last mover.
    ///
    /// # Errors
    ///
    /// If the game is over.
    #[inline]
    pub fn pass(&mut self) -> Result<(), MoveError> {
        self.check_move(true)?;
        self.state.pass();
        Ok(())
    }

    /// Takes the last mover's piece off `cell`.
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
        // Under `exact`, shortening a run that was too long can make a line.
        let may_leave_line = Self::GEOMETRY.exact || self.state.is_won();
        if may_leave_line && Self::SHAPE.has_line(self.state.of_last_mover::<SetOf<R>>() - Set::only(bit)) {
            return Err(MoveError::LeavesWinner);
        }
        self.state.take_back(bit);
        Ok(())
    }

    /// The cells that can be played, ascending. None once the game is over.
    #[inline(always)]
    pub fn moves(&self) -> impl ExactSizeIterator<Item = usize> + Clone + use<R> {
        let cells = Cells::new(Self::SHAPE, self.legal());
        let left = if R::GRAVITY || self.state.is_won() { cells.len() } else { R::CELLS - self.pieces() };
        Counted { cells, left }
    }

    /// The [`moves`](Self::moves) that win at once, found without playing them.
    #[inline(always)]
    pub fn winning_moves(&self) -> impl ExactSizeIterator<Item = usize> + Clone + use<R> {
        Cells::new(Self::SHAPE, self.winning(self.legal()))
    }

    /// The [`moves`](Self::moves) after which the other side cannot win at once. A winning move is safe.
    #[inline]
    pub fn safe_moves(&self) -> impl ExactSizeIterator<Item = usize> + Clone + use<R> {
        let (legal, theirs) = (self.legal(), self.state.of_last_mover::<SetOf<R>>());
        let dangers = theirs.threats(Self::PLAN, self.vacant(), true);
        Cells::new(Self::SHAPE, gravity::parrying(Self::PLAN, legal, dangers) | self.winning(legal))
    }

    /// Each of the [`moves`](Self::moves), with the position after it.
    #[inline(always)]
    pub fn children(&self) -> impl ExactSizeIterator<Item = (usize, Self)> + Clone + use<R> {
        // One mask of threats serves every child, where `play` would check each.
        let legal = self.legal();
        let (parent, wins) = (*self, self.winning(legal));
        Cells::new(Self::SHAPE, legal).map(
            #[inline(always)]
            move |cell| {
                let mut child = parent;
                child.state.place(Self::bit(cell));
                child.record(wins.contains(Self::bit(cell)));
                (cell, child)
            },
        )
    }

    #[inline(always)]
    fn bit(cell: usize) -> usize {
        Self::GEOMETRY.bit(cell)
    }

    #[inline(always)]
    fn cells_of_side(&self, side: Side) -> SetOf<R> {
        if side == self.side_to_move() { self.state.of_mover() } else { self.state.of_last_mover() }
    }

    #[inline(always)]
    fn vacant(&self) -> SetOf<R> {
        gravity::vacant(Self::PLAN, self.state.occupied())
    }

    #[inline(always)]
    fn playable(&self) -> SetOf<R> {
        gravity::playable(Self::PLAN, self.state.occupied())
    }

    /// The same for one cell, without shifting a board of several words.
    #[inline(always)]
    fn is_playable(&self, bit: usize) -> bool {
        if const { SetOf::<R>::WORDS == 1 } {
            return self.playable().contains(bit);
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
    fn legal(&self) -> SetOf<R> {
        if self.state.is_won() { Bits::EMPTY } else { self.playable() }
    }

    #[inline(always)]
    fn winning(&self, legal: SetOf<R>) -> SetOf<R> {
        self.state.of_mover::<SetOf<R>>().threats(Self::PLAN, legal, true)
    }

    #[inline(always)]
    fn check_move(&self, is_in_range: bool) -> Result<(), MoveError> {
        if !is_in_range {
            Err(MoveError::OutOfRange)
        } else if self.outcome().is_over() {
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

    /// Sets the outcome, given whether the last mover has a line.
    #[inline(always)]
    fn record(&mut self, has_line: bool) -> Outcome<Side> {
        self.state.set_won(has_line);
        self.outcome_given(has_line)
    }

    #[inline(always)]
    fn outcome_given(&self, is_won: bool) -> Outcome<Side> {
        if is_won {
            Outcome::Win(self.side_to_move().other())
        } else if self.state.is_full::<R::__Shape>() {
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
