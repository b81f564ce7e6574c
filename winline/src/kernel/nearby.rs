//! The lines through one cell of a large 2D bitboard, from the bits just before it and just after.
//!
//! On 15×15, every cell that shares a line of five with the move lies within 64 cells of it. So two
//! words answer for all four directions, where the whole board would take four for each.
//!
//! In one direction, a line through the move has some cells behind it and the rest ahead. Lay each
//! cell behind over the cell a line's length ahead of it. Every line holds one of each such pair:
//!
//! ```text
//! . X X X * X . . X       behind   . X X X       There is a line if all the gaps
//!                         ahead    X . . X       behind come before the first gap ahead.
//! ```

use core::hint::select_unpredictable as select;

use winline_geometry::PlayTest;

use super::{Plan, Set, Shape};
use crate::CellSet;

/// The answer, with `$W` as the count of words that the plan reads on each side. `None` if it has another test.
macro_rules! if_chosen {
    ($plan:ident: $S:ty, $W:ident => $answer:expr) => {
        if holds!($plan: $S => matches!($plan.choice().play_test, PlayTest::Nearby { words: 1 })) {
            const $W: usize = 1;
            Some($answer)
        } else if holds!($plan: $S => matches!($plan.choice().play_test, PlayTest::Nearby { words: 2 })) {
            const $W: usize = 2;
            Some($answer)
        } else {
            None
        }
    };
}

/// Whether a move at `cell` joins a run of `mine` that is long enough for a line.
#[inline(always)]
pub fn has_run_in_set<S: Shape>(plan: Plan<S>, mine: &[u64], cell: usize) -> Option<bool> {
    if_chosen!(plan: S, W => {
        let nearby = Nearby::<W>::in_words(mine, plan.bit(cell));
        // Few moves of a game come close to a line, so a cheaper test goes first.
        nearby.any_direction(plan, cell, |behind, ahead| (behind & ahead).is_empty()) && nearby.has_run(plan, cell)
    })
}

/// How many of `mine` are near enough to `cell` to share a line with it, and lie in the right direction.
#[inline(always)]
pub fn count_in_line<S: Shape>(plan: Plan<S>, mine: &impl Set, cell: usize) -> Option<usize> {
    if_chosen!(plan: S, W => {
        let Nearby { before, after } = Nearby::<W>::in_words(mine.as_slice(), plan.bit(cell)).in_line(plan, cell);
        before.len() + after.len()
    })
}

/// One player's cells on each side of a move, with 0 for what lies off the board.
#[derive(Clone, Copy, Debug)]
struct Nearby<const W: usize> {
    /// The cell just before the move is the highest bit.
    before: CellSet<W>,
    /// The cell just after it is the lowest.
    after: CellSet<W>,
}

impl<const W: usize> Nearby<W> {
    #[inline(always)]
    fn in_words(words: &[u64], bit: usize) -> Self {
        let word = |index: usize| select(index < words.len(), words[index.min(words.len() - 1)], 0);
        let pair = |low: usize| u128::from(word(low.wrapping_add(1))) << 64 | u128::from(word(low));
        let (mut before, mut after) = ([0; W], [0; W]);
        for index in 0..W {
            before[index] = (pair((bit / 64 + index).wrapping_sub(W)) >> (bit % 64)) as u64;
            after[index] = (pair(bit / 64 + index) << (63 - bit % 64) >> 64) as u64;
        }
        Self { before: CellSet::from_words(before), after: CellSet::from_words(after) }
    }

    /// Drops the cells that can share no line with `cell`, such as those round the side of the board.
    #[inline(always)]
    fn in_line(self, plan: Plan<impl Shape>, cell: usize) -> Self {
        let (before, after) = plan.move_words(cell % plan.geometry().inner(), 2 * W).split_at(W);
        Self {
            before: self.before & CellSet::from_slice(before),
            after: self.after & CellSet::from_slice(after),
        }
    }

    /// Whether the move at `cell` is part of a run that is long enough for a line.
    #[inline(always)]
    fn has_run<S: Shape>(self, plan: Plan<S>, cell: usize) -> bool {
        self.any_direction(
            plan,
            cell,
            #[inline(always)]
            |behind, ahead| {
                // `ahead | -ahead` is every bit from the first gap ahead upwards.
                let ahead = ahead.to_integer();
                (behind & CellSet::from_integer(ahead | ahead.wrapping_neg())).is_empty()
            },
        )
    }

    /// Whether `test` holds in some direction for the gaps behind the move and ahead of it, laid over each other.
    #[inline(always)]
    fn any_direction<S: Shape>(
        self,
        plan: Plan<S>,
        cell: usize,
        test: impl Fn(CellSet<W>, CellSet<W>) -> bool,
    ) -> bool {
        let (geometry, Self { before, after }, mut found) =
            (plan.geometry(), self.in_line(plan, cell), false);
        let (gaps_before, gaps_after) = (!before, !after);
        each_direction!(along in plan: S => {
            let step = along.direction().bit_step;
            let mut ray = CellSet::<W>::only(step - 1);
            grow!(growth up to geometry.line_length - 1 => { ray |= ray << (growth * step) });
            let (span, width) = (geometry.line_length * step, 64 * W + 1);
            let behind = if span < width { gaps_before >> (width - span) } else { gaps_before << (span - width) };
            found |= test(ray & behind, ray & gaps_after);
        });
        found
    }
}
