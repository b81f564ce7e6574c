//! Which lines a bitboard holds.

use winline_geometry::LineTest;

use super::{Along, Plan, Set, lookup};

/// A number that is 0 without a line, and greater for whoever has the earlier one. The plan has a look-up.
#[inline(always)]
pub fn line_rank<T: Set>(mine: T, plan: &Plan) -> u64 {
    let LineTest::Lookup { pieces, piece_bits } = plan.choice.line_test else {
        unreachable!("there is no look-up")
    };
    lookup::complete_lines(mine.as_slice()[0], plan, pieces, piece_bits)
}

/// Whether `mine`, a board of one word, holds a line through `cell`.
#[inline(always)]
pub fn has_line_through<T: Set>(mine: T, plan: &Plan, cell: usize) -> bool {
    if let LineTest::Lookup { .. } = plan.choice.line_test {
        return line_rank(mine, plan) & plan.move_words(cell, 1)[0] != 0;
    }
    let (starts, mut lines) = (plan.move_words(cell, plan.geometry.direction_count), 0);
    each_direction!(along in plan => {
        let runs = mine.runs(along, plan.geometry.line_length).unflanked(along, mine);
        lines |= runs.as_slice()[0] & starts[along.index];
    });
    for line in 0..plan.geometry.listed_lines {
        lines |= u64::from(mine.covers(plan, line)) & plan.listed_word(line) >> plan.geometry.bit(cell);
    }
    lines != 0
}

/// The index of the first line that `mine` completes.
pub fn first_complete_line<T: Set>(mine: T, plan: &Plan) -> Option<usize> {
    let mut first = None;
    visit_complete_lines(mine, plan, &mut |line| first = first.or(Some(line)));
    first
}

/// Adds the lines that `mine` completes. None of them may be in `lines` yet.
pub fn add_complete_lines<T: Set>(mine: T, plan: &Plan, lines: &mut impl Set) {
    visit_complete_lines(mine, plan, &mut |line| lines.toggle(line));
}

/// In order. It runs once a game is over, so one copy serves every shape of a width.
#[inline(never)]
fn visit_complete_lines<T: Set>(mine: T, plan: &Plan, visit: &mut dyn FnMut(usize)) {
    for index in 0..plan.geometry.direction_count {
        let along = Along { plan, index };
        let complete = mine.lines_within(along).unflanked(along, mine);
        // Lines sort by first cell, so a line's index is the rank of its start.
        let mut line = along.direction().first_line;
        for (&starts, &word) in plan.starts(index).iter().zip(complete.as_slice()) {
            for bit in crate::CellSet::from_words([word]) {
                visit(line + (starts & ((1 << bit) - 1)).count_ones() as usize);
            }
            line += starts.count_ones() as usize;
        }
    }
    for line in (0..plan.geometry.listed_lines).filter(|&line| mine.covers(plan, line)) {
        visit(plan.geometry.grid_lines + line);
    }
}
