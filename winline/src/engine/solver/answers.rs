//! The solver's answers, for a game of either kind.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Solution, Stopped};
use crate::engine::search::{
    Engine, Found, Halt, Hunt, Inquiry, LineCounts, LineIndex, Meter, SearchBoard, Snapshot, score,
};
use crate::{Outcome, Side};

pub struct Answers {
    bytes: usize,
    pub threads: usize,
    pub hook: Box<dyn FnMut(u64) -> bool + Send>,
    pub nodes: u64,
    /// For the rules of the last game.
    learnt: Option<Box<(LineIndex, Engine)>>,
}

impl Answers {
    pub fn new(bytes: usize) -> Self {
        Self { bytes, threads: 1, hook: Box::new(|_| false), nodes: 0, learnt: None }
    }

    pub fn clear(&mut self) {
        self.learnt.iter_mut().for_each(|learnt| learnt.1.clear());
        self.nodes = 0;
    }

    pub fn outcome(&mut self, game: &Snapshot) -> Result<Outcome<Side>, Stopped> {
        self.search(game, game.outcome, |engine, board, meter| {
            let mut found = Hunt::new(board, Inquiry::WinsOrLoses).advance(engine, meter)?;
            if let Found::No = found {
                found = Hunt::new(board, Inquiry::Loses).advance(engine, meter)?;
            }
            Ok(match found {
                Found::No => Outcome::Draw,
                Found::Loss => Outcome::Win(game.mover.other()),
                Found::ForcingWin(_) | Found::WinBy(_) | Found::Reaches(_) => Outcome::Win(game.mover),
            })
        })
    }

    pub fn winning_move(&mut self, game: &Snapshot) -> Result<Option<usize>, Stopped> {
        self.search(game, None, |engine, board, meter| {
            Ok(match Hunt::new(board, Inquiry::Wins).advance(engine, meter)? {
                Found::ForcingWin(moves) => Some(moves[0]),
                Found::WinBy(cell) => Some(cell),
                Found::Reaches(goal) => Some(engine.move_that_reaches(board, goal, meter)?),
                Found::Loss | Found::No => None,
            })
        })
    }

    pub fn forcing_win(&mut self, game: &Snapshot) -> Result<Option<Vec<usize>>, Stopped> {
        self.search(game, None, Engine::forcing_win)
    }

    pub fn wins_within(&mut self, game: &Snapshot, plies: usize) -> Result<Vec<(usize, usize)>, Stopped> {
        self.search(game, Vec::new(), |engine, board, meter| {
            let mut wins = Vec::new();
            for cell in board.legal_moves() {
                meter.spend(board.index.geometry.cells as u64)?;
                let fewest = if board.completes(cell, game.mover) {
                    (plies > 0 && !game.geometry.flags.misere).then_some(1)
                } else {
                    board.after(cell, |child| match child.winning_move(child.mover) {
                        Some(_) => Ok(None),
                        None => engine.plies_to_lose(child, plies, meter),
                    })?
                };
                wins.extend(fewest.map(|fewest| (cell, fewest)));
            }
            wins.sort_by_key(|&(_, fewest)| fewest);
            Ok(wins)
        })
    }

    pub fn solve(&mut self, game: &Snapshot) -> Result<Solution, Stopped> {
        self.search(game, Solution { outcome: game.outcome, plies: 0 }, solve)
    }

    pub fn best_move(&mut self, game: &Snapshot) -> Result<Option<usize>, Stopped> {
        self.search(game, None, |engine, board, meter| {
            let score = engine.score(board, meter)?;
            engine.move_that_reaches(board, score, meter).map(Some)
        })
    }

    pub fn analyse(&mut self, game: &Snapshot) -> Result<Vec<(usize, Solution)>, Stopped> {
        let winner_by_line = if game.geometry.flags.misere { game.mover.other() } else { game.mover };
        self.search(game, Vec::new(), |engine, board, meter| {
            let moves = board.legal_moves();
            let solve_after = |cell| {
                if board.completes(cell, game.mover) {
                    return Ok((cell, Solution { outcome: Outcome::Win(winner_by_line), plies: 0 }));
                }
                Ok((cell, board.after(cell, |child| solve(engine, child, meter))?))
            };
            moves.into_iter().map(solve_after).collect()
        })
    }

    fn search<T>(
        &mut self,
        game: &Snapshot,
        if_over: T,
        search: impl FnOnce(&mut Engine, &mut LineCounts, &mut Meter) -> Result<T, Halt>,
    ) -> Result<T, Stopped> {
        if game.outcome.is_over() {
            return Ok(if_over);
        }
        self.learnt.take_if(|learnt| !learnt.0.is_for(game));
        let (index, engine) = &mut **self.learnt.get_or_insert_with(|| {
            let index = LineIndex::new(game);
            let engine = Engine::new(&index, self.bytes);
            Box::new((index, engine))
        });
        engine.threads = self.threads;
        let mut meter = Meter::new(&mut self.hook);
        meter.nodes = self.nodes;
        let answer = search(engine, &mut LineCounts::new(index, game), &mut meter);
        self.nodes = meter.nodes;
        // Without a budget, only the hook can halt a search.
        answer.map_err(|_| Stopped)
    }
}

/// Nobody has a line.
fn solve(engine: &mut Engine, board: &mut LineCounts, meter: &mut Meter) -> Result<Solution, Halt> {
    if board.vacant() == 0 {
        return Ok(Solution { outcome: Outcome::Draw, plies: 0 });
    }
    let score = engine.score(board, meter)?;
    let plies = board.index.scale.plies(score, board.vacant(), board.index.geometry.flags.misere);
    Ok(Solution { outcome: score::outcome(score, board.mover), plies })
}
