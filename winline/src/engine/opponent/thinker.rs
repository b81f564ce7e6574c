//! Deep thought about one move. It can be stopped at any time, and the advice is always the best so far.
//!
//! It starts in the stage `Ranking`, which goes round three searches, each for longer every time:
//!
//! 1. the lookahead, one ply deeper, which ranks the moves;
//! 2. a hunt for a win or a loss in the position;
//! 3. a hunt for the other side's win after the best move, which rules that move out.
//!
//! A proof ends that stage, and leads to one of the others.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::watch::Watch;
use super::{Advice, Reason};
use crate::engine::search::lookahead::five::{FiveBoard, FiveTables};
use crate::engine::search::lookahead::{AlphaBeta, HALFWAY, MOST_ESTIMATE, RootMove, Worth};
use crate::engine::search::score::Score;
use crate::engine::search::{
    Engine, Found, Halt, Hunt, Inquiry, LineCounts, LineIndex, LossyTable, MILLISECOND, Meter, SearchBoard,
    Work, solver_turn,
};

/// While a better result is still possible, the advised move is timed only against losses within so many of the
/// other side's moves. Holding its rivals to more would keep a lost move in place of an unproved one.
const SHORT_LOSS: usize = 4;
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
            engine: Engine::new(index, (8 << 20) - index.bytes().min(6 << 20)),
            bounds: table(2 << 20),
            failures: table(256 << 10),
            five: FiveTables::new(&index.geometry),
        }
    }
}

/// The lookahead, on the board that suits the rules.
enum Lookahead<'a> {
    ByPatterns(Box<AlphaBeta<'a, FiveBoard<'a>>>),
    ByLines(Box<AlphaBeta<'a, LineCounts<'a>>>),
}

impl Lookahead<'_> {
    fn rank(&mut self, moves: &mut [RootMove], plies: usize, meter: &mut Meter) -> Result<Worth, Halt> {
        match self {
            Self::ByPatterns(search) => search.rank(moves, plies, meter),
            Self::ByLines(search) => search.rank(moves, plies, meter),
        }
    }

    fn expected_reply(&mut self, line: &[usize]) -> Option<usize> {
        match self {
            Self::ByPatterns(search) => search.expected_reply(line),
            Self::ByLines(search) => search.expected_reply(line),
        }
    }
}

enum Stage {
    /// Nothing is proved yet.
    Ranking,
    /// This move does not lose. Only a proved win can replace it.
    Holding(usize),
    /// A win is proved, and a sooner one may exist.
    Hurrying(Found),
    /// Every move loses.
    Resisting,
    Done,
}

pub struct Thinker<'a, 'w> {
    board: LineCounts<'a>,
    engine: &'a mut Engine,
    lookahead: Lookahead<'a>,
    /// The moves that are still in question, the best first.
    moves: Vec<RootMove>,
    /// Those that have left that list, since they are proved to lose.
    refuted: Vec<RootMove>,
    /// The hunt in the position itself, until it has found that there is no win.
    own_hunt: Option<Hunt<'a>>,
    /// How deep the lookahead has searched, and the worth that it found.
    plies: usize,
    worth: Worth,
    /// A score that the other side is proved not to reach after the advised move. Any move that replaces that one
    /// must hold out as long. It is measured only once the advised move seems to lose.
    outlasted: Option<Score>,
    watch: &'a mut Watch<'w>,
}

impl Thinker<'_, '_> {
    /// `moves` are safe, and the side to move has no win at once.
    pub fn run(
        board: LineCounts,
        moves: Vec<RootMove>,
        memory: &mut Option<Box<Memory>>,
        watch: &mut Watch,
    ) -> Result<(), Halt> {
        // Making the tables takes a moment, so the hook is asked before it and after.
        watch.run(|meter| meter.spend(MILLISECOND / 4))?;
        let Memory { engine, bounds, failures, five } =
            &mut **memory.get_or_insert_with(|| Box::new(Memory::new(board.index)));
        watch.run(|meter| meter.spend(MILLISECOND / 4))?;
        let lookahead = match five {
            Some(tables) => Lookahead::ByPatterns(Box::new(AlphaBeta::new(
                FiveBoard::new(&board, tables),
                bounds,
                Some(failures),
            ))),
            None => Lookahead::ByLines(Box::new(AlphaBeta::new(board.clone(), bounds, Some(failures)))),
        };
        let own_hunt = Some(Hunt::new(&board, Inquiry::WinsOrLoses));
        Thinker {
            board,
            engine,
            lookahead,
            moves,
            refuted: Vec::new(),
            own_hunt,
            plies: 0,
            worth: 0,
            outlasted: None,
            watch,
        }
        .think()
    }

    fn think(&mut self) -> Result<(), Halt> {
        let mut stage = Stage::Ranking;
        loop {
            stage = match stage {
                Stage::Ranking => self.rank()?,
                Stage::Holding(cell) => self.hold(cell)?,
                Stage::Hurrying(win) => self.hurry(win)?,
                Stage::Resisting => self.resist()?,
                Stage::Done => return Ok(()),
            };
        }
    }

    fn rank(&mut self) -> Result<Stage, Halt> {
        let mut refutation: Option<(usize, Hunt)> = None;
        while !self.moves.is_empty() {
            let turn = self.deepen(None)?;
            if let Some(hunt) = &mut self.own_hunt {
                match self.watch.run_for(turn, |meter| hunt.advance(self.engine, meter))? {
                    Some(Found::Loss) => break,
                    Some(Found::No) => self.own_hunt = None,
                    Some(win) => return Ok(Stage::Hurrying(win)),
                    None => {}
                }
            }
            let end = self.watch.work() + turn;
            while let Some(&RootMove { cell, .. }) = self.moves.first() {
                refutation.take_if(|(hunted, _)| *hunted != cell);
                let start = || (cell, self.board.after(cell, |child| Hunt::new(child, Inquiry::Wins)));
                let (_, hunt) = refutation.get_or_insert_with(start);
                match self.watch.run_for(end.saturating_sub(self.watch.work()), |meter| {
                    hunt.advance(self.engine, meter)
                })? {
                    None => break,
                    Some(Found::Loss) => return Ok(Stage::Hurrying(Found::WinBy(cell))),
                    Some(Found::No) => return Ok(Stage::Holding(cell)),
                    Some(_) => self.refuted.push(self.moves.remove(0)),
                }
                self.time_advice(SHORT_LOSS)?;
                self.advise_best(None)?;
            }
            if self.moves.is_empty() {
                self.list_other_moves();
            }
        }
        Ok(Stage::Resisting)
    }

    /// On the empty board and on a large one, only some moves were listed at first.
    fn list_other_moves(&mut self) {
        let mut is_listed = alloc::vec![false; self.board.index.geometry.cells];
        self.moves.iter().chain(&self.refuted).for_each(|listed| is_listed[listed.cell] = true);
        let others = self.board.safe_moves().into_iter().filter(|&cell| !is_listed[cell]);
        self.moves.extend(others.map(|cell| RootMove { cell, noise: 0 }));
    }

    /// Looks one ply deeper, if it can, and returns how much the solver may do before the next ply.
    fn deepen(&mut self, reason: Option<Reason>) -> Result<Work, Halt> {
        let start = self.watch.work();
        if self.plies >= self.board.vacant().min(MOST_PLIES) {
            return Ok(start);
        }
        self.plies += 1;
        let ranked = self.watch.run(|meter| self.lookahead.rank(&mut self.moves, self.plies, meter));
        if ranked.is_err() && self.outlasted.is_none() {
            // A search that is halted has still brought each better move to the front.
            self.publish(reason);
        }
        let work = self.watch.work() - start;
        self.worth = ranked?;
        if self.worth < -MOST_ESTIMATE {
            self.time_advice(SHORT_LOSS)?;
        }
        self.advise_best(reason)?;
        // Once the lookahead sees the end, only a proof can add to what it knows.
        Ok(if self.worth.abs() > MOST_ESTIMATE {
            self.watch.work()
        } else {
            solver_turn(work, self.board.index.geometry.cells)
        })
    }

    /// Finds how long the advised move holds out, up to so many of the other side's moves, as far as that is quick.
    fn time_advice(&mut self, most_moves: usize) -> Result<(), Halt> {
        let (cell, least) = (self.watch.advice.cell, self.board.soonest_win(false, most_moves).max(1));
        let mut goal = self.outlasted.map_or(self.board.soonest_win(false, 1), |outlasted| outlasted - 1);
        let turn = (self.watch.work() / 16).max(MILLISECOND);
        let time = |meter: &mut Meter| {
            while goal >= least
                && let Some(bound) = self.engine.outlasts(&mut self.board, cell, goal, meter)?
            {
                (self.outlasted, goal) = (Some(least.max(bound + 1)), bound);
            }
            Ok(())
        };
        self.watch.run_for(turn, time).map(drop)
    }

    /// Advises the best move that holds out as long as the advised one has been seen to.
    fn advise_best(&mut self, reason: Option<Reason>) -> Result<(), Halt> {
        while let Some(&RootMove { cell, .. }) = self.moves.first() {
            let goal = self.outlasted.filter(|_| cell != self.watch.advice.cell);
            if let Some(goal) = goal
                && self.watch.run(|meter| self.engine.outlasts(&mut self.board, cell, goal, meter))?.is_none()
            {
                self.refuted.push(self.moves.remove(0));
                continue;
            }
            self.publish(reason);
            break;
        }
        Ok(())
    }

    /// Advises the first of the moves, with a reason or else with the lookahead's estimate.
    fn publish(&mut self, reason: Option<Reason>) {
        let (mut line, mut board) = (Vec::new(), self.board.clone());
        let mut next = Some(self.moves[0].cell);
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

    fn advise(&mut self, line: Vec<usize>, reason: Reason) {
        self.watch.advice = Advice::new(&self.board.index.geometry, line, reason);
    }

    fn hold(&mut self, cell: usize) -> Result<Stage, Halt> {
        self.moves.retain(|candidate| candidate.cell == cell);
        self.worth = self.worth.max(0);
        self.publish(None);
        if let Some(hunt) = &mut self.own_hunt {
            match self.watch.run(|meter| hunt.advance(self.engine, meter))? {
                Found::No | Found::Loss => {}
                win => return Ok(Stage::Hurrying(win)),
            }
        }
        self.publish(Some(Reason::HoldsDraw));
        Ok(Stage::Done)
    }

    /// Advises the win that has been found, and then looks for a sooner one, the soonest first.
    fn hurry(&mut self, win: Found) -> Result<Stage, Halt> {
        let known = match win {
            Found::ForcingWin(line) => {
                let plies = line.len();
                self.advise(line, Reason::ForcesWin { plies: Some(plies) });
                self.board.index.scale.of_win(self.board.vacant() + 1 - plies)
            }
            Found::WinBy(cell) => {
                self.advise([cell].into(), Reason::ForcesWin { plies: None });
                0
            }
            Found::Reaches(score) => self.advise_win(score).map(|()| score)?,
            Found::Loss | Found::No => unreachable!("that is no win"),
        };
        let mut goal = self.board.soonest_win(true, 1);
        while goal > known {
            match self.watch.run(|meter| self.engine.bound(&self.board, goal, meter))? {
                bound if bound < goal => goal = bound,
                _ => return self.advise_win(goal).map(|()| Stage::Done),
            }
        }
        Ok(Stage::Done)
    }

    fn advise_win(&mut self, score: Score) -> Result<(), Halt> {
        let index = self.board.index;
        let plies = index.scale.plies(score, self.board.vacant(), index.geometry.flags.misere);
        self.advise_exactly(score, Reason::ForcesWin { plies: Some(plies) })
    }

    /// Advises a move that keeps the score. Its line goes on for as long as that is quick to find.
    fn advise_exactly(&mut self, score: Score, reason: Reason) -> Result<(), Halt> {
        let mut board = self.board.clone();
        let mut cell = self.watch.run(|meter| self.engine.move_that_reaches(&mut board, score, meter))?;
        self.advise([cell].into(), reason);
        let mut line = Vec::from([cell]);
        let extend = |meter: &mut Meter| {
            while !board.completes(cell, board.mover) {
                board.play(cell);
                if board.must_pass() {
                    board.pass();
                }
                let score = self.engine.score(&board, meter)?;
                cell = self.engine.move_that_reaches(&mut board, score, meter)?;
                line.push(cell);
            }
            Ok(())
        };
        let extended = self.watch.run_for(2 * MILLISECOND, extend);
        self.advise(line, reason);
        extended.map(drop)
    }

    /// The exact search looks for the latest loss, and until it has that, the lookahead does.
    fn resist(&mut self) -> Result<Stage, Halt> {
        self.moves.append(&mut self.refuted);
        let advised = self.moves.iter().position(|listed| listed.cell == self.watch.advice.cell);
        self.moves[..=advised.unwrap_or(0)].rotate_right(1);
        self.publish(Some(Reason::Resists));
        loop {
            self.time_advice(self.board.vacant())?;
            self.deepen(Some(Reason::Resists))?;
            if let Some(score) =
                self.watch.run_for(self.watch.work(), |meter| self.engine.score(&self.board, meter))?
            {
                return self.advise_exactly(score, Reason::Resists).map(|()| Stage::Done);
            }
        }
    }
}
