//! Which moves the exact search tries on [`LineCounts`], and in what order.

use alloc::vec::Vec;

use super::pairing::Pairing;
use super::potential;
use super::walk::{Known, Node, Solvable};
use crate::Side;
use crate::engine::search::board::{LineCounts, NEAR, SearchBoard};
use crate::engine::search::meter::Work;
use crate::engine::search::score::{Bounds, Score};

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
        self.index.geometry.flags.misere
    }

    #[inline(always)]
    fn with_key<T>(&mut self, look: impl FnOnce(&[u64]) -> T) -> T {
        look(self.key())
    }

    fn narrow(&self, scratch: &mut Scratch, goal: Score, bounds: &mut Bounds) {
        if self.is_misere() {
            return;
        }
        // Nobody wins in fewer moves than their nearest line lacks.
        let mover = self.mover;
        bounds.narrow(Bounds {
            low: -self.soonest_win(false, fewest_lacking(self, mover.other())),
            high: self.soonest_win(true, fewest_lacking(self, mover)),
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
        // If the goal leaves the mover no move to spare, only those on the nearest lines can reach it.
        let fewest =
            if node.goal > 0 && !self.is_misere() { fewest_lacking(self, self.mover) } else { usize::MAX };
        if fewest <= NEAR && self.soonest_win(true, fewest + 1) < node.goal {
            node.best = node.best.max(self.soonest_win(true, fewest + 1));
            safe.retain(|&cell| self.is_on_line_lacking(cell, fewest, self.mover));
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

/// How many cells the nearest open line of `side`'s lacks.
fn fewest_lacking(board: &LineCounts, side: Side) -> usize {
    let mut fewest = usize::MAX;
    board.visit_open(side, usize::MAX, |count, _, lines| {
        fewest = fewest.min(if lines == 0 { fewest } else { count })
    });
    fewest
}
