//! What the mover can get at most, if the opponent always answers in the same column.
//!
//! In a column with an even number of vacant cells, that gives the mover the first, the third and so
//! on, and the opponent the rest. If the mover has no line in their share, the opponent at least
//! draws, and wins if their own share holds one.
//!
//! ```text
//! o o o o     The mover is X. Small letters are the shares.
//! x x x x     X's row never counts, since O's
//! o o o o     row lies below it, and so is complete first.
//! x x x x
//! ```
//!
//! A threat of the opponent's in their own share ends the column there. An odd column is then no
//! obstacle either: only by filling it could the mover make the opponent move first elsewhere.
//!
//! It needs gravity, or the mover could take any cell. It needs lines that are plain runs: under
//! `exact` a share can hold too long a run where a part of it would win, and a line that wraps or is
//! listed need not lie wholly above another just because it starts above it.

use super::columns::{above, and_above, top};
use super::score::{self, Score};
use crate::kernel::{Plan, Set, gravity};

pub const fn is_sound(plan: &Plan) -> bool {
    plan.geometry.gravity && plan.geometry.has_only_runs()
}

/// An upper bound on the mover's score. `threats` are the opponent's.
#[inline(always)]
pub fn bound<T: Set>(plan: &Plan, [theirs, mine]: [T; 2], threats: T, odd_rows: T) -> Option<Score> {
    let (vacant, playable) = (gravity::vacant(plan, mine | theirs), gravity::playable(plan, mine | theirs));
    let my_share = vacant & (odd_rows ^ and_above(plan, playable - odd_rows));
    let never_filled = above(plan, threats - my_share);
    if !((my_share - never_filled) & top(plan)).is_empty() {
        return None;
    }
    let (mine, theirs, mut their_lines) = (mine | (my_share - never_filled), theirs | (vacant - my_share), T::EMPTY);
    each_direction!(along in plan => {
        let lines = theirs.lines_within(along);
        if !(mine.lines_within(along) - and_above(plan, lines)).is_empty() {
            return None;
        }
        their_lines |= lines;
    });
    Some(if their_lines.is_empty() { 0 } else { -score::of_win(never_filled.len() + 1) })
}
