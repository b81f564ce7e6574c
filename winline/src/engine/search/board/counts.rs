//! A board of any shape, which keeps move by move how many cells each line lacks.

use alloc::vec;
use alloc::vec::Vec;

use super::cell_word::CellWord;
use super::group::{Group, NEAR, bits};
use super::{LineIndex, Replies, SearchBoard, Snapshot, vacant_at_last};
use crate::Side;
use crate::engine::search::score::Score;
use crate::engine::search::table::KeySize;

/// The pieces of each side as a symmetry moves them.
#[derive(Clone)]
struct Image<'a> {
    cells: &'a [u8; 64],
    pieces: [u64; 2],
}

#[derive(Clone)]
pub struct LineCounts<'a> {
    pub index: &'a LineIndex,
    pub groups: Vec<Group>,
    /// The groups that the moves so far have changed, as they were before.
    trail: Vec<Group>,
    /// It has one more entry, which stays vacant, for the flank of a line at an edge.
    pub owners: Vec<Option<Side>>,
    pub(super) words: Vec<CellWord>,
    images: Vec<Image<'a>>,
    pub mover: Side,
    vacant: usize,
    /// It is 0 unless the rules are `renju`.
    pub(super) most_vacant_at_pass: usize,
    pieces_hash: u64,
    key: Vec<u64>,
    /// Room to work in, with an entry for each cell. It is all `None` between calls.
    pub partners: Vec<Option<u16>>,
    pub(super) spare_list: Vec<usize>,
}

impl<'a> LineCounts<'a> {
    pub fn new(index: &'a LineIndex, game: &Snapshot) -> Self {
        let (geometry, cells) = (&index.geometry, index.geometry.cells);
        let mut board = Self {
            index,
            groups: index.empty_groups.clone(),
            trail: Vec::new(),
            owners: vec![None; cells + 1],
            words: vec![CellWord::default(); cells.div_ceil(64)],
            images: Vec::new(),
            mover: Side::X,
            vacant: cells - index.walls.len(),
            most_vacant_at_pass: 0,
            pieces_hash: 0,
            key: vec![0; index.key_size().words()],
            partners: vec![None; cells],
            spare_list: Vec::new(),
        };
        for (cell, owner) in game.owners.iter().enumerate() {
            if !geometry.flags.gravity || geometry.height(geometry.row_col(cell).0) == 0 {
                board.words[cell / 64].supported ^= 1 << (cell % 64);
            }
            if let Some(side) = *owner {
                board.mover = side;
                board.play(cell);
                board.trail.clear();
            }
        }
        index.walls.iter().for_each(|wall| board.words[wall / 64].supported ^= 1 << (wall % 64));
        (board.mover, board.most_vacant_at_pass) = (game.mover, board.find_most_vacant_at_pass());
        board
    }

    /// Hands over the turn. Passing again takes it back.
    #[inline(always)]
    pub fn pass(&mut self) {
        self.mover = self.mover.other();
    }

    pub fn pieces(&self) -> usize {
        self.index.geometry.cells - self.index.walls.len() - self.vacant
    }

    #[inline(always)]
    pub fn hash(&self) -> u64 {
        if self.mover == Side::X { self.pieces_hash } else { !self.pieces_hash }
    }

    /// From now on, positions that are the same but for a symmetry share a [`key`](Self::key).
    pub fn watch_symmetries(&mut self) {
        let [x, o] = self.words[0].pieces;
        let image_of = |cells: &'a [u8; 64]| Image {
            cells,
            pieces: [x, o].map(|pieces| bits(0, pieces).map(|cell| 1 << cells[cell]).sum()),
        };
        // If a symmetry takes an X onto an O, it cannot take a later position to another later position.
        self.images =
            self.index.symmetries.iter().map(image_of).filter(|image| image.pieces[0] & o == 0).collect();
    }

    /// The whole position: the last mover's pieces and the mover's.
    ///
    /// Under `renju` the colours differ too. There White's turns use the complements, which overlap, and so are
    /// no other position's pieces.
    pub fn key(&mut self) -> &[u64] {
        let (mover, is_white) = (self.mover, self.index.geometry.flags.renju && self.mover == Side::O);
        let complement = if is_white { u64::MAX } else { 0 };
        let in_turn = |pieces: [u64; 2]| {
            [pieces[mover.other() as usize] ^ complement, pieces[mover as usize] ^ complement]
        };
        let images = self.images.iter().map(|image| in_turn(image.pieces));
        let [theirs, mine] = images.fold(in_turn(self.words[0].pieces), Ord::min);
        if let KeySize::Bits(bits) = self.index.key_size() {
            self.key[0] = theirs << (bits / 2) | mine;
        } else {
            let (pairs, _) = self.key.as_chunks_mut();
            pairs.iter_mut().zip(&self.words).for_each(|(pair, word)| *pair = in_turn(word.pieces));
            pairs[0] = [theirs, mine];
        }
        &self.key
    }

    #[inline(always)]
    pub fn vacant_on(&self, line: usize) -> impl Iterator<Item = usize> + Clone {
        self.index.line(line).filter(|&cell| self.owners[cell].is_none())
    }

    /// Whether `cell` lies on an open line of `side`'s that lacks `count` cells.
    #[inline(always)]
    pub fn is_on_line_lacking(&self, cell: usize, count: usize, side: Side) -> bool {
        self.index
            .through(cell)
            .iter()
            .any(|mask| self.groups[mask.group].lacking(count, side) & mask.lines != 0)
    }

    /// Gives `visit` the open lines of `side`'s that lack at most `most` cells: how many they lack, their group, and
    /// their bits in it. Flanks are ignored.
    #[inline(always)]
    pub fn visit_open(&self, side: Side, most: usize, mut visit: impl FnMut(usize, usize, u64)) {
        for (index, group) in self.groups.iter().enumerate() {
            for count in 1..most.min(self.index.longest).min(NEAR) + 1 {
                visit(count, index, group.lacking(count, side));
            }
            for line in bits(index, if most > NEAR { group.far & group.open[side as usize] } else { 0 }) {
                visit(self.vacant_on(line).count(), index, 1 << (line % 64));
            }
        }
    }

    /// The sum over those lines of a weight, which depends on how many cells a line lacks.
    #[inline(always)]
    pub fn sum_open(&self, side: Side, most: usize, weight: impl Fn(usize) -> u64) -> u64 {
        let mut sum = 0;
        self.visit_open(side, most, |count, _, lines| sum += weight(count) * u64::from(lines.count_ones()));
        sum
    }

    /// Adds the weight of each of those lines to each of its cells.
    #[inline(always)]
    pub fn weigh_cells(&self, side: Side, most: usize, weight: impl Fn(usize) -> u64, weights: &mut [u64]) {
        self.visit_open(side, most, |count, group, lines| {
            let weight = weight(count);
            bits(group, lines)
                .for_each(|line| self.index.line(line).for_each(|cell| weights[cell] += weight));
        });
    }

    /// Adds a piece to everything but the counts, or takes it away.
    #[inline(always)]
    fn toggle(&mut self, cell: usize, side: Side) {
        self.words[cell / 64].pieces[side as usize] ^= 1 << (cell % 64);
        self.pieces_hash ^= self.index.piece_hash(cell, side);
        if let Some(above) = self.index.above(cell) {
            self.words[above / 64].supported ^= 1 << (above % 64);
        }
        self.images.iter_mut().for_each(|image| image.pieces[side as usize] ^= 1 << image.cells[cell % 64]);
    }

    #[cold]
    fn recount(&mut self, group: usize, far_lines: u64) {
        for line in bits(group, far_lines) {
            self.groups[group].far ^= u64::from(self.vacant_on(line).count() <= NEAR) << (line % 64);
        }
    }
}

impl SearchBoard for LineCounts<'_> {
    #[inline(always)]
    fn vacant(&self) -> usize {
        self.vacant
    }

    #[inline(always)]
    fn soonest_win(&self, is_mover: bool, moves: usize) -> Score {
        let in_turn = vacant_at_last(self.vacant, is_mover, moves);
        if (self.mover == Side::O) != is_mover || self.most_vacant_at_pass == 0 {
            return self.index.scale.of_win(in_turn);
        }
        // White's next move follows a pass only if Black must pass now.
        let waits = usize::from(!is_mover && !self.must_pass());
        let after_passes = self.vacant.saturating_sub(moves - 1).saturating_sub(waits);
        self.index.scale.of_win(in_turn.max(after_passes.min(self.most_vacant_at_pass)))
    }

    #[inline]
    fn play(&mut self, cell: usize) {
        if cell == self.index.pass() {
            return self.pass();
        }
        debug_assert!(self.owners[cell].is_none());
        let side = self.mover;
        (self.owners[cell], self.mover, self.vacant) = (Some(side), side.other(), self.vacant - 1);
        self.toggle(cell, side);
        for mask in self.index.through(cell) {
            let group = &mut self.groups[mask.group];
            self.trail.push(*group);
            let far_lines = group.place(mask.lines, side);
            if far_lines != 0 {
                self.recount(mask.group, far_lines);
            }
        }
    }

    #[inline]
    fn undo(&mut self, cell: usize) {
        if cell == self.index.pass() {
            return self.pass();
        }
        let (side, masks) = (self.mover.other(), self.index.through(cell));
        debug_assert_eq!(self.owners[cell], Some(side));
        (self.owners[cell], self.mover, self.vacant) = (None, side, self.vacant + 1);
        self.toggle(cell, side);
        let kept = self.trail.len() - masks.len();
        masks.iter().zip(&self.trail[kept..]).for_each(|(mask, &before)| self.groups[mask.group] = before);
        self.trail.truncate(kept);
    }

    fn replies(&mut self) -> Replies {
        let mut safe = core::mem::take(&mut self.spare_list);
        self.list_safe_moves(2, &mut safe);
        let replies = match safe[..] {
            [] if self.vacant > 0 => Replies::Lost,
            [] => Replies::Full,
            [cell] => Replies::Only(cell),
            _ => Replies::Several,
        };
        self.spare_list = safe;
        replies
    }
}
