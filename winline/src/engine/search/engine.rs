//! What the exact searches remember from call to call, and the questions that need only the exact search.

use alloc::vec::Vec;
use core::hint::black_box;

use super::board::{LineCounts, LineIndex, SearchBoard};
use super::exact::{self, potential};
use super::forcing::Forcing;
use super::lookahead::five::FiveTables;
use super::meter::{Halt, MILLISECOND, Meter};
use super::proof::ProofSearch;
use super::score::{self, Score};
use super::sort::sort_by_key;
use super::table::ExactTable;

pub struct Engine {
    pub(super) table: ExactTable,
    failures: ExactTable,
    /// It is made when it is first needed, with the tables of its guide if the rules suit and the memory is enough.
    pub(super) proof: Option<(ProofSearch, Option<FiveTables>)>,
    /// `None` if the proof search cannot run.
    pub(super) proof_bytes: Option<usize>,
    pub threads: usize,
}

impl Engine {
    /// Its tables take at most `bytes`, and less if the game has few positions or the allocator refuses.
    pub fn new(index: &LineIndex, bytes: usize) -> Self {
        let boards = 3_usize.saturating_pow(index.geometry.cells as u32);
        let mut bytes = bytes.min(boards.saturating_mul(8));
        while !is_granted(bytes) {
            bytes /= 2;
        }
        // The proof search keeps whole nodes, so it gets about two thirds.
        let for_forcing = bytes / 32;
        let proof_bytes = Some(bytes / 32 * 21).filter(|&bytes| ProofSearch::can_run(index, bytes));
        Self {
            table: ExactTable::new(bytes - for_forcing - proof_bytes.unwrap_or(0), exact::key_size(index)),
            failures: ExactTable::new(for_forcing, index.key_size()),
            proof: None,
            proof_bytes,
            threads: 1,
        }
    }

    pub fn clear(&mut self) {
        self.table.clear();
        self.failures.clear();
        self.proof = None;
    }

    /// Both sides' moves in a win by threats alone.
    pub fn forcing_win(
        &mut self,
        board: &mut LineCounts,
        meter: &mut Meter,
    ) -> Result<Option<Vec<usize>>, Halt> {
        Forcing::default().find_any(board, &mut self.failures, meter)
    }

    /// A lower bound on the score if it reaches `goal`, and else an upper bound. The side to move has no win at once.
    pub fn bound(&mut self, board: &LineCounts, goal: Score, meter: &mut Meter) -> Result<Score, Halt> {
        exact::start(board, goal).advance(&mut self.table, self.threads, meter)
    }

    /// An upper bound on the other side's score after this safe move, unless that score reaches `goal`.
    pub fn outlasts(
        &mut self,
        board: &mut LineCounts,
        cell: usize,
        goal: Score,
        meter: &mut Meter,
    ) -> Result<Option<Score>, Halt> {
        Ok(Some(board.after(cell, |child| self.bound(child, goal, meter))?).filter(|&bound| bound < goal))
    }

    /// The fewest plies in which the side that has just moved wins, its own move included, if they are `most` or less.
    /// The side to move has no win at once.
    pub fn plies_to_lose(
        &mut self,
        board: &LineCounts,
        most: usize,
        meter: &mut Meter,
    ) -> Result<Option<usize>, Halt> {
        let (scale, misere) = (board.index.scale, board.index.geometry.flags.misere);
        let mut win = board.soonest_win(misere, 1);
        while win > 0 && scale.plies(-win, board.vacant(), misere) < most {
            match self.bound(board, 1 - win, meter)? {
                bound if bound <= -win => return Ok(Some(1 + scale.plies(-win, board.vacant(), misere))),
                bound => win = -bound,
            }
        }
        Ok(None)
    }

    /// The exact score of a game in progress. Each search asks only whether it reaches one goal.
    pub fn score(&mut self, board: &LineCounts, meter: &mut Meter) -> Result<Score, Halt> {
        let limit = board.soonest_win(true, 1);
        if board.winning_move(board.mover).is_some() {
            return Ok(limit);
        }
        let (mut low, mut high) = (-board.soonest_win(board.index.geometry.flags.misere, 1), limit);
        while low < high {
            let goal = score::next_goal(low, high, limit);
            let bound = self.bound(board, goal, meter)?.clamp(low, high);
            if bound >= goal { low = bound } else { high = bound }
        }
        Ok(low)
    }

    /// A move that keeps a score of at least `goal`, which the game in progress is known to have.
    ///
    /// A wrong move can take far longer to refute than the right one takes to confirm. So the moves take turns.
    pub fn move_that_reaches(
        &mut self,
        board: &mut LineCounts,
        goal: Score,
        meter: &mut Meter,
    ) -> Result<usize, Halt> {
        let mut moves = board.safe_moves();
        if let Some(cell) =
            board.winning_move(board.mover).or(board.last_stand().filter(|_| moves.is_empty()))
        {
            return Ok(cell);
        }
        let mut weights = alloc::vec![0; board.index.geometry.cells];
        for side in [board.mover, board.mover.other()] {
            board.weigh_cells(side, usize::MAX, potential::weight, &mut weights);
        }
        sort_by_key(&mut moves, |cell| u64::MAX - weights[cell]);
        let mut budget = MILLISECOND / 64;
        while moves.len() > 1 {
            let mut undecided = Vec::new();
            for cell in moves {
                match board
                    .after(cell, |child| meter.within(budget, |meter| self.bound(child, 1 - goal, meter)))?
                {
                    Some(bound) if -bound >= goal => return Ok(cell),
                    Some(_) => {}
                    None => undecided.push(cell),
                }
            }
            (moves, budget) = (undecided, budget.saturating_mul(8));
        }
        Ok(moves[0])
    }
}

fn is_granted(bytes: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    let is_granted = trial.try_reserve_exact(bytes).is_ok();
    // An allocation that nothing uses would be optimised away, and so never fail.
    black_box(trial);
    is_granted
}
