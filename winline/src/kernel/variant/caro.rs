//! Under `caro`, a line does not count if other players hold the cells at both its ends.
//!
//! ```text
//!   O X X X X X O      no win
//!   O X X X X X |      a win: an edge does not block
//! O X X X X X X O      two lines, each blocked at one end only
//! ```

use core::ops::{BitAnd, Sub};

use crate::kernel::{Plan, Set, Shape};

/// `before` and `after` are the lines that have another player's mark at that end.
#[inline(always)]
pub fn unblocked<T: BitAnd<Output = T> + Sub<Output = T>>(lines: T, [before, after]: [T; 2]) -> T {
    lines - (before & after)
}

/// The cells at the ends of the lines that lack one of `theirs`, and perhaps a few more.
#[inline]
pub fn ends<T: Set>(plan: Plan<impl Shape>, theirs: T) -> T {
    plan.directions().fold(T::EMPTY, |ends, along| {
        let lines = theirs.nearly_complete(along);
        let [after_a_cell, _] = lines.spread(along).flanks(along);
        ends | lines.pull(along, 1) | after_a_cell
    })
}
