//! The boards that the searches make their moves on.
//!
//! [`LineCounts`] serves any shape. [`Columns`] is a faster board for the exact search under gravity.
//!
//! No search plays a move that ends the game or loses at once. So the side to move never has a win at once,
//! and no position needs a test for a line.

mod columns;
mod counts;
mod fouls;
mod group;
mod line_index;
mod safe_moves;

pub use columns::{Bitboard, Columns, Layout, Pieces};
pub use counts::LineCounts;
pub use group::bits;
pub use line_index::LineIndex;
pub use safe_moves::flanks_allow;
use winline_geometry::{Geometry, List};

use crate::{Outcome, Side};

/// A game of either kind, as it is handed to the searches.
#[derive(Debug)]
pub struct Snapshot<'a> {
    pub geometry: &'a Geometry,
    pub list: List<'a>,
    pub owners: alloc::vec::Vec<Option<Side>>,
    pub mover: Side,
    pub outcome: Outcome<Side>,
}

/// The safe moves of a position: those that do not lose at once, nor let the other side win at once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Replies {
    /// There is no legal move, so the game is drawn.
    Stuck,
    /// There are legal moves, and none is safe.
    Lost,
    Only(usize),
    Several,
}

pub trait SearchBoard {
    /// How many cells are vacant.
    fn vacant(&self) -> usize;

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
