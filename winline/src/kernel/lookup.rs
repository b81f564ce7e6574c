//! The lines of a small board, by table.
//!
//! The bits are cut into pieces. Each piece looks up the set of lines that it does not rule out,
//! and a line is complete if no piece rules it out. On 4×4, with X's cells in the first column:
//!
//! ```text
//! X . . .   piece 0 allows   rows 2 and 3, column 0
//! X . . .
//! X . . .   piece 1 allows   rows 0 and 1, column 0      both allow column 0
//! X . . .
//! ```

use super::Plan;

/// A bit for each complete line, with the first line on top. So of two players, the greater number wins.
#[inline(always)]
pub const fn complete_lines(mine: u64, plan: &Plan, pieces: usize, piece_bits: usize) -> u64 {
    let mut lines = u64::MAX;
    unrolled!(piece in 0..pieces => {
        let value = (mine >> (piece * piece_bits)) as usize & ((1 << piece_bits) - 1);
        lines &= plan.lookup_word((piece << piece_bits) + value);
    });
    lines
}
