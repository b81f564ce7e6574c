//! Making a move and taking one back. A refused move changes nothing.

use core::ops::{Deref, DerefMut};

use super::{Game, MoveError};
use crate::kernel::variant::has_filter;
use crate::kernel::{Set, Shape, gravity};
use crate::play::state::State;
use crate::{Outcome, Side};

impl<S: Shape, T: State, P: Deref<Target = T>> Game<'_, S, P> {
    #[inline(always)]
    pub fn check_move(&self, cell: usize) -> Result<(), MoveError> {
        self.check_turn(cell < self.plan.geometry().cells)?;
        let bit = self.plan.bit(cell);
        if !self.is_playable(bit) {
            let is_filled = self.state.is_occupied(bit) || self.state.is_wall(bit);
            return Err(if is_filled { MoveError::Taken } else { MoveError::Floating });
        }
        self.foul(cell).map_or(Ok(()), |foul| Err(MoveError::Foul(foul)))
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
        let is_before_forced_pass =
            || self.state.mover() == Side::O && self.state.is_occupied(bit) && self.is_black_stuck();
        if !self.state.is_last_movers(bit) && !is_before_forced_pass() {
            return Err(MoveError::NotLastMover);
        }
        if self.is_covered(bit) {
            return Err(MoveError::Covered);
        }
        // Under `exact` or `renju`, shortening a run can make a line. Under `caro`, so can freeing its end.
        if geometry.flags.exact || has_filter(geometry) || self.state.has_line() {
            let mut before = *self.state;
            self.with_state(&mut before).take_back(cell);
            let has_line = |set| self.with_state(&before).variant().has_line(set);
            if has_line(before.of_mover()) || (geometry.flags.caro && has_line(before.of_last_mover())) {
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
        let is_supported = || gravity::below(plan, bit).is_none_or(|below| self.state.is_occupied(below));
        !self.state.is_occupied(bit)
            && !self.state.is_wall(bit)
            && (!plan.geometry().flags.gravity || is_supported())
    }

    /// Whether a piece lies on the cell at `bit`.
    #[inline(always)]
    fn is_covered(&self, bit: usize) -> bool {
        self.plan.geometry().flags.gravity
            && gravity::above(self.plan, bit).is_some_and(|above| self.state.is_occupied(above))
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
        if !self.plan.geometry().flags.gravity {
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
        self.pass_if_stuck();
        Ok(())
    }

    /// `cell` must be one that [`check_undo`](Self::check_undo) allows, as the last move always is.
    #[inline(always)]
    pub fn take_back(&mut self, cell: usize) {
        let (plan, bit) = (self.plan, self.plan.bit(cell));
        if holds!(plan: S => plan.geometry().flags.renju) && !self.state.is_last_movers(bit) {
            // Black has had to pass since this move.
            self.state.pass();
        }
        self.state.take_back(bit);
    }

    /// Sets the outcome after a move, given whether the kernels found a line of the last mover's.
    #[inline(always)]
    fn record(&mut self, mut has_line: bool) -> Outcome<Side> {
        let plan = self.plan;
        if holds!(plan: S => has_filter(plan.geometry())) && has_line {
            has_line = self.variant().has_line(self.state.of_last_mover());
        }
        self.state.set_has_line(has_line);
        self.pass_if_stuck();
        self.outcome_given(has_line)
    }
}
