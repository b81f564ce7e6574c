//! The bound of Erdős and Selfridge: a side whose open lines weigh too little cannot win.
//!
//! A line that lacks `n` cells weighs 2⁻ⁿ, and a cell as much as the lines through it. The defender
//! always takes the heaviest cell, which removes at least as much as the attacker's reply adds. So
//! the total never rises from one turn of the defender's to the next, and a complete line would weigh 1.
//!
//! The defender must be free to take any cell, which rules out `gravity` and `renju`, and a line must
//! win, which rules out `misere`. `exact` and `caro` do no harm: they only take lines away from the attacker.

use winline_geometry::Geometry;

use crate::Side;
use crate::engine::search::board::LineCounts;

/// The weight of a complete line.
pub const ONE: u64 = 1 << 24;

pub fn is_sound(geometry: &Geometry) -> bool {
    !geometry.flags.gravity && !geometry.flags.renju && !geometry.flags.misere
}

/// Of a line that lacks `count` cells. It is rounded up, which errs on the safe side.
#[inline(always)]
pub fn weight(count: usize) -> u64 {
    ONE >> count.min(ONE.ilog2() as usize)
}

/// In units of [`ONE`], how many lines `side` could expect if each vacant cell went to a side by the toss of a coin.
pub fn total(board: &LineCounts, side: Side) -> u64 {
    board.sum_open(side, usize::MAX, weight)
}

/// If `side` is to move, it may first double its total.
pub fn rules_out_win(board: &LineCounts, side: Side) -> bool {
    total(board, side) << u32::from(side == board.mover) < ONE
}

/// Whether `side` could expect so many lines that it is unlikely to be held to a draw.
pub fn is_plenty(board: &LineCounts, side: Side) -> bool {
    total(board, side) >= 4 * ONE
}
