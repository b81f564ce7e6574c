//! The lines that each side could still complete, which the bounds without gravity work from.
//!
//! They also bound the score on any shape: nobody wins in fewer moves than their nearest line lacks.

use alloc::vec::Vec;

use super::score::{self, Bounds};
use crate::kernel::{Constant, Set};

/// A line with none of the other side's pieces, and a vacant cell. Flanks are ignored.
#[derive(Clone, Copy)]
pub struct OpenLine {
    pub cells: &'static [usize],
    pub missing: usize,
}

#[derive(Default)]
pub struct OpenLines {
    pub mine: Vec<OpenLine>,
    pub theirs: Vec<OpenLine>,
}

impl OpenLines {
    pub fn find<S: Constant, T: Set>(&mut self, [theirs, mine]: &[T; 2]) {
        self.mine.clear();
        self.theirs.clear();
        for &cells in S::LINES {
            let count = |set: &T| cells.iter().filter(|&&cell| set.contains(S::GEOMETRY.bit(cell))).count();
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
