//! Which moves the exact search tries on [`LineCounts`], and in what order.

use alloc::vec::Vec;

use super::pairing::Pairing;
use super::potential;
use super::walk::{Known, Node, Solvable};
use crate::Side;
use crate::search::board::{LineCounts, SearchBoard};
use crate::search::meter::Work;
use crate::search::score::{self, Bounds, Score};

#[derive(Clone, Default)]
pub struct Scratch {
    safe: Vec<usize>,
    weights: Vec<u64>,
    pairing: Pairing,
}

impl Solvable for LineCounts<'_> {
    type Scratch = Scratch;

    fn work(&self) -> Work {
        (200 + self.index.geometry.line_cells / 2 + 2 * self.index.geometry.cells) as Work
    }

    fn is_misere(&self) -> bool {
        self.index.geometry.misere
    }

    #[inline(always)]
    fn with_key<T>(&mut self, look: impl FnOnce(&[u64]) -> T) -> T {
        look(self.key())
    }

    fn narrow(&self, scratch: &mut Scratch, goal: Score, bounds: &mut Bounds) {
        if self.is_misere() {
            return;
        }
        let (mover, vacant) = (self.mover, self.vacant());
        bounds.narrow(Bounds {
            low: -soonest_win(self, mover.other(), vacant - 1),
            high: soonest_win(self, mover, vacant),
        });
        if bounds.settle(goal).is_some() || !potential::is_sound(&self.index.geometry) {
            return;
        }
        if potential::rules_out_win(self, mover.other()) {
            bounds.low = bounds.low.max(0);
        }
        if potential::rules_out_win(self, mover) || (goal > 0 && scratch.pairing.blocks_mover(self)) {
            bounds.high = bounds.high.min(0);
        }
    }

    /// The heaviest cells come first, or under `misere` the lightest.
    fn offer_moves(&mut self, Scratch { safe, weights, .. }: &mut Scratch, _: Known, node: &mut Node) {
        self.list_safe_moves(usize::MAX, safe);
        if let [only] = safe[..] {
            return node.moves.offer(only, 0);
        }
        weights.clear();
        weights.resize(self.index.geometry.cells, 0);
        for side in [Side::X, Side::O] {
            self.weigh_cells(side, usize::MAX, potential::weight, weights);
        }
        // A cell on no open line is as good as a pass. Where an extra piece never hurts, the mover could take a live
        // cell instead, and use the dead one whenever their plan calls for that. They would win no later and lose no sooner.
        let skips_dead_cells = self.index.is_plain();
        for &cell in safe.iter().filter(|&&cell| weights[cell] > 0 || !skips_dead_cells) {
            node.moves.offer(cell, if self.is_misere() { (1 << 48) - weights[cell] } else { weights[cell] });
        }
    }
}

/// The most that `side` can score, with `vacant` cells left at its next turn: nobody wins in fewer moves than
/// their nearest line lacks.
fn soonest_win(board: &LineCounts, side: Side, vacant: usize) -> Score {
    let mut fewest = usize::MAX;
    board.visit_open(side, usize::MAX, |count, _, lines| {
        fewest = fewest.min(if lines == 0 { fewest } else { count })
    });
    score::of_win(vacant.saturating_sub((fewest - 1).saturating_mul(2)))
}
