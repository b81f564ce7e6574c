use alloc::vec::Vec;
use core::fmt;

use winline_geometry::Geometry;

use crate::play::game::MoveName;

/// A move, and why. `Display` says both in a sentence, such as "4 wins in 5 plies, whatever the reply."
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The move, which is legal.
    pub cell: usize,
    /// What is known about it.
    pub reason: Reason,
    /// The moves that the opponent expects from both sides, starting with `cell`.
    pub line: Vec<usize>,
    /// How many positions this call has looked at.
    pub nodes: u64,
    name: MoveName,
}

/// Why a move is advised: the first of these that is known to apply. All but `Estimate` are proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The move ends the game with a win.
    Wins,
    /// The move wins, whatever the reply.
    ForcesWin {
        /// At most how many moves of both sides that takes, this one included, where the search knows.
        plies: Option<usize>,
    },
    /// Every move loses, and this one holds out well.
    Resists,
    /// Every other move loses at once, as when this one blocks a line.
    OnlySafeMove,
    /// The game is drawn with best play, and this move keeps it so.
    HoldsDraw,
    /// Nothing is proved.
    Estimate {
        /// For the side to move, from -1000 to 1000.
        score: i32,
    },
}

impl Advice {
    /// `line` has at least one move.
    pub(super) fn new(geometry: &Geometry, line: Vec<usize>, reason: Reason) -> Self {
        Self { cell: line[0], reason, name: MoveName::new(geometry, line[0]), line, nodes: 0 }
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.name)?;
        match self.reason {
            Reason::Wins => f.write_str("wins at once."),
            Reason::ForcesWin { plies: Some(plies) } => {
                write!(f, "wins in {plies} plies, whatever the reply.")
            }
            Reason::ForcesWin { plies: None } => f.write_str("wins, whatever the reply."),
            Reason::Resists => f.write_str("holds out, but every move loses against best play."),
            Reason::OnlySafeMove => f.write_str("is the only move that does not lose at once."),
            Reason::HoldsDraw => f.write_str("holds the draw, and no move does better."),
            Reason::Estimate { score } => write!(f, "looks best, with a score of {score:+} out of 1000."),
        }
    }
}
