//! All the lines of one direction at once, by shifts.
//!
//! A line is known by its first cell, so each result here is a set of first cells.

use super::Shape;
use crate::CellSet;

#[derive(Debug)]
pub struct Direction {
    /// The index in `LINES` of the line with the lowest first cell.
    pub first_line: usize,
    /// From one cell of a line to the next. Unused under `wrap`.
    pub cell_step: usize,
    pub bit_step: usize,
    /// Under `exact`, unless each line is a full ring.
    pub has_flanks: bool,
    pub starts: &'static [u64],
    /// The cells that have a next cell, by the distance to it in bits.
    pub hops: &'static [(isize, &'static [u64])],
}

/// The bits that are set both here and `distance` higher.
#[inline(always)]
pub const fn pairs(word: u64, distance: u32) -> u64 {
    word & word >> distance
}

/// The bits that are set both here and `distance` lower.
#[inline(always)]
pub const fn pairs_below(word: u64, distance: u32) -> u64 {
    word & word << distance
}

#[inline(always)]
pub const fn set_pairs<const W: usize>(set: CellSet<W>, distance: usize) -> CellSet<W> {
    set.intersection(set.shifted_down(distance))
}

impl Direction {
    /// The lines that lie within `cells` and that `mine` does not flank.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn lines_within<S: Shape, const W: usize>(
        &self,
        cells: CellSet<W>,
        mine: CellSet<W>,
    ) -> CellSet<W> {
        self.real_lines::<S, W>(self.runs::<S, W>(cells, S::LAYOUT.in_a_row), mine)
    }

    /// The first cells of the lines whose other cells are `mine`. Lines have two cells or more, and no flanks.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn lacking_first<S: Shape, const W: usize>(&self, mine: CellSet<W>) -> CellSet<W> {
        let rest = self.runs::<S, W>(self.pull::<S, W>(mine, 1), S::LAYOUT.in_a_row - 1);
        rest.intersection(CellSet::from_slice(self.starts))
    }

    /// The cells of the lines that are `mine` but for at most one cell.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn nearly_complete<S: Shape, const W: usize>(&self, mine: CellSet<W>) -> CellSet<W> {
        // Runs with no gap and with at most one, grown by the binary digits of the length.
        let one_cell = (mine, CellSet::from_words([u64::MAX; W]));
        let (mut full, mut gapped) = one_cell;
        let mut digit = const { if S::LAYOUT.in_a_row == 0 { 0 } else { S::LAYOUT.in_a_row.ilog2() } };
        while digit > 0 {
            let half = S::LAYOUT.in_a_row >> digit;
            digit -= 1;
            (full, gapped) = if half == 1 {
                let next = self.pull::<S, W>(mine, 1);
                (mine.intersection(next), mine.union(next))
            } else {
                self.prepend::<S, W>((full, gapped), half, (full, gapped))
            };
            if S::LAYOUT.in_a_row >> digit & 1 == 1 {
                (full, gapped) = self.prepend::<S, W>(one_cell, 1, (full, gapped));
            }
        }
        let (mut cells, mut length) = (self.real_lines::<S, W>(gapped, mine), 1);
        while length < S::LAYOUT.in_a_row {
            let growth = growth(length, S::LAYOUT.in_a_row);
            cells = cells.union(self.push::<S, W>(cells, growth));
            length += growth;
        }
        cells
    }

    /// The first cells from which exactly `count` of a line's cells are `mine`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn holding<S: Shape, const W: usize>(&self, mine: CellSet<W>, count: usize) -> CellSet<W> {
        // One counter for each line, its binary digits spread over these sets.
        let mut digits = [CellSet::EMPTY; 13];
        let digits = &mut digits[..(usize::BITS - S::LAYOUT.in_a_row.leading_zeros()) as usize];
        let mut next = mine;
        for _ in 0..S::LAYOUT.in_a_row {
            let mut carry = next;
            for digit in &mut *digits {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
            next = self.pull::<S, W>(next, 1);
        }
        let mut matching = !CellSet::EMPTY;
        for (place, &digit) in digits.iter().enumerate() {
            matching &= if count >> place & 1 == 1 { digit } else { !digit };
        }
        matching
    }

    /// The first cells of the runs of `goal` cells, whether or not they cross an edge.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn runs<S: Shape, const W: usize>(&self, cells: CellSet<W>, goal: usize) -> CellSet<W> {
        let (mut run, mut length) = (cells, 1);
        while length < goal {
            let growth = growth(length, goal);
            run = run.intersection(self.pull::<S, W>(run, growth));
            length += growth;
        }
        run
    }

    /// Joins runs of `head_length` cells to those that follow them. Each is a `(full, gapped)` pair.
    #[inline(always)]
    const fn prepend<S: Shape, const W: usize>(
        &self,
        head: (CellSet<W>, CellSet<W>),
        head_length: usize,
        tail: (CellSet<W>, CellSet<W>),
    ) -> (CellSet<W>, CellSet<W>) {
        let full = self.pull::<S, W>(tail.0, head_length);
        let gapped = self.pull::<S, W>(tail.1, head_length);
        (head.0.intersection(full), head.0.intersection(gapped).union(head.1.intersection(full)))
    }

    /// Drops the runs that cross an edge and, under `exact`, those that `mine` flanks.
    #[inline(always)]
    const fn real_lines<S: Shape, const W: usize>(&self, runs: CellSet<W>, mine: CellSet<W>) -> CellSet<W> {
        let lines = runs.intersection(CellSet::from_slice(self.starts));
        if const { !S::LAYOUT.exact } || !self.has_flanks {
            return lines;
        }
        let before = self.hop_forwards(mine);
        let after = self.pull::<S, W>(self.hop_back(mine), S::LAYOUT.in_a_row - 1);
        lines.difference(before.union(after))
    }

    /// Moves each bit `steps` cells back. What crosses an edge is left for `starts` to drop.
    #[inline(always)]
    const fn pull<S: Shape, const W: usize>(&self, mut set: CellSet<W>, mut steps: usize) -> CellSet<W> {
        if const { !S::LAYOUT.wrap } {
            return set.shifted_down(steps * self.bit_step);
        }
        while steps > 0 {
            (set, steps) = (self.hop_back(set), steps - 1);
        }
        set
    }

    /// Moves each bit `steps` cells on, which must keep it within its line.
    #[inline(always)]
    const fn push<S: Shape, const W: usize>(&self, mut set: CellSet<W>, mut steps: usize) -> CellSet<W> {
        if const { !S::LAYOUT.wrap } {
            return set.shifted_up(steps * self.bit_step);
        }
        while steps > 0 {
            (set, steps) = (self.hop_forwards(set), steps - 1);
        }
        set
    }

    /// The cells whose next cell is in `set`.
    #[inline]
    const fn hop_back<const W: usize>(&self, set: CellSet<W>) -> CellSet<W> {
        let (mut moved, mut hops) = (CellSet::EMPTY, self.hops);
        while let [(distance, cells), rest @ ..] = hops {
            moved = moved.union(shift(set, -*distance).intersection(CellSet::from_slice(cells)));
            hops = rest;
        }
        moved
    }

    /// The next cells of those in `set`.
    #[inline]
    const fn hop_forwards<const W: usize>(&self, set: CellSet<W>) -> CellSet<W> {
        let (mut moved, mut hops) = (CellSet::EMPTY, self.hops);
        while let [(distance, cells), rest @ ..] = hops {
            moved = moved.union(shift(set.intersection(CellSet::from_slice(cells)), *distance));
            hops = rest;
        }
        moved
    }
}

/// The bits of `word` that start a line's length of set bits, each `step` above the last.
#[inline(always)]
pub(crate) fn word_runs<S: Shape>(word: u64, step: usize) -> u64 {
    let (mut run, mut length) = (word, 1);
    while length < S::LAYOUT.in_a_row {
        let growth = growth(length, S::LAYOUT.in_a_row);
        run &= run >> (growth * step);
        length += growth;
    }
    run
}

/// A run doubles until one overlapping step finishes it.
#[inline(always)]
pub(crate) const fn growth(length: usize, goal: usize) -> usize {
    let missing = goal - length;
    if length < missing { length } else { missing }
}

#[inline(always)]
const fn shift<const W: usize>(set: CellSet<W>, up: isize) -> CellSet<W> {
    if up < 0 { set.shifted_down(up.unsigned_abs()) } else { set.shifted_up(up as usize) }
}
