//! Making a move and taking one back. A refused move changes nothing.

use core::ops::{Deref, DerefMut};

use super::{Game, MoveError};
use crate::kernel::{Set, Shape, gravity};
use crate::state::State;
use crate::variant::has_filter;
use crate::{Outcome, Side};

impl<S: Shape, T: State, P: Deref<Target = T>> Game<'_, S, P> {
    #[inline(always)]
    pub fn check_move(&self, cell: usize) -> Result<(), MoveError> {
        self.check_turn(cell < self.plan.geometry().cells)?;
        let bit = self.plan.bit(cell);
        // If Black has only fouls left, every move is refused, so that case needs a test only then.
        let refuse = |error| Err(if self.is_stuck() { MoveError::GameOver } else { error });
        if !self.is_playable(bit) {
            return refuse(if self.state.is_occupied(bit) { MoveError::Taken } else { MoveError::Floating });
        }
        self.foul(cell).map_or(Ok(()), |foul| refuse(MoveError::Foul(foul)))
    }

    #[inline(always)]
    pub fn landing_cell(&self, col: usize) -> Result<usize, MoveError> {
        self.landing(col)?.first().map(|bit| self.plan.cell_of_bit(bit)).ok_or(MoveError::ColumnFull)
    }

    #[inline(always)]
    pub fn check_undo(&self, cell: usize) -> Result<(), MoveError> {
        let (plan, geometry) = (self.plan, self.plan.geometry());
        if cell >= geometry.cells {
            return Err(MoveError::OutOfRange);
        }
        let bit = plan.bit(cell);
        if !self.state.is_last_movers(bit) {
            return Err(MoveError::NotLastMover);
        }
        if self.is_covered(bit) {
            return Err(MoveError::Covered);
        }
        // Under `exact` or `renju`, shortening a run can make a line. Under `caro`, so can freeing its end.
        if geometry.exact || has_filter(geometry) || self.state.has_line() {
            let mut before = *self.state;
            before.take_back(bit);
            let has_line = |set| self.with_state(&before).variant().has_line(set);
            if has_line(before.of_mover()) || (geometry.caro && has_line(before.of_last_mover())) {
                return Err(MoveError::LeavesWinner);
            }
        }
        Ok(())
    }

    /// Whether the last mover has a line, but no one move of theirs can have made all their lines.
    pub fn has_late_win(&self) -> bool {
        let can_undo = |bit| self.check_undo(self.plan.cell_of_bit(bit)).is_ok();
        self.state.has_line() && !self.state.of_last_mover().into_iter().any(can_undo)
    }

    /// Tests one cell, without shifting a board of several words.
    #[inline(always)]
    fn is_playable(&self, bit: usize) -> bool {
        let plan = self.plan;
        if const { T::Set::WORDS == 1 && S::KNOWN.is_some() } {
            return self.playable().has(bit);
        }
        let is_supported =
            || gravity::is_floor(plan, bit) || self.state.is_occupied(bit + gravity::step(plan));
        !self.state.is_occupied(bit) && (!plan.geometry().gravity || is_supported())
    }

    /// Whether a piece lies on the cell at `bit`.
    #[inline(always)]
    fn is_covered(&self, bit: usize) -> bool {
        let plan = self.plan;
        // In column-major order, the bit before a top cell is the floor of another column.
        let is_piece_on_top = |above| self.state.is_occupied(above) && !gravity::is_floor(plan, above);
        plan.geometry().gravity && bit.checked_sub(gravity::step(plan)).is_some_and(is_piece_on_top)
    }

    #[inline(always)]
    fn check_turn(&self, is_in_range: bool) -> Result<(), MoveError> {
        if !is_in_range {
            Err(MoveError::OutOfRange)
        } else if self.state.has_line() || self.state.is_full(self.plan) {
            Err(MoveError::GameOver)
        } else {
            Ok(())
        }
    }

    /// The cell on which a piece would land in this column, as a set.
    #[inline(always)]
    fn landing(&self, col: usize) -> Result<T::Set, MoveError> {
        if !self.plan.geometry().gravity {
            return Err(MoveError::NoGravity);
        }
        self.check_turn(col < self.plan.geometry().cols())?;
        let single = self.playable() & gravity::column(self.plan, col);
        if single.is_empty() { Err(MoveError::ColumnFull) } else { Ok(single) }
    }
}

impl<S: Shape, T: State, P: DerefMut<Target = T>> Game<'_, S, P> {
    #[inline(always)]
    pub fn play(&mut self, cell: usize) -> Result<Outcome<Side>, MoveError> {
        self.check_move(cell)?;
        let has_line = self.state.play(self.plan, cell);
        Ok(self.record(has_line))
    }

    #[inline(always)]
    pub fn play_column(&mut self, col: usize) -> Result<Outcome<Side>, MoveError> {
        let single = self.landing(col)?;
        let has_line = self.state.play_single(self.plan, single);
        Ok(self.record(has_line))
    }

    #[inline(always)]
    pub fn undo(&mut self, cell: usize) -> Result<(), MoveError> {
        self.check_undo(cell)?;
        self.take_back(cell);
        Ok(())
    }

    /// `cell` must be one that [`check_undo`](Self::check_undo) allows, as the last move always is.
    #[inline(always)]
    pub fn take_back(&mut self, cell: usize) {
        self.state.take_back(self.plan.bit(cell));
    }

    /// Sets the outcome after a move, given whether the kernels found a line of the last mover's.
    #[inline(always)]
    fn record(&mut self, mut has_line: bool) -> Outcome<Side> {
        let plan = self.plan;
        if holds!(plan: S => has_filter(plan.geometry())) && has_line {
            has_line = self.variant().has_line(self.state.of_last_mover());
        }
        self.state.set_has_line(has_line);
        self.outcome_given(has_line)
    }
}
