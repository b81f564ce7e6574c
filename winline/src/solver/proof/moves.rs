//! Opens a position of the proof search: settles it, or lists the moves that matter.
//!
//! The attacker may leave out any move, since that can only lose a proof. The defender may leave out only moves
//! that are shown to lose:
//!
//! - a move after which `zones` finds a win, and every move outside the zone of that win;
//! - every move outside the zone of a win that follows a pass;
//! - a move on no open line, or one that a symmetry of the position takes to another.
//!
//! Each rests on one fact: an extra piece never hurts its owner. If the attacker wins after the defences `a` and `b`
//! together, they also win after `b` alone.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::MANY_LINES;
use super::board::{Board, Lines, MOVER, ONE_LINE, WAITER};
use super::graph::{Edge, Turn};
use super::symmetries::Symmetries;
use super::zones::Zones;
use crate::kernel::{Set, Shape};
use crate::solver::meter::{Halt, Meter};

/// With more pieces than this, a position seldom has a symmetry.
const MOST_SYMMETRIC_PIECES: usize = 9;

/// The first proof number of a move that must be blocked at once. It has led to no win by itself, so it seldom helps.
const FORCING_COST: usize = 40;

pub enum Opened {
    /// The side to move wins by forcing moves, from this one on.
    MoverWins(usize),
    /// The moves are in [`Opener::edges`]. If there are none, the side to move has failed.
    Moves,
}

pub struct Opener<S: Shape> {
    pub lines: Lines<S>,
    pub edges: Vec<Edge>,
    zones: Zones,
    symmetries: Option<Symmetries>,
    weights: Vec<u32>,
    order: Vec<usize>,
}

impl<S: Shape> Opener<S> {
    pub fn new(bytes: usize) -> Self {
        let (lines, weights) = (Lines::new(), vec![0; S::GEOMETRY.bits()]);
        Self {
            lines,
            edges: Vec::new(),
            zones: Zones::new(bytes),
            symmetries: None,
            weights,
            order: Vec::new(),
        }
    }

    pub fn forget(&mut self) {
        self.zones.clear();
    }

    pub fn open(&mut self, board: &Board<S>, turn: Turn, meter: &mut Meter) -> Result<Opened, Halt> {
        meter.count(12 * Zones::work::<S>())?;
        self.edges.clear();
        if turn != Turn::Quiet
            && let Some(win) = self.zones.find(board, None, &self.lines, meter)?
        {
            return Ok(Opened::MoverWins(win.first_bit));
        }
        let dangers = self.lines.threats(board, WAITER);
        if let Some(bit) = dangers.first() {
            let leads_to = if turn == Turn::Defence { Turn::Attack } else { Turn::Defence };
            self.edges.extend((!dangers.has_several()).then_some(Edge::new(bit, leads_to, 1)));
            return Ok(Opened::Moves);
        }
        match turn {
            // By the bound of Erdős and Selfridge, the attacker can no longer win; see `depth_first::potential`.
            Turn::Attack if board.potential(MOVER) < ONE_LINE / 2 => {}
            Turn::Attack => self.list_threats(board, meter)?,
            Turn::Quiet => self.list_quiet_moves(board, meter)?,
            Turn::Defence => self.list_defences(board, meter)?,
        }
        Ok(Opened::Moves)
    }

    /// The moves that start a win by forcing moves, if the defender passes. Later ones are expected to cost more.
    fn list_threats(&mut self, board: &Board<S>, meter: &mut Meter) -> Result<(), Halt> {
        let forcing = self.lines.vacant_in(board.lacking(2, MOVER), board);
        self.rank(board, forcing | self.lines.vacant_in(board.lacking(3, MOVER), board));
        for &bit in &self.order {
            let passed = board.after(bit, &self.lines).after_pass();
            if forcing.has(bit) {
                self.edges.push(Edge::new(bit, Turn::Defence, FORCING_COST));
            } else if self.zones.find(&passed, Some(bit), &self.lines, meter)?.is_some() {
                self.edges.push(Edge::new(bit, Turn::Defence, 1 + self.edges.len()));
            }
        }
        self.edges.push(Edge::new(0, Turn::Quiet, Self::quiet_cost(board)));
        Ok(())
    }

    /// Every move, with the threats that `list_threats` may have missed.
    fn list_quiet_moves(&mut self, board: &Board<S>, meter: &mut Meter) -> Result<(), Halt> {
        let may_threaten = self.lines.vacant_in(board.lacking(3, MOVER), board)
            - self.lines.vacant_in(board.lacking(2, MOVER), board);
        self.rank(board, self.live_cells(board));
        // With many lines, most good moves win, and it pays to stay with the first. With few, only some do.
        let (cost, mut threats) = (Self::quiet_cost(board), 0);
        let quarters_each = if board.potential(MOVER) >= MANY_LINES * ONE_LINE { 32 } else { 1 };
        for (rank, &bit) in self.order.iter().enumerate() {
            let passed = board.after(bit, &self.lines).after_pass();
            let is_threat =
                may_threaten.has(bit) && self.zones.find(&passed, None, &self.lines, meter)?.is_some();
            threats += usize::from(is_threat);
            self.edges.push(Edge::new(
                bit,
                Turn::Defence,
                if is_threat { threats } else { cost + cost * rank * quarters_each / 4 },
            ));
        }
        Ok(())
    }

    /// After a quiet move, every defence needs a proof of its own, and each is harder with fewer lines to use.
    fn quiet_cost(board: &Board<S>) -> usize {
        let potential = board.potential(MOVER).clamp(1, 3 * ONE_LINE);
        1 + (S::GEOMETRY.cells - board.occupied().len()) * 3 * ONE_LINE / potential / 4
    }

    fn list_defences(&mut self, board: &Board<S>, meter: &mut Meter) -> Result<(), Halt> {
        let threat = self.zones.find(&board.after_pass(), None, &self.lines, meter)?;
        let mut left = threat.as_ref().map_or_else(|| self.live_cells(board), |win| win.zone);
        if left.is_empty() {
            // No line is open, so the game is drawn. An edge says so, where none would mean a win.
            self.edges.push(Edge::GIVEN_UP);
        }
        if threat.is_some() {
            for bit in left {
                if left.has(bit)
                    && let Some(win) =
                        self.zones.find(&board.after(bit, &self.lines), None, &self.lines, meter)?
                {
                    left &= win.zone;
                }
            }
        }
        self.rank(board, left);
        self.edges.extend(self.order.iter().map(|&bit| Edge::new(bit, Turn::Attack, 1)));
        Ok(())
    }

    fn live_cells(&self, board: &Board<S>) -> S::Set {
        self.lines.vacant_in(board.open[MOVER] | board.open[WAITER], board)
    }

    /// Puts the distinct moves in `order`, with those on the most and fullest open lines first.
    fn rank(&mut self, board: &Board<S>, mut moves: S::Set) {
        if board.occupied().len() <= MOST_SYMMETRIC_PIECES {
            moves = self
                .symmetries
                .get_or_insert_with(|| Symmetries::find(&self.lines))
                .distinct::<S>(board.sets, moves);
        }
        self.order.clear();
        self.order.extend(moves);
        self.order.iter().for_each(|&bit| self.weights[bit] = 0);
        for (side, lacking, weight) in
            [(MOVER, 2, 16), (MOVER, 3, 8), (MOVER, 4, 3), (WAITER, 2, 12), (WAITER, 3, 4), (WAITER, 4, 1)]
        {
            for line in board.lacking(lacking, side) {
                (self.lines.cells[line] & moves).into_iter().for_each(|bit| self.weights[bit] += weight);
            }
        }
        self.order.sort_unstable_by_key(|&bit| (Reverse(self.weights[bit]), bit));
    }
}
