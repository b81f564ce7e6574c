//! A position as the proof search needs it: with a bit for each line, so that a move updates them all by a few ANDs.

use alloc::vec;
use alloc::vec::Vec;

use crate::kernel::{Set, Shape};

/// The three bits of [`Board::gaps`] count no further.
pub const LONGEST_LINE: usize = 8;

/// The unit of [`Board::potential`].
pub const ONE_LINE: usize = 1 << LONGEST_LINE;

/// A side, as an index.
pub const WAITER: usize = 0;
pub const MOVER: usize = 1;

/// Which cells lie on which lines. Cells go by their bits.
pub struct Lines<S: Shape> {
    pub through: Vec<S::LineSet>,
    pub cells: Vec<S::Set>,
}

impl<S: Shape> Lines<S> {
    pub const BYTES: usize =
        S::GEOMETRY.bits() * size_of::<S::LineSet>() + S::LINES.len() * size_of::<S::Set>();

    pub fn new() -> Self {
        let mut lines =
            Self { through: vec![Set::EMPTY; S::GEOMETRY.bits()], cells: vec![Set::EMPTY; S::LINES.len()] };
        for (line, cells) in S::LINES.iter().enumerate() {
            for bit in cells.iter().map(|&cell| S::PLAN.bit(cell)) {
                lines.through[bit].toggle(line);
                lines.cells[line].toggle(bit);
            }
        }
        lines
    }

    /// The vacant cells of some lines.
    #[inline(always)]
    pub fn vacant_in(&self, lines: S::LineSet, board: &Board<S>) -> S::Set {
        lines.into_iter().fold(S::Set::EMPTY, |cells, line| cells | self.cells[line]) - board.occupied()
    }

    /// The cells that would complete a line for `side`.
    #[inline(always)]
    pub fn threats(&self, board: &Board<S>, side: usize) -> S::Set {
        self.vacant_in(board.lacking(1, side), board)
    }
}

#[derive(Clone, Copy)]
pub struct Board<S: Shape> {
    pub sets: [S::Set; 2],
    /// For each side, the lines that hold none of the other's pieces.
    pub open: [S::LineSet; 2],
    /// For each line, one less than its count of vacant cells: a set for each binary digit, the lowest first.
    gaps: [S::LineSet; 3],
}

impl<S: Shape> Board<S> {
    pub fn new(lines: &Lines<S>, sets: [S::Set; 2]) -> Self {
        let mut board = Self { sets, open: [Set::EMPTY; 2], gaps: [Set::EMPTY; 3] };
        for (line, &cells) in lines.cells.iter().enumerate() {
            let gaps = (cells - board.occupied()).len().wrapping_sub(1);
            (0..3).filter(|digit| gaps >> digit & 1 == 1).for_each(|digit| board.gaps[digit].toggle(line));
            (0..2)
                .filter(|side| (cells & sets[1 - side]).is_empty())
                .for_each(|side| board.open[side].toggle(line));
        }
        board
    }

    #[inline(always)]
    pub fn occupied(&self) -> S::Set {
        self.sets[WAITER] | self.sets[MOVER]
    }

    /// The lines that `side` would complete with `count` more pieces.
    #[inline(always)]
    pub fn lacking(&self, count: usize, side: usize) -> S::LineSet {
        let digit =
            |digit: usize| if (count - 1) >> digit & 1 == 1 { self.gaps[digit] } else { !self.gaps[digit] };
        self.open[side] & digit(0) & digit(1) & digit(2)
    }

    /// How many lines `side` could expect, if each vacant cell went to a side by the toss of a coin.
    pub fn potential(&self, side: usize) -> usize {
        (1..=LONGEST_LINE).map(|count| self.lacking(count, side).len() * (ONE_LINE >> count)).sum()
    }

    #[inline(always)]
    pub fn after(&self, bit: usize, lines: &Lines<S>) -> Self {
        let (through, [ones, twos, fours]) = (lines.through[bit], self.gaps);
        let borrowed = through - ones;
        Self {
            sets: [self.sets[MOVER] | Set::only(bit), self.sets[WAITER]],
            open: [self.open[MOVER], self.open[WAITER] - through],
            gaps: [ones ^ through, twos ^ borrowed, fours ^ (borrowed - twos)],
        }
    }

    #[inline(always)]
    pub fn after_pass(&self) -> Self {
        Self {
            sets: [self.sets[MOVER], self.sets[WAITER]],
            open: [self.open[MOVER], self.open[WAITER]],
            gaps: self.gaps,
        }
    }
}
