//! The lines through one cell of a large 2D board, from the cells stored just before it and just after.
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

use core::hint::black_box;

use super::{Plan, Set};
use crate::CellSet;
use crate::hints::select;

/// One player's cells on each side of a move, with 0 for what lies off the board.
#[derive(Clone, Copy, Debug)]
pub struct Nearby<const W: usize> {
    /// The cell just before the move is the highest bit.
    pub before: CellSet<W>,
    /// The cell just after it is the lowest.
    pub after: CellSet<W>,
}

impl<const W: usize> Nearby<W> {
    #[inline(always)]
    pub fn in_words(words: &[u64], bit: usize) -> Self {
        let word = |index: usize| select(index < words.len(), words[index.min(words.len() - 1)], 0);
        let pair = |low: usize| u128::from(word(low.wrapping_add(1))) << 64 | u128::from(word(low));
        let (mut before, mut after) = ([0; W], [0; W]);
        for index in 0..W {
            before[index] = (pair((bit / 64 + index).wrapping_sub(W)) >> (bit % 64)) as u64;
            after[index] = (pair(bit / 64 + index) << (63 - bit % 64) >> 64) as u64;
        }
        Self { before: CellSet::from_words(before), after: CellSet::from_words(after) }
    }

    /// `pack` gives the player's cells among the 64 from its argument on. The board has `64 * W` or more.
    #[inline(always)]
    pub fn in_storage(cells: usize, cell: usize, pack: impl Fn(usize) -> u64) -> Self {
        // Near either end of the board, a read slides along to stay on it.
        let (low, high) = (cell.saturating_sub(64 * W), (cell + 1).min(cells - 64 * W));
        let (mut before, mut after) = ([0; W], [0; W]);
        for_few!(index in 0..W => { (before[index], after[index]) = (pack(low + 64 * index), pack(high + 64 * index)) });
        let (up, down) = ((low + 64 * W - cell) as u32, (cell + 1 - high) as u32);
        let (before, after) = if W == 1 {
            (before[0].unbounded_shl(up).into(), after[0].unbounded_shr(down).into())
        } else {
            let [before, after] = [before, after].map(|words| CellSet::from_words(words).to_integer());
            (before.unbounded_shl(up), after.unbounded_shr(down))
        };
        Self { before: CellSet::from_integer(before), after: CellSet::from_integer(after) }
    }

    /// Whether the move at `cell` is part of a run that is long enough for a line. Only if that `is_rare` do branches pay.
    #[inline(always)]
    pub fn has_run(self, plan: &Plan, cell: usize, is_rare: bool) -> bool {
        let (geometry, mut found) = (plan.geometry, false);
        let (in_line_before, in_line_after) = plan.move_words(cell % geometry.inner(), 2 * W).split_at(W);
        let gaps_before = !(self.before & CellSet::from_slice(in_line_before));
        let gaps_after = !(self.after & CellSet::from_slice(in_line_after));
        each_direction!(along in plan => {
            let step = along.direction().bit_step;
            let mut ray = CellSet::<W>::only(step - 1);
            grow!(growth up to geometry.line_length - 1 => { ray |= ray << (growth * step) });
            let (span, width) = (geometry.line_length * step, 64 * W + 1);
            let behind = ray & if span < width { gaps_before >> (width - span) } else { gaps_before << (span - width) };
            let ahead = ray & gaps_after;
            // Most often some pair has two gaps. Unless `ahead` is hidden, LLVM undoes that shortcut.
            if !is_rare || (behind & ahead).is_empty() {
                let ahead = if is_rare { black_box(ahead) } else { ahead }.to_integer();
                found |= (behind & CellSet::from_integer(ahead | ahead.wrapping_neg())).is_empty();
            }
        });
        found
    }
}
