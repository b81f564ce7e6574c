//! The lookahead's search: principal-variation search, one ply deeper each time.
//!
//! The percentage beside a heuristic is the share of the points that a search without that heuristic took from the
//! full search, in 500 games of Gomoku at 7 ms a move. Such a figure is good to about two points.

use alloc::vec::Vec;

use super::entry::{Bound, Entry};
use super::{Candidate, Evaluated, MOST_ESTIMATE, ODDS_UNIT, WIN, Worth, take_likeliest};
use crate::engine::search::board::Replies;
use crate::engine::search::forcing::{Forcing, Limits};
use crate::engine::search::meter::{Halt, Meter};
use crate::engine::search::table::LossyTable;

/// Depth is counted in parts of a ply, so that a move can be searched only a little less than another.
const PLY: i32 = 8;
/// A forced reply costs no depth, so this bounds the stack.
const MOST_PLIES: Worth = 100;

/// A position in which the mover must defend has few moves, so it is searched this much deeper. Without it: 41%.
const DEFENCE_EXTENSION: i32 = 5;

/// Only the likeliest moves are searched: this many, and more for each ply that is left.
const LEAST_WIDTH: i32 = 8;
const WIDTH_PER_PLY: i32 = 3;
/// The most moves that are tried in a position that has no threat in it, and yet seems to be lost.
const MOST_RESCUES: usize = 24;

/// A lead of this much, and more for each ply that is left, is taken to last without a search. Without it: 43%.
const SAFE_LEAD: Worth = 40;
const SAFE_LEAD_PER_PLY: Worth = 52;

/// For the forcing moves at a leaf.
const LEAF_LIMITS: Limits =
    Limits { threats: 10, positions: 14, free_threats: 1, anchor: None, barren_threats: 0 };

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
fn reduction(depth: i32, place: usize) -> i32 {
    let log = |number: i32| (number * number).ilog2() as i32;
    log((depth / PLY).max(1)) * log(place as i32 + 1) * 5 / 8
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
        let is_threatened = self.board.is_threatened();
        let depth = if is_threatened { depth + DEFENCE_EXTENSION } else { depth };
        if depth <= 0 {
            return self.leaf(beta, ply, meter);
        }
        let known = self.table.get(self.board.hash_after(&[])).map(|packed| Entry::unpack(packed, ply));
        if let Some(entry) = known.filter(|entry| entry.depth >= depth && entry.settles([alpha, beta])) {
            return Ok(entry.worth);
        }
        if B::IS_FITTED && !is_threatened && alpha + 1 == beta && beta.abs() < MOST_ESTIMATE {
            let estimate = self.board.evaluate();
            if estimate - SAFE_LEAD - SAFE_LEAD_PER_PLY * depth / PLY >= beta {
                return Ok(estimate);
            }
        }
        meter.spend(self.board.listing_work())?;
        let first = self.candidates.len();
        self.board.list_candidates(&mut self.candidates);
        let favourite = known.and_then(|entry| entry.best);
        let mut top = i32::MIN;
        let (mut best, mut best_cell) = (ply + 4 - WIN, None);
        let width = (LEAST_WIDTH + WIDTH_PER_PLY * depth / PLY) as usize;
        for place in 0.. {
            // While every move so far loses, the search goes on in full, so that a loss is seldom a false alarm.
            let is_lost = best < -MOST_ESTIMATE;
            if place >= width && (!is_lost || (!is_threatened && place >= MOST_RESCUES)) {
                break;
            }
            let next = take_likeliest(&mut self.candidates, first, favourite.filter(|_| place == 0));
            let Some(Candidate { cell, priority }) = next else { break };
            let cell = usize::from(cell);
            top = top.max(priority);
            // A move loses half a ply for each factor of e by which it is less likely than the best.
            let gap = if B::IS_FITTED { (top - priority) * PLY / 2 / ODDS_UNIT } else { 0 };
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
