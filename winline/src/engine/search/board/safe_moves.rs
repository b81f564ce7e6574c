//! Which moves of a [`LineCounts`] are legal, which win, and which are safe.

use alloc::vec::Vec;

use winline_geometry::Geometry;

use super::group::bits;
use super::line_index::LineMask;
use super::{LineCounts, SearchBoard};
use crate::Side;

/// Whether a complete line of `side`'s counts, given who holds the cells just before and after it.
#[inline(always)]
pub fn flanks_allow(geometry: &Geometry, side: Side, owners: [Option<Side>; 2]) -> bool {
    let must_be_exact = geometry.flags.exact || (geometry.flags.renju && side == Side::X);
    let is_blocked = geometry.flags.caro && owners == [Some(side.other()); 2];
    !(is_blocked || (must_be_exact && owners.contains(&Some(side))))
}

impl LineCounts<'_> {
    /// The vacant cells that gravity allows, ascending.
    #[inline(always)]
    pub fn playable(&self) -> impl Iterator<Item = usize> {
        self.words.iter().enumerate().flat_map(|(index, word)| bits(index, word.playable()))
    }

    #[inline(always)]
    pub fn is_playable(&self, cell: usize) -> bool {
        self.words.get(cell / 64).is_some_and(|word| word.playable() >> (cell % 64) & 1 == 1)
    }

    pub fn legal_moves(&self) -> Vec<usize> {
        let mut cells = self.playable().collect();
        self.drop_fouls(&mut cells);
        cells
    }

    /// Whether Black has enough open lines through a cell for a foul there. A white stone never adds to them.
    ///
    /// An overline needs a line that lacks only this cell, and each four a line that lacks two. A three can become a
    /// straight four, so it lies in two lines that lack three.
    #[inline(always)]
    pub fn may_be_foul(&self, cell: usize) -> bool {
        let count = |lacking| -> u32 {
            let in_group = |mask: &LineMask| self.groups[mask.group].lacking(lacking, Side::X) & mask.lines;
            self.index.through(cell).iter().map(|mask| in_group(mask).count_ones()).sum()
        };
        self.index.fouls.is_some() && (count(3) >= 4 || count(2) >= 2 || count(1) >= 1)
    }

    #[inline(always)]
    pub fn is_foul(&self, cell: usize) -> bool {
        let fouls = self.index.fouls.as_ref().filter(|_| self.mover == Side::X && self.may_be_foul(cell));
        fouls.is_some_and(|fouls| fouls.has(&self.words, cell))
    }

    pub fn drop_fouls(&self, cells: &mut Vec<usize>) {
        if self.index.fouls.is_some() {
            cells.retain(|&cell| !self.is_foul(cell));
        }
    }

    /// Whether the line would count if `side` completed it, given the pieces on its flanks.
    #[inline(always)]
    pub fn would_count(&self, line: usize, side: Side) -> bool {
        let owners = |flanks: &[u16; 2]| flanks.map(|cell| self.owners[usize::from(cell)]);
        self.index
            .flanks
            .get(line)
            .is_none_or(|flanks| flanks_allow(&self.index.geometry, side, owners(flanks)))
    }

    /// Whether a piece of `side`'s on this vacant cell would complete a line that counts.
    #[inline(always)]
    pub fn completes(&self, cell: usize, side: Side) -> bool {
        debug_assert!(self.owners[cell].is_none());
        self.index.through(cell).iter().any(|mask| {
            let lines = self.groups[mask.group].lacking(1, side) & mask.lines;
            bits(mask.group, lines).any(|line| self.would_count(line, side))
        })
    }

    /// The first line that `side` could complete with one piece, and whose vacant cell is `wanted`; and that cell.
    #[inline(always)]
    pub fn find_threat(&self, side: Side, mut wanted: impl FnMut(usize) -> bool) -> Option<(usize, usize)> {
        for (index, group) in self.groups.iter().enumerate() {
            for line in bits(index, group.lacking(1, side)) {
                let cell = self.vacant_on(line).next()?;
                if self.would_count(line, side) && wanted(cell) {
                    return Some((line, cell));
                }
            }
        }
        None
    }

    /// A line that `side` could complete now if it were to move, and the cell that would do it.
    #[inline]
    pub fn urgent_threat(&self, side: Side) -> Option<(usize, usize)> {
        self.find_threat(side, |cell| self.is_playable(cell))
    }

    /// The lowest cell on which `side` would win now. A move that makes five is never a foul.
    pub fn winning_move(&self, side: Side) -> Option<usize> {
        self.urgent_threat(side).filter(|_| !self.index.geometry.flags.misere)?;
        self.playable().find(|&cell| self.completes(cell, side))
    }

    /// The move of a side that has no safe one: a block if there is one, which makes the winner find the other threat.
    pub fn last_stand(&self) -> Option<usize> {
        let block = self.winning_move(self.mover.other()).filter(|&cell| !self.is_foul(cell));
        block.or_else(|| self.playable().find(|&cell| !self.is_foul(cell)))
    }

    pub fn safe_moves(&mut self) -> Vec<usize> {
        let mut cells = Vec::new();
        self.list_safe_moves(usize::MAX, &mut cells);
        cells
    }

    /// Fills `safe` with the safe moves, or with at least `enough` of them.
    pub fn list_safe_moves(&mut self, enough: usize, safe: &mut Vec<usize>) {
        safe.clear();
        let (geometry, mover) = (&self.index.geometry, self.mover);
        let survives =
            |board: &mut Self, cell| board.after(cell, |board| board.urgent_threat(board.mover).is_none());
        if geometry.flags.misere {
            safe.extend(self.playable().filter(|&cell| !self.completes(cell, mover)).take(enough));
        } else if let Some((line, cell)) = self.urgent_threat(mover.other()) {
            safe.push(cell);
            // Under `caro`, a piece at the end of the line may stop it too.
            for &flank in self.index.flanks.get(line).filter(|_| geometry.flags.caro).into_iter().flatten() {
                if self.is_playable(flank.into()) && !safe.contains(&flank.into()) {
                    safe.push(flank.into());
                }
            }
            safe.retain(|&cell| !self.is_foul(cell) && survives(self, cell));
        } else if geometry.flags.gravity {
            safe.extend(self.playable());
            let index = self.index;
            safe.retain(|&cell| {
                index.above(cell).is_none_or(|above| !self.completes(above, mover.other()))
                    || survives(self, cell)
            });
        } else if self.must_pass() {
            safe.push(self.index.pass());
        } else if enough < self.vacant() {
            safe.extend(self.playable().filter(|&cell| !self.is_foul(cell)).take(enough));
        } else {
            safe.extend(self.playable());
            self.drop_fouls(safe);
        }
    }
}
