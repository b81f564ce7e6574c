//! The boards that the searches make their moves on.
//!
//! [`LineCounts`] serves any shape. [`Columns`] is a faster board for the exact search under gravity.
//!
//! No search plays a move that ends the game or loses at once. So the side to move never has a win at once,
//! and no position needs a test for a line.

mod cell_word;
mod columns;
mod counts;
mod fouls;
mod group;
mod line_index;
mod passes;
mod safe_moves;

pub use columns::{Columns, Layout, Pieces, single};
pub use counts::LineCounts;
pub use group::{NEAR, bits};
pub use line_index::LineIndex;
pub use safe_moves::flanks_allow;
use winline_geometry::{Geometry, List};

use super::score::{Scale, Score};
use crate::{Outcome, Side};

/// A game of either kind, as it is handed to the searches.
#[derive(Debug)]
pub struct Snapshot<'a> {
    pub geometry: &'a Geometry,
    pub list: List<'a>,
    pub owners: alloc::vec::Vec<Option<Side>>,
    /// The cells that nobody may play, ascending.
    pub walls: alloc::vec::Vec<usize>,
    pub mover: Side,
    pub outcome: Outcome<Side>,
}

/// The safe moves of a position: those that do not lose at once, nor let the other side win at once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Replies {
    /// The board is full, so the game is drawn.
    Full,
    /// No move is safe.
    Lost,
    /// Under `renju`, this may be a [pass](LineIndex::pass).
    Only(usize),
    Several,
}

/// How many cells are vacant at the last of a side's next `moves`, if the sides take turns.
#[inline(always)]
fn vacant_at_last(vacant: usize, is_mover: bool, moves: usize) -> usize {
    vacant.saturating_sub((moves - 1).saturating_mul(2)).saturating_sub(usize::from(!is_mover))
}

pub trait SearchBoard {
    /// How many cells are vacant.
    fn vacant(&self) -> usize;

    /// The most that a side can score, if it needs `moves` more of its own for a line. `is_mover` says which side.
    #[inline(always)]
    fn soonest_win(&self, is_mover: bool, moves: usize) -> Score {
        Scale::Halved.of_win(vacant_at_last(self.vacant(), is_mover, moves))
    }

    fn play(&mut self, cell: usize);

    /// Takes back the last move, which was on `cell`.
    fn undo(&mut self, cell: usize);

    fn replies(&mut self) -> Replies;

    /// Looks at the position after a move.
    #[inline(always)]
    fn after<T>(&mut self, cell: usize, look: impl FnOnce(&mut Self) -> T) -> T {
        self.play(cell);
        let seen = look(self);
        self.undo(cell);
        seen
    }
}
