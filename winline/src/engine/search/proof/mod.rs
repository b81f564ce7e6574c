//! The proof-number search: it proves that one side, the attacker, wins. It never proves a draw or a loss.
//!
//! It always works on the position that promises the most progress for the least effort; see `graph`. A position
//! is won if some move of the attacker's is, or if every defence that `moves` lists is. Positions are compared
//! whole, so none is taken for another.
//!
//! It needs every vacant cell to be in reach, and a line to win. That rules out `gravity` and `misere`.

mod graph;
mod guide;
mod moves;
mod symmetries;
mod zone;

use graph::{ENDLESS, Edge, GIVEN_UP, Graph, PROOF, ProofNumbers, Survey, Turn, WON};
pub use guide::Guided;
use moves::{Expansion, MoveLister};

use super::board::LineIndex;
use super::forcing::Forcible;
use super::meter::{Halt, Meter, Work};

/// The search recurses, so this keeps the stack small.
const MOST_PLIES: usize = 96;

/// Forcing moves seldom meet an old position again, so a table that stays in the cache beats a larger one.
const MOST_FORCING_BYTES: usize = 128 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The attacker is to move, and wins by playing this cell.
    WonBy(usize),
    DefenderLoses,
    GivenUp,
    Unfinished,
}

/// What a move leads to.
enum Child {
    Node(u32),
    Settled(ProofNumbers),
}

pub struct ProofSearch {
    graph: Graph,
    lister: MoveLister,
    /// Once the meter passes this, the search returns to its root. It loses nothing by that.
    pause_at: Work,
}

impl ProofSearch {
    /// Whether the shape suits the search, and the memory is enough.
    pub fn can_run(index: &LineIndex, bytes: usize) -> bool {
        !index.geometry.flags.gravity && !index.geometry.flags.misere && bytes >= 256 * index.geometry.cells
    }

    pub fn new(index: &LineIndex, bytes: usize) -> Self {
        let for_forcing = (bytes / 16).min(MOST_FORCING_BYTES);
        Self {
            graph: Graph::new(bytes - for_forcing, index),
            lister: MoveLister::new(for_forcing),
            pause_at: 0,
        }
    }

    /// Works for about `budget` on a game in progress, in which the side to move has no win at once.
    pub fn advance(
        &mut self,
        position: &mut Guided,
        is_attackers_turn: bool,
        budget: Work,
        meter: &mut Meter,
    ) -> Result<Progress, Halt> {
        let turn = if is_attackers_turn { Turn::Attack } else { Turn::Defence };
        if !self.graph.has_room() {
            self.graph.make_room(self.graph.find(position.board.key(), turn));
        }
        self.pause_at = meter.work.saturating_add(budget);
        let root = match self.graph.find(position.board.key(), turn) {
            Some(root) => root,
            None => match self.lister.expand(position, turn, meter)? {
                Expansion::MoverWins(cell) if is_attackers_turn => return Ok(Progress::WonBy(cell)),
                Expansion::MoverWins(_) => return Ok(Progress::GivenUp),
                Expansion::Moves => self.graph.add(position.board.key(), turn, &self.lister.edges),
            },
        };
        Ok(match self.search(root, turn, position, [ENDLESS; 2], 0, meter)? {
            WON if is_attackers_turn => Progress::WonBy(self.winning_cell(root).into()),
            WON => Progress::DefenderLoses,
            GIVEN_UP => Progress::GivenUp,
            _ => Progress::Unfinished,
        })
    }

    fn winning_cell(&self, node: u32) -> u16 {
        self.graph.edges[self.graph.survey(node).best].cell
    }

    /// Works below `node` until one of its numbers reaches its limit, which means that another node is more promising.
    fn search(
        &mut self,
        node: u32,
        turn: Turn,
        position: &mut Guided,
        limits: ProofNumbers,
        plies: usize,
        meter: &mut Meter,
    ) -> Result<ProofNumbers, Halt> {
        let (aim, other, mut has_worked) = (turn.aim(), 1 - turn.aim(), false);
        loop {
            let Survey { numbers, best, second } = self.graph.survey(node);
            let must_pause = (has_worked && meter.work >= self.pause_at) || !self.graph.has_room();
            // A position that lacks only its last check is nearly won, so it is not left for another.
            let is_check_next = numbers == Edge::TO_ANY_DEFENCE.numbers
                && self.graph.edges[best].leads_to == Turn::AnyDefence;
            if (numbers[aim] >= limits[aim] && !is_check_next)
                || numbers[other] >= limits[other]
                || must_pause
            {
                return Ok(numbers);
            }
            meter.count(position.board.threat_work())?;
            has_worked = true;
            let edge = self.graph.edges[best];
            let mut below = limits;
            below[aim] = limits[aim].min(second.saturating_add(1));
            below[other] = (limits[other] - numbers[other]).saturating_add(edge.numbers[other]);
            let mut follow = |position: &mut Guided| self.follow(best, position, below, plies + 1, meter);
            let numbers = if edge.leads_to.is_same_position() {
                follow(position)
            } else {
                position.after(edge.cell.into(), follow)
            };
            self.graph.edges[best].numbers = numbers?;
        }
    }

    /// Works below an edge, whose move has been played.
    fn follow(
        &mut self,
        edge: usize,
        position: &mut Guided,
        limits: ProofNumbers,
        plies: usize,
        meter: &mut Meter,
    ) -> Result<ProofNumbers, Halt> {
        let (linked, turn) = (self.graph.edges[edge].node(), self.graph.edges[edge].leads_to);
        let node =
            match linked.map_or_else(|| self.reach(position, turn, meter), |node| Ok(Child::Node(node)))? {
                Child::Settled(numbers) => return Ok(numbers),
                Child::Node(_) if plies > MOST_PLIES => return Ok(GIVEN_UP),
                Child::Node(node) => node,
            };
        self.graph.edges[edge].link(node);
        let numbers = self.search(node, turn, position, limits, plies, meter)?;
        if numbers == WON && turn == Turn::Quiet {
            self.graph.edges[edge].cell = self.winning_cell(node);
        }
        Ok(numbers)
    }

    fn reach(&mut self, position: &mut Guided, turn: Turn, meter: &mut Meter) -> Result<Child, Halt> {
        let key = position.board.key();
        if let Some(node) = self.graph.find(key, turn) {
            return Ok(Child::Node(node));
        }
        if turn == Turn::Defence && self.graph.was_won(key) {
            return Ok(Child::Settled(WON));
        }
        let [success, failure] = if turn.aim() == PROOF { [WON, GIVEN_UP] } else { [GIVEN_UP, WON] };
        Ok(match self.lister.expand(position, turn, meter)? {
            Expansion::MoverWins(_) => Child::Settled(success),
            Expansion::Moves if self.lister.edges.is_empty() => Child::Settled(failure),
            Expansion::Moves => Child::Node(self.graph.add(position.board.key(), turn, &self.lister.edges)),
        })
    }
}
