//! The evaluation of any shape, from its open lines. A line is worth more the fewer cells it lacks.
//!
//! It is an estimate, so it ignores the cells at the ends of a line, which `exact`, `caro` and `renju` look at.

use alloc::vec;
use alloc::vec::Vec;

use super::{Candidate, Evaluated, MOST_ESTIMATE, Worth};
use crate::Side;
use crate::engine::search::board::{LineCounts, NEAR, SearchBoard};
use crate::engine::search::meter::Work;

/// By the cells that a line lacks, from none. Each piece about triples a line's worth, and any longer line is worth 1.
const WORTHS: [u64; 6] = [4000, 240, 80, 28, 10, 3];

/// A move's gain is cut to this, so that its priority fits an `i32`.
const MOST_GAIN: u64 = 1 << 24;

fn worth(lacking: usize) -> u64 {
    WORTHS.get(lacking).copied().unwrap_or(1)
}

impl LineCounts<'_> {
    /// For each of `cells`, how much a move there would add to the mover's lines, and keep from the other side's.
    pub fn rate(&self, cells: &[usize], candidates: &mut Vec<Candidate>) {
        let mut gains = vec![0; self.index.geometry.cells];
        for (side, factor) in [(self.mover, 4), (self.mover.other(), 3)] {
            self.weigh_cells(side, usize::MAX, |lacking| factor * worth(lacking - 1), &mut gains);
        }
        let is_misere = self.index.geometry.flags.misere;
        candidates.extend(cells.iter().map(|&cell| {
            let gain = gains[cell].min(MOST_GAIN);
            Candidate { cell: cell as u16, priority: if is_misere { MOST_GAIN - gain } else { gain } as i32 }
        }));
    }

    /// Under gravity, a threat pays when the other side runs out of moves and must play under it. If all the other
    /// columns fill first, the count of cells from the threat upwards says whose turn it is then.
    fn count_waiting_threats(&self, side: Side) -> i64 {
        let (mut count, parity) = (0, usize::from(side == self.mover));
        self.find_threat(side, |cell| {
            let geometry = &self.index.geometry;
            let cells_above = geometry.rows() - 1 - geometry.height(geometry.row_col(cell).0);
            let falls_right = (self.vacant() + cells_above) % 2 == parity;
            count += i64::from(falls_right && !self.is_playable(cell));
            false
        });
        count
    }

    /// Under `misere`, what counts is how many moves each side has left that do not lose.
    fn count_spare_moves(&self, side: Side) -> i64 {
        self.playable().filter(|&cell| !self.completes(cell, side)).count() as i64
    }
}

impl Evaluated for LineCounts<'_> {
    const IS_FITTED: bool = false;

    fn listing_work(&self) -> Work {
        (200 + self.index.geometry.line_cells + 4 * self.index.geometry.cells) as Work
    }

    fn evaluation_work(&self) -> Work {
        let geometry = &self.index.geometry;
        let spare_moves = if geometry.flags.misere { 40 * geometry.cells } else { 0 };
        (spare_moves + if self.index.longest > NEAR { geometry.line_cells } else { 0 }) as Work
    }

    fn evaluate(&mut self) -> Worth {
        let (geometry, mover) = (&self.index.geometry, self.mover);
        let lead = |count: &dyn Fn(Side) -> i64| count(mover) - count(mover.other());
        // The mover's fuller lines count for a quarter more, since it can add to one first.
        let tempo = |side, lacking| if side == mover && lacking <= 3 { worth(lacking) / 4 } else { 0 };
        let lines = lead(&|side| {
            self.sum_open(side, usize::MAX, |lacking| worth(lacking) + tempo(side, lacking)) as i64
        });
        let total = if geometry.flags.misere {
            lead(&|side| self.count_spare_moves(side)) * worth(1) as i64 - lines
        } else if geometry.flags.gravity {
            lead(&|side| self.count_waiting_threats(side)) * 2 * worth(1) as i64 + lines
        } else {
            lines
        };
        total.clamp((-MOST_ESTIMATE).into(), MOST_ESTIMATE.into()) as Worth
    }

    fn plain_win(&self) -> Option<Worth> {
        None
    }

    fn is_threatened(&self) -> bool {
        false
    }

    fn list_candidates(&mut self, candidates: &mut Vec<Candidate>) {
        let safe = self.safe_moves();
        self.rate(&safe, candidates);
    }
}
