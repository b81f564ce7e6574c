//! The proof-number search: it proves that one side, the attacker, wins. It never proves a draw or a loss.
//!
//! It always works on the position that promises the most progress for the least effort; see `graph`. A position
//! is won if some move of the attacker's is, or if every defence that `moves` lists is. Positions are compared
//! whole, so none is taken for another.
//!
//! It is sound where any vacant cell can be played, any complete line wins, and so an extra piece never hurts.
//! That rules out `gravity`, `exact`, `caro`, `renju` and `misere`.

mod board;
mod graph;
mod moves;
mod symmetries;
mod zones;

use board::{Board, LONGEST_LINE, Lines};
use graph::{ENDLESS, GIVEN_UP, Graph, Numbers, PROOF, Survey, Turn, WON};
use moves::{Opened, Opener};

use super::meter::{Halt, Meter, Work};
use crate::kernel::Shape;

/// A side that could expect this many lines from a random filling of the board is unlikely to be held to a draw.
pub const MANY_LINES: usize = 4;

/// Each frame of the search holds a few sets of lines, so these keep the stack small.
const MOST_LINES: usize = 2048;
const MOST_PLIES: usize = 96;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The attacker is to move, and wins by the move with this bit.
    WonBy(usize),
    DefenderLoses,
    GivenUp,
    Unfinished,
}

pub struct ProofSearch<S: Shape> {
    graph: Graph<S::Set>,
    opener: Opener<S>,
    /// Once the meter passes this, the search returns to its root. It loses nothing by that.
    pause_at: Work,
}

impl<S: Shape> ProofSearch<S> {
    pub const APPLIES: bool = {
        let (geometry, mut longest) = (S::GEOMETRY, 0);
        if S::LINES.len() <= MOST_LINES {
            winline_geometry::each!(line in 0, S::LINES.len() => {
                if S::LINES[line].len() > longest { longest = S::LINES[line].len() }
            });
        }
        !geometry.gravity && !geometry.exact && !geometry.has_variant() && matches!(longest, 1..=LONGEST_LINE)
    };

    /// `None` if the shape does not suit it, or the memory is too little.
    pub fn new(bytes: usize) -> Option<Self> {
        let bytes = bytes
            .checked_sub(Lines::<S>::BYTES)
            .filter(|&bytes| Self::APPLIES && bytes >= 256 * S::GEOMETRY.cells)?;
        let for_zones = (bytes / 16).min(1 << 20);
        Some(Self { graph: Graph::new(bytes - for_zones), opener: Opener::new(for_zones), pause_at: 0 })
    }

    pub fn clear(&mut self) {
        self.graph.clear();
        self.opener.forget();
    }

    /// Works for about `budget` on a game in progress. `sets` are the last mover's pieces, then the mover's.
    pub fn advance(
        &mut self,
        sets: [S::Set; 2],
        is_attackers_turn: bool,
        budget: Work,
        meter: &mut Meter,
    ) -> Result<Progress, Halt> {
        if const { !Self::APPLIES } {
            return Ok(Progress::GivenUp);
        }
        let (board, turn) = (
            Board::new(&self.opener.lines, sets),
            if is_attackers_turn { Turn::Attack } else { Turn::Defence },
        );
        if !self.has_room() {
            self.graph.make_room(self.graph.find(&sets, turn));
        }
        self.pause_at = meter.work.saturating_add(budget);
        let root = match self.graph.find(&sets, turn) {
            Some(root) => root,
            None => match self.opener.open(&board, turn, meter)? {
                Opened::MoverWins(bit) if is_attackers_turn => return Ok(Progress::WonBy(bit)),
                Opened::MoverWins(_) => return Ok(Progress::GivenUp),
                Opened::Moves => self.graph.add(sets, turn, &self.opener.edges),
            },
        };
        Ok(match self.search(root, turn, &board, [ENDLESS; 2], 0, meter)? {
            WON if is_attackers_turn => Progress::WonBy(self.winning_bit(root)),
            WON => Progress::DefenderLoses,
            GIVEN_UP => Progress::GivenUp,
            _ => Progress::Unfinished,
        })
    }

    fn winning_bit(&self, node: u32) -> usize {
        self.graph.edges[self.graph.survey(node).best].bit.into()
    }

    fn has_room(&self) -> bool {
        self.graph.has_room(S::GEOMETRY.cells + 1)
    }

    /// Works below `node` until one of its numbers reaches its limit, which means that another node is more promising.
    fn search(
        &mut self,
        node: u32,
        turn: Turn,
        board: &Board<S>,
        limits: Numbers,
        plies: usize,
        meter: &mut Meter,
    ) -> Result<Numbers, Halt> {
        let (aim, other, mut has_worked) = (turn.aim(), 1 - turn.aim(), false);
        loop {
            let Survey { numbers, best, second } = self.graph.survey(node);
            let must_pause = (has_worked && meter.work >= self.pause_at) || !self.has_room();
            if numbers[aim] >= limits[aim] || numbers[other] >= limits[other] || must_pause {
                return Ok(numbers);
            }
            meter.count(zones::Zones::work::<S>())?;
            has_worked = true;
            let edge = self.graph.edges[best];
            let child = if edge.leads_to == Turn::Quiet {
                *board
            } else {
                board.after(edge.bit.into(), &self.opener.lines)
            };
            let mut below = limits;
            // A margin past the runner-up keeps the search from going to and fro between two moves.
            below[aim] = limits[aim].min(second.saturating_mul(2).saturating_add(1));
            below[other] = (limits[other] - numbers[other]).saturating_add(edge.numbers[other]);
            self.graph.edges[best].numbers = match edge
                .node()
                .map_or_else(|| self.reach(&child, edge.leads_to, meter), |node| Ok(Ok(node)))?
            {
                Ok(_) if plies == MOST_PLIES => GIVEN_UP,
                Ok(next) => {
                    self.graph.edges[best].link(next);
                    let numbers = self.search(next, edge.leads_to, &child, below, plies + 1, meter)?;
                    if numbers == WON && edge.leads_to == Turn::Quiet {
                        self.graph.edges[best].bit = self.winning_bit(next) as u16;
                    }
                    numbers
                }
                Err(settled) => settled,
            };
        }
    }

    /// The node of a position, or its numbers if it is settled at once.
    fn reach(
        &mut self,
        board: &Board<S>,
        turn: Turn,
        meter: &mut Meter,
    ) -> Result<Result<u32, Numbers>, Halt> {
        if let Some(node) = self.graph.find(&board.sets, turn) {
            return Ok(Ok(node));
        }
        if turn == Turn::Defence && self.graph.was_won(&board.sets) {
            return Ok(Err(WON));
        }
        let [success, failure] = if turn.aim() == PROOF { [WON, GIVEN_UP] } else { [GIVEN_UP, WON] };
        Ok(match self.opener.open(board, turn, meter)? {
            Opened::MoverWins(_) => Err(success),
            Opened::Moves if self.opener.edges.is_empty() => Err(failure),
            Opened::Moves => Ok(self.graph.add(board.sets, turn, &self.opener.edges)),
        })
    }
}
