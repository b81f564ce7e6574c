//! A hunt for a win, in which the exact, forcing and proof searches take turns. It keeps its place when it is halted.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::board::{LineCounts, SearchBoard};
use super::engine::Engine;
use super::exact::{self, ExactSearch, potential};
use super::lookahead::five::{FiveBoard, FiveTables};
use super::meter::{Halt, Meter, Work};
use super::proof::{Guided, Progress, ProofSearch};
use super::schedule::{Schedule, Task};
use super::score::Score;

/// What is asked about the side to move. The answer may say more.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Inquiry {
    Wins,
    Loses,
    /// As `Wins`, but it also looks out for a quick loss.
    WinsOrLoses,
}

/// For the side to move.
pub enum Found {
    /// A win by threats alone, with both sides' moves.
    ForcingWin(Vec<usize>),
    /// A win of unknown length, by playing this cell.
    WinBy(usize),
    /// A win with this score or more, by a move that is yet to be found.
    Reaches(Score),
    Loss,
    /// The answer to the question is no.
    No,
}

pub struct Hunt<'a> {
    board: LineCounts<'a>,
    schedule: Schedule,
    exact_goal: Score,
    /// It starts at its first turn, when a win at once has been ruled out.
    exact: Option<ExactSearch<'a>>,
    /// The next short win to try, as its winner's score: the mover's, and the other side's. It is 0 if there is none.
    short_goals: [Score; 2],
    short_search: Option<ExactSearch<'a>>,
}

impl<'a> Hunt<'a> {
    /// The game is in progress.
    pub fn new(board: &LineCounts<'a>, question: Inquiry) -> Self {
        let sides = [question != Inquiry::Loses, question != Inquiry::Wins];
        let is_draw_unlikely = !board.index.geometry.flags.gravity
            && [board.mover, board.mover.other()].into_iter().any(|side| potential::is_plenty(board, side));
        let is_wanted = |task| match task {
            Task::Forcing | Task::ProveWin => sides[0],
            Task::ProveLoss => sides[1],
            Task::Exact | Task::ShortWins => true,
        };
        Self {
            board: board.clone(),
            schedule: Schedule::new(is_draw_unlikely, is_wanted),
            exact_goal: sides[0].into(),
            exact: None,
            short_goals: sides.map(|is_wanted| if is_wanted { board.soonest_win(true, 1) } else { 0 }),
            short_search: None,
        }
    }

    pub fn advance(&mut self, engine: &mut Engine, meter: &mut Meter) -> Result<Found, Halt> {
        if let Some(cell) = self.board.winning_move(self.board.mover) {
            return Ok(Found::ForcingWin([cell].into()));
        }
        loop {
            let ((task, budget), start) = (self.schedule.next_turn(), meter.work);
            let found = self.take_turn(task, budget, engine, meter);
            self.schedule.charge(task, meter.work - start);
            if let Some(found) = found? {
                return Ok(found);
            }
        }
    }

    /// `None` if the turn ran out, or the task has ended with nothing.
    fn take_turn(
        &mut self,
        task: Task,
        budget: Work,
        engine: &mut Engine,
        meter: &mut Meter,
    ) -> Result<Option<Found>, Halt> {
        if let Task::ProveWin | Task::ProveLoss = task {
            // The proof search would lose its work on the last position if it were halted, so it keeps its own time.
            match self.prove(task == Task::ProveWin, budget, engine, meter)? {
                Progress::WonBy(cell) => return Ok(Some(Found::WinBy(cell))),
                Progress::DefenderLoses => return Ok(Some(Found::Loss)),
                Progress::GivenUp => self.schedule.end(task),
                Progress::Unfinished => {}
            }
            return Ok(None);
        }
        let finish = |meter: &mut Meter| {
            let found = match task {
                Task::Forcing => engine.forcing_win(&mut self.board, meter)?.map(Found::ForcingWin),
                Task::ShortWins => self.find_short_win(engine, meter)?,
                _ => {
                    let search = self.exact.get_or_insert_with(|| exact::start(&self.board, self.exact_goal));
                    Some(match search.advance(&mut engine.table, engine.threads, meter)? {
                        bound @ 1.. => Found::Reaches(bound),
                        0 => Found::No,
                        _ => Found::Loss,
                    })
                }
            };
            self.schedule.end(task);
            Ok(found)
        };
        Ok(meter.within(budget, finish)?.flatten())
    }

    fn find_short_win(&mut self, engine: &mut Engine, meter: &mut Meter) -> Result<Option<Found>, Halt> {
        while self.short_goals != [0; 2] {
            let is_movers = self.short_goals[0] >= self.short_goals[1];
            let goal = if is_movers { self.short_goals[0] } else { 1 - self.short_goals[1] };
            let search = self.short_search.get_or_insert_with(|| exact::start(&self.board, goal));
            let bound = search.advance(&mut engine.table, 1, meter)?;
            match (is_movers, bound >= goal) {
                (true, true) => return Ok(Some(Found::Reaches(goal))),
                (false, false) => return Ok(Some(Found::Loss)),
                (true, false) => self.short_goals[0] = bound.max(0),
                (false, true) => self.short_goals[1] = (-bound).max(0),
            }
            self.short_search = None;
        }
        Ok(None)
    }

    fn prove(
        &mut self,
        is_for_mover: bool,
        budget: Work,
        engine: &mut Engine,
        meter: &mut Meter,
    ) -> Result<Progress, Halt> {
        let Some(bytes) = engine.proof_bytes else { return Ok(Progress::GivenUp) };
        let index = self.board.index;
        let (proof, tables) = engine.proof.get_or_insert_with(|| {
            let tables =
                (bytes >= 3 * FiveTables::MOST_BYTES / 2).then(|| FiveTables::new(&index.geometry)).flatten();
            (ProofSearch::new(index, bytes - tables.as_ref().map_or(0, |_| FiveTables::MOST_BYTES)), tables)
        });
        let guide = tables.as_mut().map(|tables| Box::new(FiveBoard::new(&self.board, tables)));
        meter.spend(guide.as_ref().map_or(0, |guide| guide.setup_work()))?;
        proof.advance(&mut Guided { board: &mut self.board, guide }, is_for_mover, budget, meter)
    }
}
