//! The lines of a small board, by table.
//!
//! The bits are cut into parts. Each part looks up the set of lines that it does not rule out,
//! and a line is complete if no part rules it out. On 4×4, with X's cells in the first column:
//!
//! ```text
//! X . . .   part 0 allows   rows 2 and 3, column 0
//! X . . .
//! X . . .   part 1 allows   rows 0 and 1, column 0      both allow column 0
//! X . . .
//! ```

use winline_geometry::LineTest;

use super::{Plan, Planned};

/// A bit for each complete line, with the first line on top. So it is 0 without a line, and of two players,
/// the one with the earlier line has the greater number.
#[inline(always)]
pub const fn line_rank<S: Planned>(mine: u64, plan: Plan<S>) -> u64 {
    let (mut lines, part_bits) = (u64::MAX, cut(plan).1);
    for_planned!(part in 0..cut(plan).0, plan: S => {
        let value = (mine >> (part * part_bits)) as usize & ((1 << part_bits) - 1);
        lines &= plan.lookup_word((part << part_bits) + value);
    });
    lines
}

/// How many parts there are, and how many bits each has.
#[inline(always)]
const fn cut<S: Planned>(plan: Plan<S>) -> (usize, usize) {
    if let LineTest::Lookup { parts, part_bits } = plan.choice().line_test {
        (parts, part_bits)
    } else {
        (0, 0)
    }
}
