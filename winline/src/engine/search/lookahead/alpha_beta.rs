//! The lookahead's search: principal-variation search, one ply deeper each time.
//!
//! The percentage beside a heuristic is the share of the points that a search without that heuristic took from the
//! full search, in 300 games of Gomoku at 8 ms a move. Such a figure is good to about three points.

use alloc::vec::Vec;

use super::entry::{Bound, Entry};
use super::{Candidate, Evaluated, MOST_ESTIMATE, ODDS_UNIT, WIN, Worth};
use crate::engine::search::board::Replies;
use crate::engine::search::forcing::{Forcing, Limits};
use crate::engine::search::meter::{Halt, Meter};
use crate::engine::search::table::LossyTable;

/// Depth is counted in parts of a ply, so that a move can be searched only a little less than another.
const PLY: i32 = 8;
/// A forced reply costs no depth, so this bounds the stack.
const MOST_PLIES: Worth = 100;

/// The most moves that are tried in a position that has no threat in it, and yet seems to be lost.
const MOST_RESCUES: usize = 40;

/// For the forcing moves at a leaf. Without them: 44%.
const LEAF_LIMITS: Limits =
    Limits { threats: 10, positions: 20, free_threats: 1, anchor: None, barren_threats: 0 };

#[derive(Clone, Copy)]
pub struct RootMove {
    pub cell: usize,
    /// It is added to the move's worth, so that games differ.
    pub noise: Worth,
}

pub struct AlphaBeta<'a, B> {
    board: B,
    table: &'a LossyTable,
    /// The table for the forcing moves at the leaves. Without it, none are tried.
    failures: Option<&'a LossyTable>,
    forcing: Forcing,
    /// The untried moves of each position on the path.
    candidates: Vec<Candidate>,
}

impl<B: Evaluated> AlphaBeta<'_, B> {
    /// Searches so many plies deep, and returns the best move's worth. It brings each better move to the front as it
    /// finds it, so a search that is halted is not lost.
    pub fn rank(&mut self, moves: &mut [RootMove], plies: usize, meter: &mut Meter) -> Result<Worth, Halt> {
        self.candidates.clear();
        let (mut best, depth) = (-WIN, plies as i32 * PLY);
        for index in 0..moves.len() {
            let RootMove { cell, noise } = moves[index];
            let reduction = if best > -MOST_ESTIMATE { reduction(depth, index) } else { 0 };
            let mut worth = self.try_move(
                cell,
                [(best - noise).max(-WIN), WIN],
                [depth, reduction],
                index == 0,
                0,
                meter,
            )?;
            // A win is never put off for the sake of variety.
            worth += if worth.abs() < MOST_ESTIMATE - noise { noise } else { 0 };
            if worth > best {
                best = worth;
                moves[..=index].rotate_right(1);
            }
        }
        Ok(best)
    }

    /// The best move after these, as far as the table knows.
    pub fn expected_reply(&mut self, line: &[usize]) -> Option<usize> {
        line.iter().for_each(|&cell| self.board.play(cell));
        let remembered =
            self.table.get(self.board.hash_after(&[])).and_then(|packed| Entry::unpack(packed, 0).best);
        let reply = if let Replies::Only(cell) = self.board.replies() { Some(cell) } else { remembered };
        line.iter().rev().for_each(|&cell| self.board.undo(cell));
        reply
    }
}

/// How much less deep the move with this place in the order is searched, unless it turns out to be good.
/// Without it: 43%.
fn reduction(depth: i32, place: usize) -> i32 {
    let log = |number: i32| (number * number).ilog2() as i32;
    log((depth / PLY).max(1)) * log(place as i32 + 1)
}

impl<'a, B: Evaluated> AlphaBeta<'a, B> {
    pub fn new(board: B, table: &'a LossyTable, failures: Option<&'a LossyTable>) -> Self {
        Self { board, table, failures, forcing: Forcing::default(), candidates: Vec::new() }
    }

    /// The worth of a move for the side that makes it. Any but the first is asked only whether it beats `alpha`,
    /// which is quicker, and is searched in full if it does.
    fn try_move(
        &mut self,
        cell: usize,
        [alpha, beta]: [Worth; 2],
        [depth, reduction]: [i32; 2],
        is_first: bool,
        ply: Worth,
        meter: &mut Meter,
    ) -> Result<Worth, Halt> {
        self.board.play(cell);
        let mut search = |beta: Worth, depth| {
            self.search([-beta, -alpha], depth - PLY, ply + 1, meter).map(|worth| -worth)
        };
        let mut worth = if is_first { search(beta, depth) } else { search(alpha + 1, depth - reduction) };
        if !is_first && reduction > 0 && worth.is_ok_and(|worth| worth > alpha) {
            worth = search(alpha + 1, depth);
        }
        if !is_first && worth.is_ok_and(|worth| alpha < worth && worth < beta) {
            worth = search(beta, depth);
        }
        self.board.undo(cell);
        worth
    }

    /// The side to move has no win at once.
    fn search(
        &mut self,
        [alpha, beta]: [Worth; 2],
        depth: i32,
        ply: Worth,
        meter: &mut Meter,
    ) -> Result<Worth, Halt> {
        meter.count(2 * self.board.threat_work())?;
        match self.board.replies() {
            Replies::Full => return Ok(0),
            Replies::Lost => return Ok(ply + 2 - WIN),
            _ if ply >= MOST_PLIES => return Ok(self.board.evaluate()),
            Replies::Only(cell) => {
                return self.try_move(cell, [alpha, beta], [depth + PLY, 0], true, ply, meter);
            }
            Replies::Several => {}
        }
        if let Some(plies) = self.board.plain_win() {
            return Ok(WIN - ply - plies);
        }
        // No win from here can be sooner than one that has been found.
        if alpha >= WIN - ply - 3 {
            return Ok(alpha);
        }
        if depth <= 0 {
            return self.leaf(beta, ply, meter);
        }
        let known = self.table.get(self.board.hash_after(&[])).map(|packed| Entry::unpack(packed, ply));
        if let Some(entry) = known.filter(|entry| entry.depth >= depth && entry.settles([alpha, beta])) {
            return Ok(entry.worth);
        }
        let is_threatened = self.board.is_threatened();
        if B::IS_FITTED && !is_threatened && alpha + 1 == beta && beta.abs() < MOST_ESTIMATE {
            let estimate = self.board.evaluate();
            // Reverse futility pruning: so large a lead seldom goes in the plies that are left. Without it: 48%.
            if estimate - depth * 100 / PLY >= beta {
                return Ok(estimate);
            }
            // Razoring: from so far behind, only forcing moves can help. Without it: 48%.
            if estimate + 100 + depth * 150 / PLY < alpha {
                return self.leaf(beta, ply, meter);
            }
        }
        meter.spend(self.board.listing_work())?;
        let first = self.candidates.len();
        self.board.list_candidates(&mut self.candidates);
        let favourite = known.and_then(|entry| entry.best);
        let mut top = i32::MIN;
        let (mut best, mut best_cell) = (ply + 4 - WIN, None);
        // Only the likeliest moves are searched. With more: 45%, and with fewer: 47%.
        let width = (4 + 2 * depth / PLY) as usize;
        for place in 0..self.candidates.len() - first {
            // While every move so far loses, the search goes on in full, so that a loss is seldom a false alarm.
            let is_lost = best < -MOST_ESTIMATE;
            if place >= width && (!is_lost || (!is_threatened && place >= MOST_RESCUES)) {
                break;
            }
            let Candidate { cell, priority } = self.take_best(first, favourite);
            top = top.max(priority);
            // A move loses half a ply for each factor of e by which it is less likely than the best. Without it: 44%.
            let gap = if B::IS_FITTED { (top - priority) * PLY / 2 / ODDS_UNIT } else { 0 };
            if !is_lost && gap > depth + PLY {
                break;
            }
            let reduction = if is_lost { 0 } else { reduction(depth, place) + gap };
            let worth =
                self.try_move(cell, [alpha.max(best), beta], [depth, reduction], place == 0, ply, meter)?;
            if worth > best {
                (best, best_cell) = (worth, if worth > alpha { Some(cell) } else { None });
            }
            if best >= beta {
                break;
            }
        }
        self.candidates.truncate(first);
        let bound = if best >= beta {
            Bound::AtLeast
        } else if best > alpha {
            Bound::Exactly
        } else {
            Bound::AtMost
        };
        self.table.set(
            self.board.hash_after(&[]),
            Entry { bound, depth, best: best_cell.or(favourite), worth: best }.pack(ply),
        );
        Ok(best)
    }

    /// Removes the likeliest of the candidates from `first` on. Most positions need only a few, so they are not sorted.
    fn take_best(&mut self, first: usize, favourite: Option<usize>) -> Candidate {
        let rank = |candidate: &Candidate| {
            if Some(candidate.cell) == favourite { i32::MAX } else { candidate.priority }
        };
        let best = self.candidates[first..].iter().map(rank).enumerate().max_by_key(|&(_, rank)| rank);
        self.candidates.swap_remove(first + best.map_or(0, |(index, _)| index))
    }

    fn leaf(&mut self, beta: Worth, ply: Worth, meter: &mut Meter) -> Result<Worth, Halt> {
        meter.spend(self.board.evaluation_work())?;
        let estimate = self.board.evaluate();
        let Some(failures) = self.failures.filter(|_| estimate < beta) else {
            return Ok(estimate);
        };
        let win = self.forcing.find(&mut self.board, LEAF_LIMITS, failures, meter)?;
        Ok(win.map_or(estimate, |moves| WIN - ply - moves.len() as Worth - 2))
    }
}
