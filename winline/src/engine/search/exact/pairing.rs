//! A side cannot win if the vacant cells can be paired so that each of its open lines holds a pair.
//!
//! ```text
//! a a X b     Whichever cell of a pair the attacker
//! . . . b     takes, the defender takes the other.
//! ```
//!
//! The search for pairs is greedy, so it may miss a pairing, but one that it finds is real. It is sound
//! for the same shapes as `potential`, and for the same reasons.

use alloc::vec::Vec;

use crate::engine::search::board::{LineCounts, bits};
use crate::kernel::bits::Bits;

/// A bit for each open line, by its place in [`Pairing::lines`]. With more lines than that, a pairing is too unlikely.
type LineBits = u128;

/// Room to work in.
#[derive(Clone, Default)]
pub struct Pairing {
    lines: Vec<usize>,
    /// For each cell that is vacant and not yet paired, the lines through it.
    through: Vec<LineBits>,
    /// For each line, how many such cells it has.
    free: Vec<usize>,
}

impl Pairing {
    pub fn blocks_mover(&mut self, board: &LineCounts) -> bool {
        let open = board.groups.iter().map(|group| group.open[board.mover as usize]);
        self.lines.clear();
        self.lines.extend(open.enumerate().flat_map(|(group, lines)| bits(group, lines)).take(129));
        if self.lines.len() > LineBits::BITS as usize {
            return false;
        }
        self.through.clear();
        self.through.resize(board.index.geometry.cells, 0);
        self.free.clear();
        let mut unblocked: LineBits = 0;
        for (place, &line) in self.lines.iter().enumerate() {
            self.free.push(board.vacant_on(line).map(|cell| self.through[cell] |= 1 << place).count());
            unblocked |= 1 << place;
        }
        // The line with the least choice comes first.
        while let Some(place) = unblocked.iter().min_by_key(|&place| self.free[place]) {
            let Some(pair) = self.best_pair(board.index.line(self.lines[place]), unblocked) else {
                return false;
            };
            unblocked &= !(self.through[pair[0]] & self.through[pair[1]]);
            for cell in pair {
                (core::mem::take(&mut self.through[cell]) & unblocked)
                    .iter()
                    .for_each(|place| self.free[place] -= 1);
            }
        }
        true
    }

    /// The pair that blocks the most lines, and takes the least from the others. Lines with few cells left count most.
    fn best_pair(
        &self,
        cells: impl Iterator<Item = usize> + Clone,
        unblocked: LineBits,
    ) -> Option<[usize; 2]> {
        let need = |lines: LineBits| {
            (lines & unblocked).iter().map(|place| 1 << 6_usize.saturating_sub(self.free[place])).sum::<i32>()
        };
        let free = || cells.clone().filter(|&cell| self.through[cell] != 0).take(8);
        let pairs = free().enumerate().flat_map(|(index, a)| free().skip(index + 1).map(move |b| [a, b]));
        pairs.max_by_key(|&[a, b]| {
            need(self.through[a] & self.through[b]) - 2 * need(self.through[a] ^ self.through[b])
        })
    }
}
