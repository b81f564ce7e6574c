//! The threats on a [`LineCounts`].

use alloc::vec::Vec;

use super::{Forcible, ForcingMove};
use crate::engine::search::board::{LineCounts, Replies, SearchBoard, bits};
use crate::engine::search::meter::Work;

impl Forcible for LineCounts<'_> {
    #[inline(always)]
    fn threat_work(&self) -> Work {
        (if self.index.is_plain() { 80 } else { 500 } + 4 * self.groups.len()) as Work
    }

    #[inline(always)]
    fn hash_after(&self, moves: &[usize]) -> u64 {
        self.index.hash_after(self.hash(), self.mover, moves)
    }

    #[inline(always)]
    fn list_threats(&mut self, anchors: &[usize], threats: &mut Vec<ForcingMove>) -> Option<usize> {
        if !self.index.is_plain() {
            return self.list_by_trial(threats);
        }
        if let Some((_, block)) = self.urgent_threat(self.mover.other()) {
            return self.is_on_line_lacking(block, 2, self.mover).then(|| self.try_threat(block, threats))?;
        }
        let (first, mut double) = (threats.len(), usize::MAX);
        if anchors.is_empty() {
            for group in 0..self.groups.len() {
                self.list_pairs(group, u64::MAX, threats, &mut double);
            }
        }
        for &anchor in anchors {
            for mask in self.index.through(anchor) {
                self.list_pairs(mask.group, mask.lines, threats, &mut double);
            }
        }
        threats[first..].iter().for_each(|threat| self.partners[usize::from(threat.cell)] = None);
        (double != usize::MAX).then_some(double)
    }
}

impl LineCounts<'_> {
    /// Under plain rules, either vacant cell of a line that lacks two is a threat, and the other is the reply.
    /// A cell that has two different partners wins. `double` becomes the lowest such cell.
    #[inline(always)]
    fn list_pairs(&mut self, group: usize, lines: u64, threats: &mut Vec<ForcingMove>, double: &mut usize) {
        for line in bits(group, self.groups[group].lacking(2, self.mover) & lines) {
            // Which cells are vacant is hard to predict, so they are picked out without a branch.
            let shift_in = |pair: [usize; 2], cell: usize| {
                core::hint::select_unpredictable(self.owners[cell].is_none(), [pair[1], cell], pair)
            };
            let [a, b] = self.index.line(line).fold([0; 2], shift_in);
            for (cell, reply) in [(a, b as u16), (b, a as u16)] {
                match self.partners[cell].replace(reply) {
                    None => threats.push(ForcingMove {
                        cell: cell as u16,
                        reply,
                        is_barren: !self.is_on_line_lacking(cell, 3, self.mover),
                    }),
                    Some(other) if other != reply => *double = cell.min(*double),
                    Some(_) => {}
                }
            }
        }
    }

    /// Under gravity any move may uncover a threat. Without it, only one on a line that lacks two cells can make one.
    fn list_by_trial(&mut self, threats: &mut Vec<ForcingMove>) -> Option<usize> {
        let (index, mover) = (self.index, self.mover);
        let mut cells = Vec::new();
        if index.geometry.flags.gravity {
            let uncovers = |cell| index.above(cell).is_some_and(|above| self.completes(above, mover));
            cells.extend(
                self.playable().filter(|&cell| self.is_on_line_lacking(cell, 2, mover) || uncovers(cell)),
            );
        } else {
            for (place, group) in self.groups.iter().enumerate() {
                cells.extend(bits(place, group.lacking(2, mover)).flat_map(|line| self.vacant_on(line)));
            }
            cells.sort_unstable();
            cells.dedup();
        }
        cells
            .into_iter()
            .filter(|_| !index.geometry.flags.misere)
            .find_map(|cell| self.try_threat(cell, threats))
    }

    /// Lists the move if it is a threat with one safe reply, and returns it if it is one with none.
    fn try_threat(&mut self, cell: usize, threats: &mut Vec<ForcingMove>) -> Option<usize> {
        let replies = self.after(cell, |board| {
            let [is_threat, loses] =
                [board.mover.other(), board.mover].map(|side| board.urgent_threat(side).is_some());
            (is_threat && !loses).then(|| board.replies())
        });
        match replies.filter(|_| !self.is_foul(cell))? {
            Replies::Lost => return Some(cell),
            Replies::Only(reply) => {
                threats.push(ForcingMove { cell: cell as u16, reply: reply as u16, is_barren: false })
            }
            Replies::Full | Replies::Several => {}
        }
        None
    }
}
