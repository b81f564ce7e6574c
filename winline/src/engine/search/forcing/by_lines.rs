//! The threats on a [`LineCounts`].

use alloc::vec::Vec;

use super::{Forcible, ForcingMove};
use crate::Side;
use crate::engine::search::board::{LineCounts, Replies, SearchBoard, bits};
use crate::engine::search::meter::Work;

impl Forcible for LineCounts<'_> {
    #[inline(always)]
    fn threat_work(&self) -> Work {
        let flags = self.index.geometry.flags;
        (if flags.gravity || flags.caro {
            500
        } else if flags.renju {
            160
        } else {
            80
        } + 4 * self.groups.len()) as Work
    }

    #[inline(always)]
    fn hash_after(&self, moves: &[usize]) -> u64 {
        self.index.hash_after(self.hash(), self.mover, moves)
    }

    #[inline(always)]
    fn list_threats(&mut self, anchors: &[usize], threats: &mut Vec<ForcingMove>) -> Option<usize> {
        let flags = self.index.geometry.flags;
        if flags.gravity || flags.misere || (flags.caro && self.urgent_threat(self.mover.other()).is_some()) {
            return self.list_by_trial(threats);
        }
        if let Some((_, block)) = self.urgent_threat(self.mover.other()) {
            return self
                .is_on_line_lacking(block, 2, self.mover)
                .then(|| self.try_threat(block, false, threats))?;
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
        if flags.caro || flags.renju {
            return self.confirm(first, flags.caro || double != usize::MAX, threats);
        }
        (double != usize::MAX).then_some(double)
    }
}

impl LineCounts<'_> {
    /// Either vacant cell of a line that lacks two, and that would count, is a threat, and the other is the reply.
    /// A cell that has two different partners wins. `double` becomes the lowest such cell.
    #[inline(always)]
    fn list_pairs(&mut self, group: usize, lines: u64, threats: &mut Vec<ForcingMove>, double: &mut usize) {
        for line in bits(group, self.groups[group].lacking(2, self.mover) & lines) {
            if !self.would_count(line, self.mover) {
                continue;
            }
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

    /// Puts the listed threats from `first` on to the test, where their pairs do not tell all: under `caro` the end of a
    /// line can be a second reply, and under `renju` Black's threat or reply can be a foul.
    fn confirm(&mut self, first: usize, doubts_all: bool, threats: &mut Vec<ForcingMove>) -> Option<usize> {
        let listed = first..threats.len();
        for place in listed.clone() {
            let threat = threats[place];
            let blacks_cell = if self.mover == Side::X { threat.cell } else { threat.reply };
            if !doubts_all && !self.may_be_foul(blacks_cell.into()) {
                threats.push(threat);
            } else if let Some(cell) = self.try_threat(threat.cell.into(), threat.is_barren, threats) {
                return Some(cell);
            }
        }
        threats.drain(listed);
        None
    }

    /// Tries each move on a line that lacks two cells, and under gravity each that uncovers a threat.
    fn list_by_trial(&mut self, threats: &mut Vec<ForcingMove>) -> Option<usize> {
        let (index, mover) = (self.index, self.mover);
        let uncovers = |cell| index.above(cell).is_some_and(|above| self.completes(above, mover));
        let may_threaten = |&cell: &usize| self.is_on_line_lacking(cell, 2, mover) || uncovers(cell);
        let cells =
            Vec::from_iter(self.playable().filter(|_| !index.geometry.flags.misere).filter(may_threaten));
        cells.into_iter().find_map(|cell| self.try_threat(cell, false, threats))
    }

    /// Lists the move if it is a threat with one safe reply, and returns it if it is one with none.
    fn try_threat(&mut self, cell: usize, is_barren: bool, threats: &mut Vec<ForcingMove>) -> Option<usize> {
        match self.replies_to_threat(cell)? {
            Replies::Lost => return Some(cell),
            Replies::Only(reply) => {
                threats.push(ForcingMove { cell: cell as u16, reply: reply as u16, is_barren })
            }
            Replies::Full | Replies::Several => {}
        }
        None
    }

    /// The safe replies to a move on this playable cell, if the move is legal, safe and a threat.
    fn replies_to_threat(&mut self, cell: usize) -> Option<Replies> {
        let replies = self.after(cell, |board| {
            let [is_threat, loses] =
                [board.mover.other(), board.mover].map(|side| board.urgent_threat(side).is_some());
            (is_threat && !loses).then(|| board.replies())
        });
        replies.filter(|_| !self.is_foul(cell))
    }

    /// Whether these moves, which were a forcing win in another position, are one here too. It judges each by the rules.
    pub fn is_forcing_win(&mut self, moves: &[usize]) -> bool {
        let Some(&cell) = moves.first().filter(|&&cell| self.is_playable(cell)) else { return false };
        match self.replies_to_threat(cell) {
            Some(Replies::Lost) => true,
            Some(Replies::Only(reply)) if moves.get(1) == Some(&reply) => {
                self.after(cell, |board| board.after(reply, |board| board.is_forcing_win(&moves[2..])))
            }
            _ => false,
        }
    }
}
