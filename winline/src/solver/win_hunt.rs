//! The searches that look only for a win, and how they share the time with the depth-first search.
//!
//! The depth-first search can spend for ever on its first move. So it pauses at intervals, and these take a turn:
//!
//! 1. the search of forcing moves;
//! 2. a second depth-first search, for a win within 3 plies, then 5, and so on;
//! 3. the proof search, where it is sound.
//!
//! The first two start again each time, so they get rare turns that grow longer.

use super::depth_first::{Interlude, Room, Search, Table};
use super::forcing::Forcing;
use super::meter::{Halt, MILLISECOND, Meter, Work};
use super::proof::{MANY_LINES, Progress, ProofSearch};
use super::score::{self, Score};
use crate::kernel::Shape;
use crate::{Position, Rules};

const TURN: Work = MILLISECOND / 4;

/// What the searches keep from call to call.
pub struct Hunters<R: Rules> {
    pub forcing: Forcing<R>,
    pub proof: Option<ProofSearch<R::__Shape>>,
    /// For the second depth-first search.
    pub room: Option<Room<R>>,
}

#[derive(Clone, Copy)]
pub enum Found {
    /// The side to move wins by playing this cell.
    WinBy(usize),
    /// The side to move wins with this score or more, by a move that is yet to be found.
    Reaches(Score),
    Loss,
}

/// The state of one call. The side to move has no win at once.
pub struct WinHunt<'a, R: Rules> {
    hunters: &'a mut Hunters<R>,
    position: &'a Position<R>,
    pub found: Option<Found>,
    turns: u64,
    may_force: bool,
    /// The next goal to try for the side to move, and for the other side. It is 0 if that side is not, or no longer, of interest.
    goals: [Score; 2],
    /// For the same two sides, the work that the proof search is owed. `None` once it has given up.
    credits: [Option<i64>; 2],
    is_draw_unlikely: bool,
}

impl<'a, R: Rules> WinHunt<'a, R> {
    /// `sides` says whether to look for a win of the side to move, and for one of the other side.
    pub fn new(hunters: &'a mut Hunters<R>, position: &'a Position<R>, sides: [bool; 2]) -> Self {
        let soonest = score::of_win(R::CELLS - position.pieces());
        let has_proof = hunters.proof.is_some();
        Self {
            hunters,
            position,
            found: None,
            turns: 0,
            may_force: sides[0],
            goals: sides.map(|is_wanted| if is_wanted { soonest } else { 0 }),
            credits: sides.map(|is_wanted| (is_wanted && has_proof).then_some(0)),
            is_draw_unlikely: false,
        }
    }

    /// Returns how much the depth-first search may do before the next turn.
    pub fn take_turn(&mut self, table: &Table, meter: &mut Meter) -> Result<Work, Halt> {
        self.found = self.hunt(table, meter)?;
        if self.found.is_some() { Err(Halt::Overtaken) } else { Ok(TURN) }
    }

    fn hunt(&mut self, table: &Table, meter: &mut Meter) -> Result<Option<Found>, Halt> {
        self.turns += 1;
        if self.turns == 2 {
            let room = self.hunters.room.get_or_insert_with(Room::new);
            self.is_draw_unlikely = !R::GRAVITY && room.expected_lines(self.position) >= MANY_LINES;
        }
        if self.turns.is_power_of_two() {
            let is_best_hope = self.is_draw_unlikely && self.credits == [None; 2];
            let budget = TURN * if is_best_hope { self.turns } else { self.turns.isqrt() };
            if self.may_force
                && let Some(moves) =
                    meter.within(budget, |meter| self.hunters.forcing.find(self.position, meter))?
            {
                self.may_force = false;
                if let Some(moves) = moves {
                    return Ok(Some(Found::WinBy(moves[0])));
                }
            }
            // A search that is over before its first pause has no use for a second one.
            if self.turns > 1
                && let Some(Some(found)) = meter.within(budget, |meter| self.find_short_win(table, meter))?
            {
                return Ok(Some(found));
            }
        }
        self.advance_proofs(meter)
    }

    fn find_short_win(&mut self, table: &Table, meter: &mut Meter) -> Result<Option<Found>, Halt> {
        let room = self.hunters.room.get_or_insert_with(Room::new);
        while self.goals != [0; 2] {
            let side = usize::from(self.goals[1] > self.goals[0]);
            let goal = if side == 0 { self.goals[0] } else { 1 - self.goals[1] };
            let bound =
                Search::new(table, room, meter, &mut Interlude::none()).run(self.position, goal, None)?;
            match (side, bound >= goal) {
                (0, true) => return Ok(Some(Found::Reaches(goal))),
                (1, false) => return Ok(Some(Found::Loss)),
                _ => self.goals[side] -= 1,
            }
        }
        Ok(None)
    }

    fn advance_proofs(&mut self, meter: &mut Meter) -> Result<Option<Found>, Halt> {
        let Some(proof) = &mut self.hunters.proof else { return Ok(None) };
        // Having the move is an advantage, so the other side gets a small share while both may win.
        let share = if self.is_draw_unlikely { 16 * TURN } else { TURN / 3 };
        let shares = [share, if self.credits[0].is_some() { share / 8 } else { share }];
        for (side, share) in shares.into_iter().enumerate() {
            let Some(credit) = &mut self.credits[side] else { continue };
            *credit += share as i64;
            let (Ok(budget @ 1..), start) = (Work::try_from(*credit), meter.work) else { continue };
            match proof.advance(self.position.sets(), side == 0, budget, meter)? {
                Progress::WonBy(bit) => return Ok(Some(Found::WinBy(R::__Shape::PLAN.cell_of_bit(bit)))),
                Progress::DefenderLoses => return Ok(Some(Found::Loss)),
                Progress::GivenUp => self.credits[side] = None,
                Progress::Unfinished => *credit -= (meter.work - start) as i64,
            }
        }
        Ok(None)
    }
}
