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
//! It needs gravity, or the mover could take any cell. It needs lines that are plain runs, as `Columns` has: under
//! `exact` a share can hold too long a run where a part of it would win, and a line that wraps or is
//! listed need not lie wholly above another just because it starts above it. No variant has been shown to
//! keep it sound.

use core::ops::{Add, Sub};

use crate::engine::search::board::Columns;
use crate::engine::search::score::{Scale, Score};
use crate::kernel::bits::Bits;

/// An upper bound on the mover's score, if there is one of `at_most` or less.
///
/// `threats` are the opponent's, and `count` cells are vacant.
#[inline(always)]
pub fn bound<T: Bits + From<u64> + Into<u128> + Add<Output = T> + Sub<Output = T>, const IS_BYTES: bool>(
    board: &Columns<T, IS_BYTES>,
    [theirs, mine]: [T; 2],
    threats: T,
    count: usize,
    at_most: Score,
) -> Option<Score> {
    let (vacant, playable) = (board.cells & !(mine | theirs), board.playable(mine | theirs));
    let mut my_rows = board.odd_rows;
    if count % 2 == 1 {
        let in_odd_columns = board.above(playable & !board.odd_rows);
        my_rows ^= board.column_of((threats & board.odd_rows & in_odd_columns).iter().next()?);
    }
    let my_share = vacant & my_rows | playable;
    let never_filled = board.above(threats & !my_share);
    let loss = -Scale::Halved.of_win(never_filled.len() + 1);
    if loss > at_most {
        return None;
    }
    let (mine, theirs) = (mine | my_share & !never_filled, theirs | vacant & !my_share);
    let mut has_line = false;
    for step in board.steps() {
        let their_lines = board.lines(theirs, step);
        if board.lines(mine, step) & !board.above(their_lines) != T::EMPTY {
            return None;
        }
        has_line |= their_lines != T::EMPTY;
    }
    Some(if has_line { loss } else { 0 }).filter(|&high| high <= at_most)
}
