//! The lines that each side could still complete, which the bounds without gravity work from.
//!
//! They also bound the score wherever a line wins: nobody wins in fewer moves than their nearest line lacks.

use alloc::vec::Vec;

use crate::kernel::{Set, Shape};
use crate::solver::score::{self, Bounds};

/// A line with none of the other side's pieces, and a vacant cell. Flanks are ignored.
#[derive(Clone, Copy)]
pub struct OpenLine {
    pub cells: &'static [usize],
    pub missing: usize,
}

pub struct OpenLines {
    pub mine: Vec<OpenLine>,
    pub theirs: Vec<OpenLine>,
    /// The bits of each line, if the board fits one word.
    masks: Vec<u64>,
}

impl OpenLines {
    pub fn new<S: Shape>() -> Self {
        let mask = |cells: &&[usize]| cells.iter().map(|&cell| 1 << S::PLAN.bit(cell)).sum();
        let masks = if S::Set::WORDS == 1 { S::LINES.iter().map(mask).collect() } else { Vec::new() };
        Self { mine: Vec::new(), theirs: Vec::new(), masks }
    }

    pub fn find<S: Shape>(&mut self, [theirs, mine]: &[S::Set; 2]) {
        self.mine.clear();
        self.theirs.clear();
        for (index, &cells) in S::LINES.iter().enumerate() {
            let count = |set: &S::Set| match set.as_slice() {
                [word] => (word & self.masks[index]).count_ones() as usize,
                _ => cells.iter().filter(|&&cell| set.has(S::PLAN.bit(cell))).count(),
            };
            let (held_by_me, held_by_them) = (count(mine), count(theirs));
            let line = OpenLine { cells, missing: cells.len() - held_by_me - held_by_them };
            if line.missing > 0 && held_by_them == 0 {
                self.mine.push(line);
            }
            if line.missing > 0 && held_by_me == 0 {
                self.theirs.push(line);
            }
        }
    }

    pub fn bounds(&self, vacant: usize) -> Bounds {
        let soonest_win = |lines: &[OpenLine], vacant: usize| {
            let missing = lines.iter().map(|line| line.missing).min();
            missing.map_or(0, |missing| score::of_win(vacant.saturating_sub(2 * (missing - 1))))
        };
        Bounds { low: -soonest_win(&self.theirs, vacant - 1), high: soonest_win(&self.mine, vacant) }
    }
}
