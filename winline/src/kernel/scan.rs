//! Questions about a whole bitboard: each direction by shifts, then the listed lines by masks.

use super::{Set, Shape};
use crate::CellSet;

#[cfg_attr(not(debug_assertions), inline(always))]
pub const fn has_any_line<S: Shape, const W: usize>(mine: CellSet<W>) -> bool {
    let mut lines = CellSet::EMPTY;
    unrolled!(index in 0..S::DIRECTIONS.len() => {
        lines = lines.union(S::DIRECTIONS[index].lines_within::<S, W>(mine, mine));
    });
    !lines.is_empty() || has_listed_line::<S, W>(mine)
}

/// Whether dropping `single` on its column gives `mine` a first line.
///
/// Few moves win, so this branches on each direction. The stacks do not depend on the move, and a
/// loop over moves finds them once.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn drop_wins<S: Shape, const W: usize>(mine: CellSet<W>, single: CellSet<W>) -> bool {
    let (after, mut stacks) = (mine | single, CellSet::EMPTY);
    unrolled!(index in 0..S::DIRECTIONS.len() => {
        let direction = &S::DIRECTIONS[index];
        if S::LAYOUT.is_stacking(index) {
            stacks = direction.lacking_first::<S, W>(mine);
        } else if !direction.lines_within::<S, W>(after, after).is_empty() {
            return true;
        }
    });
    !(stacks & single).is_empty() || has_listed_line::<S, W>(after)
}

#[inline(always)]
pub const fn has_listed_line<S: Shape, const W: usize>(mine: CellSet<W>) -> bool {
    let (mut found, mut lines) = (false, S::LISTED);
    while let [line, rest @ ..] = lines {
        found |= covers(&mine, line);
        lines = rest;
    }
    found
}

#[inline(always)]
pub const fn threat_bits<S: Shape, const W: usize>(mine: CellSet<W>, occupied: CellSet<W>) -> CellSet<W> {
    let vacant = CellSet::from_slice(S::LAYOUT.board).difference(occupied.union(mine));
    threats::<S, W>(mine, vacant, false)
}

/// `is_settled` promises that no piece floats.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) const fn threats<S: Shape, const W: usize>(
    mine: CellSet<W>,
    vacant: CellSet<W>,
    is_settled: bool,
) -> CellSet<W> {
    let mut cells = CellSet::EMPTY;
    unrolled!(index in 0..S::DIRECTIONS.len() => {
        let direction = &S::DIRECTIONS[index];
        cells = cells.union(if is_settled && S::LAYOUT.is_stacking(index) {
            direction.lacking_first::<S, W>(mine)
        } else {
            direction.nearly_complete::<S, W>(mine)
        });
    });
    let mut lines = S::LISTED;
    while let [line, rest @ ..] = lines {
        let mut pieces = *line;
        if count_missing(&mine, line) == 1 {
            while let [(word, mask), rest @ ..] = pieces {
                cells.words_mut()[*word] |= *mask;
                pieces = rest;
            }
        }
        lines = rest;
    }
    cells.intersection(vacant)
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn count_open_lines<S: Shape, const W: usize>(
    mine: CellSet<W>,
    vacant: CellSet<W>,
    held: usize,
) -> usize {
    let open = mine | vacant;
    let mut count = 0;
    if held <= S::LAYOUT.in_a_row {
        unrolled!(index in 0..S::DIRECTIONS.len() => {
            let direction = &S::DIRECTIONS[index];
            count += (direction.lines_within::<S, W>(open, mine) & direction.holding::<S, W>(mine, held)).len();
        });
    }
    let others = !mine;
    let is_counted = |line: &&&[(usize, u64)]| covers(&open, line) && count_missing(&others, line) == held;
    count + S::LISTED.iter().filter(is_counted).count()
}

/// Adds the lines that `mine` completes. None of them may be in `lines` yet.
pub(super) fn add_complete_lines<S: Shape, const W: usize>(mine: CellSet<W>, lines: &mut S::LineSet) {
    for direction in S::DIRECTIONS {
        let complete = direction.lines_within::<S, W>(mine, mine);
        // Lines sort by first cell, so a line's index is the rank of its start.
        let mut line = direction.first_line;
        for (&starts, &word) in direction.starts.iter().zip(complete.words()) {
            for bit in CellSet::from_words([word]) {
                lines.toggle(line + (starts & ((1 << bit) - 1)).count_ones() as usize);
            }
            line += starts.count_ones() as usize;
        }
    }
    let first_listed = S::LINES.len() - S::LISTED.len();
    for (index, line) in S::LISTED.iter().enumerate() {
        if covers(&mine, line) {
            lines.toggle(first_listed + index);
        }
    }
}

#[inline(always)]
const fn covers<const W: usize>(set: &CellSet<W>, mut line: &[(usize, u64)]) -> bool {
    let mut missing = 0;
    while let [(word, mask), rest @ ..] = line {
        missing |= *mask & !set.words()[*word];
        line = rest;
    }
    missing == 0
}

#[inline(always)]
const fn count_missing<const W: usize>(set: &CellSet<W>, mut line: &[(usize, u64)]) -> usize {
    let mut missing = 0;
    while let [(word, mask), rest @ ..] = line {
        missing += (*mask & !set.words()[*word]).count_ones() as usize;
        line = rest;
    }
    missing
}
