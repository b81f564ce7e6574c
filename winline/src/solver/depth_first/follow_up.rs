//! What the mover can get at most, if the opponent answers each move right on top of it.
//!
//! In a column with an even number of vacant cells, that gives the mover the first, the third and so
//! on, and the opponent the rest. Odd columns are paired: when the mover starts one, the opponent
//! starts another, and both are then even. So the mover's share is the odd rows and, to be safe,
//! every cell that is playable now. Without a line in it, the mover can at most draw, and loses if the
//! opponent's share holds one.
//!
//! ```text
//! o o o o     X is to move, and small letters are the shares.
//! x x x x     X's row does not count: O's row lies below it,
//! o o o o     and so is complete first.
//! x x x x
//! ```
//!
//! A threat of the opponent's in their own share ends its column there. That also takes care of an odd
//! column that has no partner: the opponent can answer on top there too, since it will never be full.
//!
//! It needs gravity, or the mover could take any cell. It needs lines that are plain runs: under
//! `exact` a share can hold too long a run where a part of it would win, and a line that wraps or is
//! listed need not lie wholly above another just because it starts above it. No variant has been shown to
//! keep it sound.

use super::columns::{above, and_above};
use crate::kernel::{Plan, Set, Shape, gravity};
use crate::solver::score::{self, Score};

pub const fn is_sound(plan: Plan<impl Shape>) -> bool {
    plan.geometry().gravity && plan.geometry().has_only_runs() && !plan.geometry().has_variant()
}

/// An upper bound on the mover's score, if there is one of `at_most` or less.
///
/// `threats` are the opponent's, and `count` cells are vacant.
#[inline(always)]
pub fn bound<T: Set, S: Shape>(
    plan: Plan<S>,
    [theirs, mine]: [T; 2],
    threats: T,
    count: usize,
    odd_rows: T,
    at_most: Score,
) -> Option<Score> {
    let (vacant, playable) = (gravity::vacant(plan, mine | theirs), gravity::playable(plan, mine | theirs));
    let mut my_rows = odd_rows;
    if count % 2 == 1 {
        let threat = (threats & odd_rows & and_above(plan, playable - odd_rows)).first()?;
        my_rows ^= gravity::column(plan, plan.geometry().row_col(plan.geometry().cell_of_bit(threat)).1);
    }
    let my_share = vacant & my_rows | playable;
    let never_filled = above(plan, threats - my_share);
    let loss = -score::of_win(never_filled.len() + 1);
    if loss > at_most {
        return None;
    }
    let (mine, theirs, mut their_lines) =
        (mine | (my_share - never_filled), theirs | (vacant - my_share), T::EMPTY);
    each_direction!(along in plan: S => {
        let lines = theirs.lines_within(along);
        if !(mine.lines_within(along) - and_above(plan, lines)).is_empty() {
            return None;
        }
        their_lines |= lines;
    });
    Some(if their_lines.is_empty() { 0 } else { loss }).filter(|&high| high <= at_most)
}
