//! A two-player game state for any rule set.

mod compact;
mod error;
mod identity;
mod lanes;
mod large;
#[cfg(feature = "minimax")]
mod minimax;
mod queries;
#[cfg(feature = "serde")]
mod serde;
mod side;
mod state;
mod support;
mod text;

pub use compact::Compact;
pub use error::{MoveError, ParsePositionError};
pub use large::Large;
#[cfg(feature = "minimax")]
pub use minimax::OpenLinesEvaluator;
pub use side::Side;
pub use state::State;

use crate::kernel::{Bits, Cells, Layout, Set, Shape};
use crate::storage::cell_out_of_range;
use crate::{Outcome, Rules, WinCheck};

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
/// written in runs of its last axis, and a list of lines as one row. `FromStr` also takes `/`
/// between rows, lower case, CRLF, and blank space around rows. It refuses wrong counts,
/// floating pieces and play after a win. With the `serde` feature, this text is the serial form.
pub struct Position<R: Rules> {
    state: <R::__Shape as Shape>::State,
}

type SetOf<R> = <<R as Rules>::__Shape as Shape>::Set;

impl<R: Rules> Position<R> {
    const LAYOUT: &Layout = &R::__Shape::LAYOUT;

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
        if cell >= R::CELLS {
            cell_out_of_range(cell, R::CELLS);
        }
        let (bit, mover) = (Self::bit(cell), self.side_to_move());
        let side = if self.state.is_last_movers(bit) { mover.other() } else { mover };
        self.state.is_occupied(bit).then_some(side)
    }

    /// One side's pieces, in the layout of `R`'s `has_line`.
    #[inline]
    #[must_use]
    pub fn bits(&self, side: Side) -> R::Bits {
        Bits::__from_set(self.cells_of_side(side))
    }

    /// Whose turn it is, or would be if the game were not over.
    #[inline]
    #[must_use]
    pub fn side_to_move(&self) -> Side {
        self.state.mover()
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
        let has_line = self.state.place::<R::__Shape>(cell);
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
        let has_line = self.state.place_single::<R::__Shape>(single);
        Ok(self.record(has_line))
    }

    /// The cell that [`play_column`](Self::play_column) would fill, for a later [`undo`](Self::undo).
    ///
    /// # Errors
    ///
    /// As `play_column` would.
    #[inline]
    pub fn landing_cell(&self, col: usize) -> Result<usize, MoveError> {
        Cells::<R::__Shape>::new(self.landing(col)?).next().ok_or(MoveError::ColumnFull)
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
        let may_leave_line = Self::LAYOUT.exact || self.state.is_won();
        if may_leave_line && R::__Shape::has_line(self.state.of_last_mover::<R::__Shape>() - Set::single(bit))
        {
            return Err(MoveError::LeavesWinner);
        }
        self.state.take_back::<R::__Shape>(cell);
        Ok(())
    }

    /// The cells that can be played, ascending. None once the game is over.
    #[inline(always)]
    pub fn moves(&self) -> impl ExactSizeIterator<Item = usize> + Clone + use<R> {
        Cells::<R::__Shape>::new(self.legal())
    }

    /// The [`moves`](Self::moves) that win at once, found without playing them.
    #[inline(always)]
    pub fn winning_moves(&self) -> impl ExactSizeIterator<Item = usize> + Clone + use<R> {
        Cells::<R::__Shape>::new(self.winning(self.legal()))
    }

    /// Each of the [`moves`](Self::moves), with the position after it.
    #[inline(always)]
    pub fn children(&self) -> impl ExactSizeIterator<Item = (usize, Self)> + Clone + use<R> {
        // One mask of threats serves every child, where `play` would check each.
        let legal = self.legal();
        let (parent, wins) = (*self, self.winning(legal));
        Cells::<R::__Shape>::new(legal).map(
            #[inline(always)]
            move |cell| {
                let mut child = parent;
                child.state.place::<R::__Shape>(cell);
                child.record(wins.contains(Self::bit(cell)));
                (cell, child)
            },
        )
    }

    #[inline(always)]
    fn bit(cell: usize) -> usize {
        Self::LAYOUT.bit(cell)
    }

    #[inline(always)]
    fn cells_of_side(&self, side: Side) -> SetOf<R> {
        if side == self.side_to_move() {
            self.state.of_mover::<R::__Shape>()
        } else {
            self.state.of_last_mover::<R::__Shape>()
        }
    }

    #[inline(always)]
    fn legal(&self) -> SetOf<R> {
        if self.state.is_won() { Set::EMPTY } else { self.playable() }
    }

    #[inline(always)]
    fn winning(&self, legal: SetOf<R>) -> SetOf<R> {
        self.state.of_mover::<R::__Shape>().threats::<R::__Shape>(legal, true)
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
        if Self::LAYOUT.gravity.is_none() {
            return Err(MoveError::NoGravity);
        }
        self.check_move(col < Self::LAYOUT.cols())?;
        let single = self.top_of_column(col);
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
