//! Deep thought about one move. It can be stopped at any time, and the advice is always the best so far.
//!
//! It goes round three searches, each for longer every time:
//!
//! 1. the lookahead, one ply deeper, which ranks the moves;
//! 2. a hunt for a win or a loss in the position;
//! 3. a hunt for the other side's win after the best move, which rules that move out.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cell::RefCell;

use super::{Advice, Reason};
use crate::search::lookahead::five::{FiveBoard, FiveTables};
use crate::search::lookahead::{AlphaBeta, HALFWAY, Lookahead, MOST_ESTIMATE, RootMove, Worth};
use crate::search::score::{self, Score};
use crate::search::{
    Engine, Found, Halt, Hunt, LineCounts, LineIndex, LossyTable, MILLISECOND, Meter, Question, SearchBoard,
    Work, solver_turn,
};

/// The lookahead goes no deeper.
const MOST_PLIES: usize = 60;
/// The most moves that an estimate's line has.
const LONGEST_LINE: usize = 12;

/// What is kept from move to move.
pub struct Memory {
    engine: Engine,
    bounds: LossyTable,
    failures: LossyTable,
    five: Option<FiveTables>,
}

impl Memory {
    fn new(index: &LineIndex) -> Self {
        let table =
            |bytes: usize| LossyTable::new(bytes.min(3_usize.saturating_pow(index.geometry.cells as u32)));
        Self {
            engine: Engine::new(index, 8 << 20),
            bounds: table(2 << 20),
            failures: table(256 << 10),
            five: FiveTables::new(&index.geometry),
        }
    }
}

pub struct Thinker<'a> {
    board: LineCounts<'a>,
    engine: &'a mut Engine,
    lookahead: Box<dyn Lookahead + 'a>,
    /// The moves that are not yet proved to lose, the best first.
    moves: Vec<RootMove>,
    /// How deep the lookahead has searched, and the worth that it found.
    plies: usize,
    worth: Worth,
    advice: &'a RefCell<Advice>,
}

impl Thinker<'_> {
    /// `moves` are safe, and the side to move has no win at once.
    pub fn run(
        board: LineCounts,
        moves: Vec<RootMove>,
        memory: &mut Option<Box<Memory>>,
        advice: &RefCell<Advice>,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        // Making the tables takes a moment, so the hook is asked before it and after.
        meter.spend(MILLISECOND / 4)?;
        let Memory { engine, bounds, failures, five } =
            &mut **memory.get_or_insert_with(|| Box::new(Memory::new(board.index)));
        meter.spend(MILLISECOND / 4)?;
        let lookahead: Box<dyn Lookahead> = match five {
            Some(tables) => Box::new(AlphaBeta::new(FiveBoard::new(&board, tables), bounds, Some(failures))),
            None => Box::new(AlphaBeta::new(board.clone(), bounds, Some(failures))),
        };
        Thinker { board, engine, lookahead, moves, plies: 0, worth: 0, advice }.think(meter)
    }

    fn think(&mut self, meter: &mut Meter) -> Result<(), Halt> {
        let (mut all_moves, mut own_hunt) =
            (self.moves.clone(), Some(Hunt::new(&self.board, Question::WinsOrLoses)));
        let mut refutation: Option<(usize, Hunt)> = None;
        loop {
            let turn = self.deepen(None, meter)?;
            if let Some(hunt) = &mut own_hunt {
                match meter.within(turn, |meter| hunt.advance(self.engine, meter))? {
                    Some(Found::Loss) => break,
                    Some(Found::No) => own_hunt = None,
                    Some(win) => return self.hurry(win, meter),
                    None => {}
                }
            }
            let end = meter.work + turn;
            while let Some(&RootMove { cell, .. }) = self.moves.first() {
                refutation.take_if(|(hunted, _)| *hunted != cell);
                let start = || (cell, self.board.after(cell, |child| Hunt::new(child, Question::Wins)));
                let (_, hunt) = refutation.get_or_insert_with(start);
                match meter
                    .within(end.saturating_sub(meter.work), |meter| hunt.advance(self.engine, meter))?
                {
                    None => break,
                    Some(Found::Loss) => return self.hurry(Found::WinBy(cell), meter),
                    Some(Found::No) => return self.win_or_hold(cell, own_hunt, meter),
                    Some(_) => _ = self.moves.remove(0),
                }
                self.publish(None);
            }
            if self.moves.is_empty() {
                // On the empty board, only the central moves were listed at first.
                let unlisted = self
                    .board
                    .safe_moves()
                    .into_iter()
                    .filter(|&cell| all_moves.iter().all(|listed| listed.cell != cell));
                self.moves.extend(unlisted.map(|cell| RootMove { cell, noise: 0 }));
                all_moves.extend(&self.moves);
            }
            if self.moves.is_empty() {
                break;
            }
        }
        let toughest = self.advice.borrow().cell;
        self.moves = all_moves;
        self.moves
            .iter()
            .position(|listed| listed.cell == toughest)
            .inspect(|&place| self.moves.swap(0, place));
        self.resist(meter)
    }

    /// Looks one ply deeper, if it can, and returns how much the solver may do before the next ply.
    fn deepen(&mut self, reason: Option<Reason>, meter: &mut Meter) -> Result<Work, Halt> {
        let start = meter.work;
        if self.plies >= self.board.vacant().min(MOST_PLIES) {
            return Ok(start);
        }
        self.plies += 1;
        let worth = self.lookahead.rank(&mut self.moves, self.plies, meter);
        self.worth = worth.unwrap_or(self.worth);
        self.publish(reason);
        // Once the lookahead sees the end, only a proof can add to what it knows.
        let work = meter.work - start;
        Ok(if worth?.abs() > MOST_ESTIMATE {
            meter.work
        } else {
            solver_turn(work, self.board.index.geometry.cells)
        })
    }

    /// Advises the lookahead's best move, with a reason or else with its estimate.
    fn publish(&mut self, reason: Option<Reason>) {
        let Some(best) = self.moves.first() else { return };
        let (mut line, mut board) = (Vec::new(), self.board.clone());
        let mut next = Some(best.cell);
        // The table may confuse two positions, so each move is checked.
        while let Some(cell) =
            next.filter(|cell| line.len() < LONGEST_LINE && board.safe_moves().contains(cell))
        {
            line.push(cell);
            board.play(cell);
            next = self.lookahead.expected_reply(&line);
        }
        let score = 1000 * self.worth / (self.worth.abs() + HALFWAY);
        self.advise(line, reason.unwrap_or(Reason::Estimate { score }));
    }

    fn advise(&self, line: Vec<usize>, reason: Reason) {
        *self.advice.borrow_mut() = Advice::new(&self.board.index.geometry, line, reason);
    }

    /// `cell` is proved not to lose. Only a proved win can replace it.
    fn win_or_hold(&mut self, cell: usize, hunt: Option<Hunt>, meter: &mut Meter) -> Result<(), Halt> {
        self.moves.retain(|candidate| candidate.cell == cell);
        self.worth = self.worth.max(0);
        self.publish(None);
        match hunt.map_or(Ok(Found::No), |mut hunt| hunt.advance(self.engine, meter))? {
            Found::No | Found::Loss => self.publish(Some(Reason::HoldsDraw)),
            win => self.hurry(win, meter)?,
        }
        Ok(())
    }

    /// Advises the win that has been found, and then looks for a sooner one, the soonest first.
    fn hurry(&mut self, win: Found, meter: &mut Meter) -> Result<(), Halt> {
        let soonest = score::of_win(self.board.vacant());
        let known = match win {
            Found::ForcingWin(line) => {
                let plies = line.len();
                self.advise(line, Reason::ForcesWin { plies: Some(plies) });
                soonest - plies as Score / 2
            }
            Found::WinBy(cell) => {
                self.advise([cell].into(), Reason::ForcesWin { plies: None });
                0
            }
            Found::Reaches(score) => self.advise_win(score, meter).map(|()| score)?,
            Found::Loss | Found::No => unreachable!("that is no win"),
        };
        for goal in (known + 1..=soonest).rev() {
            if self.engine.bound(&self.board, goal, meter)? >= goal {
                return self.advise_win(goal, meter);
            }
        }
        Ok(())
    }

    fn advise_win(&mut self, score: Score, meter: &mut Meter) -> Result<(), Halt> {
        let plies = score::plies(score, self.board.vacant(), self.board.index.geometry.misere);
        self.advise_exactly(score, Reason::ForcesWin { plies: Some(plies) }, meter)
    }

    /// Advises a move that keeps the score. Its line goes on for as long as that is quick to find.
    fn advise_exactly(&mut self, score: Score, reason: Reason, meter: &mut Meter) -> Result<(), Halt> {
        let mut board = self.board.clone();
        let mut cell = self.engine.move_that_reaches(&mut board, score, meter)?;
        self.advise([cell].into(), reason);
        let extend = |meter: &mut Meter| {
            while !board.completes(cell, board.mover) {
                board.play(cell);
                let score = self.engine.score(&board, meter)?;
                cell = self.engine.move_that_reaches(&mut board, score, meter)?;
                self.advice.borrow_mut().line.push(cell);
            }
            Ok(())
        };
        meter.within(2 * MILLISECOND, extend).map(drop)
    }

    /// Every move loses. The exact search looks for the latest loss, and until it has that, the lookahead does.
    fn resist(&mut self, meter: &mut Meter) -> Result<(), Halt> {
        self.publish(Some(Reason::Resists));
        loop {
            if let Some(score) = meter.within(meter.work, |meter| self.engine.score(&self.board, meter))? {
                return self.advise_exactly(score, Reason::Resists, meter);
            }
            self.deepen(Some(Reason::Resists), meter)?;
        }
    }
}
