//! What the searches know of a rule set: the cells of each line, and the lines through each cell.

use alloc::vec;
use alloc::vec::Vec;

use winline_geometry::{Geometry, List, Motions};

use super::Snapshot;
use super::fouls::Fouls;
use super::group::Group;
use crate::Side;
use crate::base::mix::mix;
use crate::engine::search::score::Scale;
use crate::engine::search::sort::sort_by_key;
use crate::engine::search::table::KeySize;

/// Some lines of one [`Group`].
#[derive(Clone, Copy, Default)]
pub struct LineMask {
    pub group: usize,
    pub lines: u64,
}

#[derive(Clone, Copy)]
struct CellEntry {
    /// Where in `masks` the lines through the cell start and end.
    masks: [u32; 2],
    /// What a piece of each side's adds to a position's hash.
    hashes: [u64; 2],
}

pub struct LineIndex {
    pub geometry: Geometry,
    /// No line through a wall is ever open, and no wall is playable. The searches need to know nothing more of them.
    pub walls: Vec<usize>,
    pub scale: Scale,
    /// The cells of all lines, back to back. Line `i` runs from `starts[i]` to `starts[i + 1]`.
    line_cells: Vec<u16>,
    starts: Vec<u32>,
    /// The cells before and after each grid line, if a rule looks at them. The count of cells stands for none.
    pub(super) flanks: Vec<[u16; 2]>,
    cells: Vec<CellEntry>,
    masks: Vec<LineMask>,
    pub(super) empty_groups: Vec<Group>,
    pub longest: usize,
    /// For a board of one word, the image of each cell under each symmetry but the identity.
    pub(super) symmetries: Vec<[u8; 64]>,
    pub(super) fouls: Option<Fouls>,
}

impl LineIndex {
    pub fn new(&Snapshot { geometry, list, ref walls, .. }: &Snapshot) -> Self {
        let mut index = Self {
            geometry: *geometry,
            walls: walls.clone(),
            scale: if geometry.flags.renju { Scale::Whole } else { Scale::Halved },
            line_cells: Vec::with_capacity(geometry.line_cells),
            starts: Vec::with_capacity(geometry.lines() + 1),
            flanks: Vec::new(),
            cells: Vec::new(),
            masks: Vec::new(),
            empty_groups: vec![Group::default(); geometry.lines().div_ceil(64)],
            longest: 0,
            symmetries: if walls.is_empty() { symmetries(geometry, list) } else { Vec::new() },
            fouls: geometry.flags.renju.then(|| Fouls::new(geometry)),
        };
        index.starts.push(0);
        index.add_grid_lines(geometry);
        (0..list.count()).for_each(|line| index.add_line(list.line(line).iter().copied()));
        index.find_lines_through_cells();
        for mask in Vec::from_iter(walls.iter().flat_map(|&wall| index.through(wall)).copied()) {
            index.empty_groups[mask.group].open.iter_mut().for_each(|open| *open &= !mask.lines);
        }
        index
    }

    /// Whether the game has these rules and these walls.
    pub fn is_for(&self, game: &Snapshot) -> bool {
        let is_same =
            |line| self.line(self.geometry.grid_lines + line).eq(game.list.line(line).iter().copied());
        self.geometry == *game.geometry && self.walls == game.walls && (0..game.list.count()).all(is_same)
    }

    /// Lines that overlap get neighbouring numbers, so that those through one cell fall into few groups.
    fn add_grid_lines(&mut self, geometry: &Geometry) {
        for direction in &geometry.directions[..geometry.direction_count] {
            let mut start = direction.starts.low;
            let mut firsts = vec![geometry.cell(start)];
            while direction.starts.advance(&mut start) {
                firsts.push(geometry.cell(start));
            }
            sort_by_key(&mut firsts, |cell| (cell % direction.cell_step.max(1)) as u64);
            for start in firsts.into_iter().map(|cell| geometry.point(cell)) {
                let places = 0..geometry.line_length as isize;
                self.add_line(places.filter_map(|place| geometry.along(start, &direction.step, place)));
                if geometry.flags.exact || geometry.flags.caro || geometry.flags.renju {
                    let flanks = geometry.flanks(start, direction);
                    self.flanks.push(flanks.map(|cell| cell.unwrap_or(geometry.cells) as u16));
                }
            }
        }
    }

    fn add_line(&mut self, cells: impl Iterator<Item = usize>) {
        let (line, start) = (self.starts.len() - 1, self.line_cells.len());
        self.line_cells.extend(cells.map(|cell| cell as u16));
        self.starts.push(self.line_cells.len() as u32);
        self.empty_groups[line / 64].add(line % 64, self.line_cells.len() - start);
        self.longest = self.longest.max(self.line_cells.len() - start);
    }

    /// One pass counts each cell's masks, and a second fills them in.
    fn find_lines_through_cells(&mut self) {
        let mut counts = vec![(0_u32, usize::MAX); self.geometry.cells];
        for line in 0..self.geometry.lines() {
            for cell in self.line(line) {
                let (count, last_group) = counts[cell];
                counts[cell] = (count + u32::from(last_group != line / 64), line / 64);
            }
        }
        let (mut cells, mut total) = (Vec::with_capacity(counts.len()), 0);
        for (cell, (count, _)) in (0..).zip(counts) {
            cells.push(CellEntry { masks: [total; 2], hashes: [mix(2 * cell + 1), mix(2 * cell + 2)] });
            total += count;
        }
        let mut masks = vec![LineMask::default(); total as usize];
        for line in 0..self.geometry.lines() {
            for cell in self.line(line) {
                let [start, end] = &mut cells[cell].masks;
                *end += u32::from(start == end || masks[*end as usize - 1].group != line / 64);
                let mask = &mut masks[*end as usize - 1];
                *mask = LineMask { group: line / 64, lines: mask.lines | 1 << (line % 64) };
            }
        }
        (self.cells, self.masks) = (cells, masks);
    }

    #[inline(always)]
    pub fn line(&self, line: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        let [start, end] = [self.starts[line], self.starts[line + 1]];
        self.line_cells[start as usize..end as usize].iter().map(|&cell| cell.into())
    }

    #[inline(always)]
    pub fn through(&self, cell: usize) -> &[LineMask] {
        let [start, end] = self.cells[cell].masks;
        &self.masks[start as usize..end as usize]
    }

    #[inline(always)]
    pub fn piece_hash(&self, cell: usize, side: Side) -> u64 {
        self.cells[cell].hashes[side as usize]
    }

    /// A position's hash after an even number of moves.
    #[inline(always)]
    pub fn hash_after(&self, hash: u64, mover: Side, moves: &[usize]) -> u64 {
        moves
            .iter()
            .zip([mover, mover.other()])
            .fold(hash, |hash, (&cell, side)| hash ^ self.piece_hash(cell, side))
    }

    /// The move that hands over the turn, which Black must make when only fouls are left.
    #[inline(always)]
    pub fn pass(&self) -> usize {
        self.geometry.cells
    }

    /// Under gravity, the cell on top of this one.
    #[inline(always)]
    pub fn above(&self, cell: usize) -> Option<usize> {
        let Self { geometry, .. } = self;
        match (geometry.flags.gravity, geometry.flags.column_major, geometry.flags.floor_is_first_row) {
            (false, ..) => None,
            (true, false, false) => cell.checked_sub(geometry.cols()),
            (true, false, true) => Some(cell + geometry.cols()).filter(|&above| above < geometry.cells),
            (true, true, false) => (!cell.is_multiple_of(geometry.rows())).then(|| cell - 1),
            (true, true, true) => Some(cell + 1).filter(|above| !above.is_multiple_of(geometry.rows())),
        }
    }

    /// About how much memory the index takes.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.line_cells)
            + size_of_val(&*self.starts)
            + size_of_val(&*self.flanks)
            + size_of_val(&*self.masks)
    }

    /// Whether any vacant cell can be played and any complete line wins, so that an extra piece never hurts its owner.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        !self.geometry.flags.gravity && !self.geometry.flags.exact && !self.geometry.has_variant()
    }

    /// Of [`LineCounts::key`](super::LineCounts::key).
    pub fn key_size(&self) -> KeySize {
        match self.geometry.cells {
            cells @ ..=32 if !self.geometry.flags.renju => KeySize::Bits(2 * cells),
            cells => KeySize::Words(2 * cells.div_ceil(64)),
        }
    }
}

fn symmetries(geometry: &Geometry, list: List) -> Vec<[u8; 64]> {
    if geometry.cells > 64 || !Motions::are_quick_to_find(geometry, &list) {
        return Vec::new();
    }
    let motions = Motions::find(geometry, &list);
    let images = motions.all[1..motions.count].iter();
    images
        .map(|motion| core::array::from_fn(|cell| motion.apply(geometry, cell % geometry.cells) as u8))
        .collect()
}
