//! Expands a position of the proof search: settles it, or lists the moves that matter.
//!
//! The attacker may leave out any move, since that can only lose a proof. The defender may leave out only moves
//! that are shown to lose:
//!
//! - a move after which the attacker has a forcing win, and every move outside the `zone` of that win;
//! - every move outside the zone of a win that follows a pass;
//! - a move on no open line, or one that a symmetry of the position takes to another.
//!
//! Each rests on one fact: an extra piece never hurts its owner. If the attacker wins after the defences `a` and `b`
//! together, they also win after `b` alone.
//!
//! Three rules break that fact. Under `exact` a piece can make its owner's run too long. Under `caro` it can also stop a
//! line from outside it. Under `renju` a far stone of either colour can make or undo a foul. There the list above only
//! guides the search, and no proof rests on it: a position is won only if its node for `AnyDefence` is. That node has
//! every legal move, or Black's pass, except those after which a forcing win has been played through by the rules.

use alloc::vec::Vec;

use super::graph::{Edge, Turn};
use super::guide::{self, Guided};
use super::symmetries::Symmetries;
use super::zone::list_zone;
use crate::engine::search::board::{LineCounts, SearchBoard, bits};
use crate::engine::search::exact::potential::{self, ONE};
use crate::engine::search::forcing::{Forcible, Forcing, Limits};
use crate::engine::search::lookahead::five::FiveBoard;
use crate::engine::search::meter::{Halt, Meter};
use crate::engine::search::sort::sort_by_key;
use crate::engine::search::table::LossyTable;

/// With more pieces than this, a position seldom has a symmetry.
const MOST_SYMMETRIC_PIECES: usize = 9;

/// The first proof number of a move that must be blocked at once. It has led to no win by itself, so it seldom helps.
const FORCING_COST: usize = 40;

/// With a guide, about how many defences need a proof of their own: after a threat, and after any other move.
const THREAT_FACTOR: usize = 2;
const QUIET_FACTOR: usize = 24;
/// With a guide, the first proof number of all the moves that it does not name.
const UNLIKELY_COST: usize = 3000;

/// Forcing moves are searched many times for each position, so each search must be short.
const LIMITS: Limits =
    Limits { threats: 24, positions: 2000, free_threats: 24, barren_threats: 1, anchor: None };

/// What an open line adds to the rank of a move on it, if it lacks 1 to 4 cells: the mover's, and the other side's.
const LINE_WEIGHTS: [[u64; 4]; 2] = [[0, 16, 8, 3], [0, 12, 4, 1]];

pub enum Expansion {
    /// The side to move wins by forcing moves, from this one on.
    MoverWins(usize),
    /// The moves are in [`MoveLister::edges`]. If there are none, the side to move has failed.
    Moves,
}

pub struct MoveLister {
    pub edges: Vec<Edge>,
    forcing: Forcing,
    failures: LossyTable,
    symmetries: Option<Symmetries>,
    weights: Vec<u64>,
}

impl MoveLister {
    pub fn new(bytes: usize) -> Self {
        let (forcing, failures) = (Forcing::default(), LossyTable::new(bytes));
        Self { edges: Vec::new(), forcing, failures, symmetries: None, weights: Vec::new() }
    }

    /// The side to move has no win at once.
    pub fn expand(
        &mut self,
        position: &mut Guided,
        turn: Turn,
        meter: &mut Meter,
    ) -> Result<Expansion, Halt> {
        let (board, guide) = (&mut *position.board, position.guide.as_deref_mut());
        meter.count(12 * board.threat_work())?;
        if self.symmetries.is_none() && board.pieces() <= MOST_SYMMETRIC_PIECES {
            self.symmetries = Some(Symmetries::find(board.index, meter)?);
        }
        self.edges.clear();
        if !turn.is_same_position()
            && let Some(moves) = self.forcing.find(board, LIMITS, &self.failures, meter)?
        {
            return Ok(Expansion::MoverWins(moves[0]));
        }
        if board.urgent_threat(board.mover.other()).is_some() {
            let next = if turn == Turn::Defence { Turn::Attack } else { Turn::Defence };
            self.edges.extend(board.safe_moves().into_iter().map(|cell| Edge::new(cell, next, 1)));
            return Ok(Expansion::Moves);
        }
        match (turn, guide) {
            (Turn::Attack, _) if potential::rules_out_win(board, board.mover) => {}
            (Turn::Attack, Some(guide)) => self.list_likely_attacks(board, guide, meter)?,
            (Turn::Attack, None) => self.list_threats(board, meter)?,
            (Turn::Quiet, _) => self.list_quiet_moves(board, meter)?,
            (Turn::Defence, guide) => self.list_defences(board, guide, meter)?,
            (Turn::AnyDefence, _) => self.list_unrefuted_defences(board, meter)?,
        }
        Ok(Expansion::Moves)
    }

    /// Whether the mover would have a forcing win after this move and a pass.
    fn threatens(
        &mut self,
        board: &mut LineCounts,
        cell: usize,
        anchor: Option<usize>,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let limits = if anchor.is_some() {
            Limits { anchor, free_threats: 0, barren_threats: 0, ..LIMITS }
        } else {
            LIMITS
        };
        board.after(cell, |board| {
            board.pass();
            let found = self.forcing.find(board, limits, &self.failures, meter);
            board.pass();
            Ok(found?.is_some())
        })
    }

    /// The moves that start a win by forcing moves, if the defender passes. Later ones are expected to cost more.
    fn list_threats(&mut self, board: &mut LineCounts, meter: &mut Meter) -> Result<(), Halt> {
        let mut cells = Vec::new();
        board.visit_open(board.mover, 3, |_, group, lines| {
            bits(group, lines).for_each(|line| cells.extend(board.vacant_on(line)));
        });
        for cell in self.ranked(board, cells) {
            if board.is_on_line_lacking(cell, 2, board.mover) {
                self.edges.push(Edge::new(cell, Turn::Defence, FORCING_COST));
            } else if self.threatens(board, cell, Some(cell), meter)? {
                self.edges.push(Edge::new(cell, Turn::Defence, 1 + self.edges.len()));
            }
        }
        self.edges.push(Edge::new(0, Turn::Quiet, quiet_cost(board)));
        Ok(())
    }

    fn list_likely_attacks(
        &mut self,
        board: &mut LineCounts,
        guide: &mut FiveBoard,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        for (cell, size) in guide::likely_attacks(guide) {
            meter.spend(guide.threat_work())?;
            let [is_forcing, may_threaten] =
                [2, 3].map(|count| board.is_on_line_lacking(cell, count, board.mover));
            let is_threat = is_forcing || (may_threaten && self.threatens(board, cell, Some(cell), meter)?);
            let edge =
                Edge::new(cell, Turn::Defence, size * if is_threat { THREAT_FACTOR } else { QUIET_FACTOR });
            self.edges.extend((!board.is_foul(cell)).then_some(edge));
        }
        self.edges.push(Edge::new(0, Turn::Quiet, UNLIKELY_COST));
        Ok(())
    }

    /// Every move, with the threats that the `Attack` node may have left out.
    fn list_quiet_moves(&mut self, board: &mut LineCounts, meter: &mut Meter) -> Result<(), Halt> {
        // With many lines, most good moves win, and it pays to stay with the first. With few, only some do.
        let quarters_each = if potential::is_plenty(board, board.mover) { 32 } else { 1 };
        let (cost, mut threats) = (quiet_cost(board), 0);
        for (rank, cell) in self.ranked(board, live_cells(board)).into_iter().enumerate() {
            let [is_forcing, may_threaten] =
                [2, 3].map(|count| board.is_on_line_lacking(cell, count, board.mover));
            let is_threat = may_threaten && !is_forcing && self.threatens(board, cell, None, meter)?;
            threats += usize::from(is_threat);
            let cost = if is_threat { threats } else { cost + cost * rank * quarters_each / 4 };
            self.edges.push(Edge::new(cell, Turn::Defence, cost));
        }
        Ok(())
    }

    fn list_defences(
        &mut self,
        board: &mut LineCounts,
        mut guide: Option<&mut FiveBoard>,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let (mut left, mut zone) = (Vec::new(), Vec::new());
        board.pass();
        let is_threatened = self.find_zone(board, &mut left, meter);
        board.pass();
        if is_threatened? {
            left.sort_unstable();
            left.dedup();
            for cell in left.clone() {
                if left.contains(&cell)
                    && board.after(cell, |board| self.find_zone(board, &mut zone, meter))?
                {
                    left.retain(|cell| zone.contains(cell));
                }
            }
        } else {
            left = live_cells(board);
            // If no line is open, the game is drawn. An edge says so, where none would mean a win.
            self.edges.extend(left.is_empty().then_some(Edge::GIVEN_UP));
        }
        for cell in self.ranked(board, left) {
            let mut edge = Edge::new(cell, Turn::Attack, 1);
            if let Some(guide) = &mut guide {
                meter.spend(guide.threat_work())?;
                edge.numbers = guide::defence_numbers(guide, cell);
            }
            self.edges.push(edge);
        }
        self.edges.extend((!board.index.is_plain()).then_some(Edge::TO_ANY_DEFENCE));
        Ok(())
    }

    /// A few forcing wins refute nearly every move, so each is tried again before a search for another.
    fn list_unrefuted_defences(&mut self, board: &mut LineCounts, meter: &mut Meter) -> Result<(), Halt> {
        let mut wins: Vec<Vec<usize>> = Vec::new();
        for cell in board.safe_moves() {
            meter.spend(4 * board.threat_work())?;
            let is_refuted = board.after(cell, |board| {
                if wins.iter().any(|moves| board.is_forcing_win(moves)) {
                    return Ok(true);
                }
                let found = self.forcing.find(board, LIMITS, &self.failures, meter)?;
                wins.extend(found.map(<[_]>::to_vec));
                Ok(found.is_some())
            })?;
            self.edges.extend((!is_refuted).then_some(Edge::new(cell, Turn::Attack, 1)));
        }
        Ok(())
    }

    /// Whether the side to move has a forcing win. If so, `zone` becomes its zone.
    fn find_zone(
        &mut self,
        board: &mut LineCounts,
        zone: &mut Vec<usize>,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        zone.clear();
        let found = self.forcing.find(board, LIMITS, &self.failures, meter)?;
        Ok(found.inspect(|moves| list_zone(board, moves, zone)).is_some())
    }

    /// The distinct legal moves, with those on the most and fullest open lines first.
    fn ranked(&mut self, board: &LineCounts, mut cells: Vec<usize>) -> Vec<usize> {
        if let Some(symmetries) = self.symmetries.as_ref().filter(|_| board.pieces() <= MOST_SYMMETRIC_PIECES)
        {
            symmetries.keep_distinct(board, &mut cells);
        }
        if cells.len() > 1 {
            self.weights.clear();
            self.weights.resize(board.index.geometry.cells, 0);
            for (side, weights) in [board.mover, board.mover.other()].into_iter().zip(LINE_WEIGHTS) {
                board.weigh_cells(side, weights.len(), |count| weights[count - 1], &mut self.weights);
            }
            sort_by_key(&mut cells, |cell| u64::MAX - self.weights[cell]);
            cells.dedup();
        }
        board.drop_fouls(&mut cells);
        cells
    }
}

/// After a quiet move, every defence needs a proof of its own, and each is harder with fewer lines to use.
/// The scale was tuned on Qubic, 4×9 and Gomoku together.
fn quiet_cost(board: &LineCounts) -> usize {
    let potential = potential::total(board, board.mover).clamp(ONE >> 8, 3 * ONE);
    1 + (board.vacant() as u64 * 3 * ONE / potential / 6) as usize
}

/// The vacant cells that lie on an open line of either side's.
fn live_cells(board: &LineCounts) -> Vec<usize> {
    let open = |group: usize| board.groups[group].open[0] | board.groups[group].open[1];
    board
        .playable()
        .filter(|&cell| board.index.through(cell).iter().any(|mask| open(mask.group) & mask.lines != 0))
        .collect()
}
