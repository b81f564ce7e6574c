//! The lines through one cell, from the 64 cells stored before it and the 64 after, each packed into a word.

use super::Shape;

/// Whether a line through `cell` is all its owner's.
///
/// `pack` gives the owner's cells among the 64 from its argument on, or `None` if it cannot do so cheaply.
/// `in_line` marks the cells of each window that are in line with `cell`; no two directions share a bit.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn has_line<S: Shape>(
    cell: usize,
    in_line: [u64; 2],
    pack: impl Fn(usize) -> Option<u64>,
) -> Option<bool> {
    // Near either end a window slides to stay on the board. A shift by 64 wraps, but its mask is empty.
    let (low, high) = (cell.saturating_sub(64), (cell + 1).min(S::LAYOUT.cells.saturating_sub(64)));
    let gaps_before = !(pack(low)?.wrapping_shl((low + 64 - cell) as u32) & in_line[0]);
    let gaps_after = !(pack(high)?.wrapping_shr((cell + 1 - high) as u32) & in_line[1]);
    let mut found = false;
    unrolled!(index in 0..S::DIRECTIONS.len() => {
        let step = S::DIRECTIONS[index].cell_step;
        let mut ray = 0;
        for count in 1..S::LAYOUT.in_a_row {
            ray |= 1 << (count * step - 1);
        }
        // Lay each cell behind over the one a line's length ahead of it. Every line holds one of each
        // such pair, so one is whole if all the gaps behind lie below the first gap ahead.
        let lift = (S::LAYOUT.in_a_row * step) as isize - 65;
        let behind = ray & if lift < 0 { gaps_before >> -lift } else { gaps_before << lift };
        let ahead = ray & gaps_after;
        found |= behind & (ahead | ahead.wrapping_neg()) == 0;
    });
    Some(found)
}
