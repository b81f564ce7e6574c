//! Alpha-beta with an evaluation. It leaves moves out, so nothing that it finds is proved.

mod alpha_beta;
mod by_lines;
mod entry;
pub mod five;

use alloc::vec::Vec;

pub use alpha_beta::{AlphaBeta, RootMove};

use super::forcing::Forcible;
use super::meter::Work;

/// How good a position is for the side to move.
pub type Worth = i32;

/// A win is worth this, less one for each ply until it comes.
pub const WIN: Worth = 30_000;
/// No evaluation is further from 0 than this, and every win is.
pub const MOST_ESTIMATE: Worth = 20_000;

/// A fitted worth or priority is greater by this much when the odds are greater by a factor of e.
pub const ODDS_UNIT: Worth = 200;
/// A user sees this worth as a score of 500, halfway to a win.
pub const HALFWAY: Worth = 2 * ODDS_UNIT;

/// Added to the priority of a move that cannot be played. Such moves are listed too, which saves a test for each cell.
const BARRED: i16 = -12_000;

fn is_legal(priority: i32) -> bool {
    priority > i32::from(BARRED / 2)
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub cell: u16,
    /// Greater for a move that is likelier to be best.
    pub priority: i32,
}

/// Removes the `favourite` from the candidates from `first` on, or else the likeliest. Few are ever needed, so they are
/// not sorted.
pub fn take_likeliest(
    candidates: &mut Vec<Candidate>,
    first: usize,
    favourite: Option<usize>,
) -> Option<Candidate> {
    let listed = &candidates[first..];
    let is_favourite =
        |listed: &Candidate| Some(listed.cell.into()) == favourite && is_legal(listed.priority);
    let place = favourite.and_then(|_| listed.iter().position(is_favourite)).or_else(|| {
        let top = listed.iter().map(|listed| listed.priority).max().filter(|&top| is_legal(top))?;
        listed.iter().position(|listed| listed.priority == top)
    })?;
    Some(candidates.swap_remove(first + place))
}

/// What the lookahead asks of a board.
pub trait Evaluated: Forcible {
    /// Whether the evaluation was fitted to games, and so can be trusted to cut a search short.
    const IS_FITTED: bool;

    /// The work of listing the candidates.
    fn listing_work(&self) -> Work;

    /// The work of an evaluation, beyond that of any position.
    fn evaluation_work(&self) -> Work {
        0
    }

    fn evaluate(&mut self) -> Worth;

    /// The plies to a win that the side to move can see without a search.
    fn plain_win(&self) -> Option<Worth>;

    /// Whether the side to move would soon lose if it passed.
    fn is_threatened(&self) -> bool;

    /// Adds the moves that are worth a search to the list.
    fn list_candidates(&mut self, candidates: &mut Vec<Candidate>);
}
