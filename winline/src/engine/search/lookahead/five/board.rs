//! A board that keeps each cell's patterns, and their totals, move by move.

use alloc::vec;
use alloc::vec::Vec;

use wide::i32x8;
use winline_geometry::Geometry;

use super::kind::{Kind, Kinds, Packed, Threat};
use super::pattern::{OFF_BOARD, Patterns, Window, offset, stone};
use crate::Side;
use crate::engine::search::board::{LineCounts, LineIndex, Replies, SearchBoard};

/// The board has a border this wide, so that no window needs a test for an edge.
const BORDER: usize = 5;
/// Only a cell within this many steps of a stone is taken for a move.
const REACH: usize = 3;

/// What depends only on the rules.
pub struct FiveTables {
    pub(super) patterns: Patterns,
    /// For X and, if its kinds differ, for O.
    kinds: Vec<Kinds>,
}

impl FiveTables {
    /// `None` unless the rules are five in a row on a plain 2D grid.
    pub fn new(geometry: &Geometry) -> Option<Self> {
        (geometry.suits_renju() && !geometry.flags.gravity && !geometry.flags.misere).then(|| {
            let black = geometry.flags.renju.then(|| Kinds::new(true));
            Self {
                patterns: Patterns::new(geometry),
                kinds: black.into_iter().chain([Kinds::new(false)]).collect(),
            }
        })
    }
}

/// A cell of the board, or of its border.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    pub windows: [Window; 4],
    patterns: [Packed; 2],
    /// All ones if the cell is vacant, and else 0, which hides its patterns.
    vacancy: Packed,
    pub cell: u16,
}

impl Spot {
    #[inline(always)]
    pub fn patterns(&self, side: Side) -> Packed {
        self.patterns[side as usize] & self.vacancy
    }

    #[inline(always)]
    pub fn is_vacant(&self) -> bool {
        self.vacancy != 0
    }
}

/// What a move changes besides the points.
#[derive(Clone, Copy)]
struct Summary {
    /// For each side, the sum of its [`Kind::totals`].
    totals: [i32x8; 2],
    /// The rows and the columns that are near a stone, each from the first up to the end.
    busy: [[usize; 2]; 2],
    hash: u64,
    last_point: usize,
}

pub struct FiveBoard<'a> {
    pub(super) index: &'a LineIndex,
    pub(super) patterns: &'a mut Patterns,
    pub(super) kinds: [&'a Kinds; 2],
    pub(super) points: Vec<Spot>,
    /// The points from one row to the next.
    stride: usize,
    now: Summary,
    earlier: Vec<Summary>,
    /// The points that the moves so far have changed, as they were before.
    trail: Vec<Spot>,
    pub(super) mover: Side,
    vacant: usize,
}

impl<'a> FiveBoard<'a> {
    pub fn new(source: &LineCounts<'a>, tables: &'a mut FiveTables) -> Self {
        let [_, _, rows, cols] = source.index.geometry.sides;
        let stride = cols + BORDER;
        let mut board = Self {
            index: source.index,
            patterns: &mut tables.patterns,
            kinds: [&tables.kinds[0], &tables.kinds[tables.kinds.len() - 1]],
            points: vec![Spot::default(); (rows + 2 * BORDER) * stride + BORDER],
            stride,
            now: Summary { totals: [i32x8::ZERO; 2], busy: [[rows, 0], [cols, 0]], hash: 0, last_point: 0 },
            earlier: Vec::new(),
            trail: Vec::new(),
            mover: Side::X,
            vacant: rows * cols - source.index.walls.len(),
        };
        let points = Vec::from_iter((0..rows * cols).map(|cell| board.point_of(cell)));
        for (cell, &point) in (0..).zip(&points) {
            board.points[point] = Spot { vacancy: Packed::MAX, cell, ..Spot::default() };
        }
        source.index.walls.iter().for_each(|&wall| board.points[points[wall]].vacancy = 0);
        for (&point, direction) in points.iter().flat_map(|point| [point; 4].into_iter().zip(0..)) {
            let is_off = |&slot: &usize| !board.points[board.neighbour(point, direction, slot)].is_vacant();
            let edges = (0..board.patterns.slots).filter(is_off).map(|slot| OFF_BOARD << (2 * slot)).sum();
            board.now.totals = board.add_to_window(point, direction, edges, board.now.totals);
        }
        for (cell, side) in
            source.owners.iter().enumerate().filter_map(|(cell, owner)| Some((cell, (*owner)?)))
        {
            board.mover = side;
            board.play(cell);
            board.trail.clear();
        }
        board.mover = source.mover;
        board
    }

    #[inline(always)]
    pub(super) fn point_of(&self, cell: usize) -> usize {
        let row = cell as u32 / (self.stride - BORDER) as u32;
        cell + row as usize * BORDER + BORDER * self.stride + BORDER
    }

    #[inline(always)]
    pub(super) fn neighbour(&self, point: usize, direction: usize, slot: usize) -> usize {
        let step = [1, self.stride, self.stride + 1, self.stride - 1][direction];
        point.wrapping_add_signed(offset(slot) * step as isize)
    }

    #[inline(always)]
    pub(super) fn kind(&self, point: usize, side: Side) -> &'a Kind {
        self.kinds[side as usize].of(self.points[point].patterns(side))
    }

    /// The sum of the worths of `side`'s cells.
    #[inline(always)]
    pub(super) fn worth(&self, side: Side) -> i32 {
        self.now.totals[side as usize].as_array()[usize::from(side != self.mover)]
    }

    /// How many cells would give `side` this threat, which is `Three` or more.
    #[inline(always)]
    pub(super) fn count(&self, side: Side, threat: Threat) -> i32 {
        debug_assert!(threat >= Threat::Three);
        self.now.totals[side as usize].as_array()[threat as usize]
    }

    #[inline(always)]
    pub(super) fn hash(&self) -> u64 {
        if self.mover == Side::X { self.now.hash } else { !self.now.hash }
    }

    /// Gives `visit` each point that is near a stone.
    #[inline(always)]
    pub(super) fn visit_busy(&self, mut visit: impl FnMut(usize)) {
        let [[top, bottom], [left, right]] = self.now.busy;
        for first in (top..bottom).map(|row| (row + BORDER) * self.stride + BORDER) {
            (first + left..first + right).for_each(&mut visit);
        }
    }

    /// The points that can share a five with this one.
    #[inline(always)]
    pub(super) fn in_line_with(&self, point: usize) -> impl Iterator<Item = usize> {
        (0..32).map(move |index| self.neighbour(point, index % 4, index / 4))
    }

    /// Sets some bits of a point's window, and returns the totals after that.
    #[inline(always)]
    fn add_to_window(
        &mut self,
        point: usize,
        direction: usize,
        bits: Window,
        mut totals: [i32x8; 2],
    ) -> [i32x8; 2] {
        let point = &mut self.points[point];
        point.windows[direction] |= bits;
        for side in [Side::X, Side::O] {
            let (kinds, pattern) =
                (self.kinds[side as usize], self.patterns.number(point.windows[direction], side));
            totals[side as usize] -= kinds.of(point.patterns(side)).totals;
            let packed = &mut point.patterns[side as usize];
            *packed = *packed & !(15 << (4 * direction)) | pattern << (4 * direction);
            totals[side as usize] += kinds.of(point.patterns(side)).totals;
        }
        totals
    }

    /// A cell on which the last mover would make five. It is mostly in line with the last move.
    fn five_point(&self) -> Option<usize> {
        let is_five = |&point: &usize| self.kind(point, self.mover.other()).threat == Threat::Five;
        self.in_line_with(self.now.last_point).find(is_five).or_else(|| (0..self.points.len()).find(is_five))
    }
}

impl SearchBoard for FiveBoard<'_> {
    #[inline(always)]
    fn vacant(&self) -> usize {
        self.vacant
    }

    fn play(&mut self, cell: usize) {
        let (side, centre, before) = (self.mover, self.point_of(cell), self.now);
        debug_assert!(self.points[centre].is_vacant());
        let mut totals =
            [Side::X, Side::O].map(|side| before.totals[side as usize] - self.kind(centre, side).totals);
        self.points[centre].vacancy = 0;
        for slot in 0..self.patterns.slots {
            for_few!(direction in 0..4 => {
                // The move is in the opposite slot of each neighbour's window.
                let point = self.neighbour(centre, direction, slot ^ 1);
                self.trail.push(self.points[point]);
                totals = self.add_to_window(point, direction, stone(side, slot), totals);
            });
        }
        let [_, _, rows, cols] = self.index.geometry.sides;
        let widened = |[first, end]: [usize; 2], place: usize, side: usize| {
            [first.min(place.saturating_sub(REACH)), end.max(side.min(place + REACH + 1))]
        };
        let busy = [widened(before.busy[0], cell / cols, rows), widened(before.busy[1], cell % cols, cols)];
        self.now = Summary {
            totals,
            busy,
            hash: before.hash ^ self.index.piece_hash(cell, side),
            last_point: centre,
        };
        self.earlier.push(before);
        (self.mover, self.vacant) = (side.other(), self.vacant - 1);
    }

    fn undo(&mut self, _: usize) {
        let (centre, kept) = (self.now.last_point, self.trail.len() - 4 * self.patterns.slots);
        for (slot, before) in self.trail[kept..].as_chunks::<4>().0.iter().enumerate() {
            for_few!(direction in 0..4 => {
                let point = self.neighbour(centre, direction, slot ^ 1);
                self.points[point] = before[direction];
            });
        }
        self.trail.truncate(kept);
        self.points[centre].vacancy = Packed::MAX;
        self.now = self.earlier.pop().unwrap_or(self.now);
        (self.mover, self.vacant) = (self.mover.other(), self.vacant + 1);
    }

    /// Under `caro` it misses a block from the end of the line, which only makes an estimate worse.
    #[inline]
    fn replies(&mut self) -> Replies {
        let fives = self.count(self.mover.other(), Threat::Five);
        let Some(point) = (fives > 0).then(|| self.five_point()).flatten() else {
            return if self.vacant == 0 { Replies::Full } else { Replies::Several };
        };
        let cell = self.points[point].cell.into();
        let stops_all = fives == 1 || self.after(cell, |board| board.count(board.mover, Threat::Five) == 0);
        if stops_all && self.kind(point, self.mover).threat != Threat::Foul {
            Replies::Only(cell)
        } else {
            Replies::Lost
        }
    }
}
