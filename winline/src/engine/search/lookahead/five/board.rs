//! A board that keeps each cell's patterns, and their totals, move by move.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use winline_geometry::Geometry;

use super::kind::{Kinds, TAKEN, Threat, Totals};
use super::nearness::Nearness;
use super::network::Network;
use super::pattern::{NEAR_SLOTS, OFF_BOARD, Patterns, offset, stone};
use super::spot::Spot;
use crate::Side;
use crate::engine::search::board::{LineCounts, LineIndex, Replies, SearchBoard, bits};
use crate::engine::search::meter::Work;

/// The board has a border this wide, so that no window needs a test for an edge.
const BORDER: usize = 5;
/// Only a cell within this many steps of a stone is taken for a move.
const REACH: usize = 3;

/// What depends only on the rules.
pub struct FiveTables {
    patterns: Patterns,
    kinds: Kinds,
    network: Network,
}

impl FiveTables {
    /// What they take with one [`FiveBoard`]. Two thirds are for the patterns of a rule that looks at flanks.
    pub const MOST_BYTES: usize = 3 << 20;

    /// `None` unless the rules are five in a row on a plain 2D grid, with room for a line in every direction.
    pub fn new(geometry: &Geometry) -> Option<Self> {
        let has_room = geometry.rows().min(geometry.cols()) >= 5;
        (geometry.suits_renju() && has_room && !geometry.flags.gravity && !geometry.flags.misere).then(|| {
            Self {
                patterns: Patterns::new(geometry),
                kinds: Kinds::new(geometry.flags.renju),
                network: Network::new(),
            }
        })
    }
}

/// What a move changes besides the points.
#[derive(Clone, Copy)]
struct Summary {
    totals: [Totals; 2],
    /// The rows and the columns that are near a stone, each from the first up to the end.
    busy: [[u16; 2]; 2],
    hash: u64,
    /// The points of the last move, and of the one before it.
    latest: [Option<u16>; 2],
}

pub struct FiveBoard<'a> {
    pub(super) index: &'a LineIndex,
    pub(super) patterns: &'a mut Patterns,
    pub(super) kinds: &'a Kinds,
    pub(super) network: &'a Network,
    pub(super) nearness: Nearness,
    pub(super) points: Vec<Spot>,
    /// The points from one row to the next.
    stride: usize,
    /// For each direction and slot, the step from a point to its neighbour there.
    steps: [[i16; 16]; 4],
    /// For each side, the points where it can make a four or a five, among some where it no longer can.
    fours: [Vec<u16>; 2],
    now: Summary,
    /// Before each move, the summary, and the lengths of the trail and of the mover's list of fours.
    earlier: Vec<(Summary, usize, usize)>,
    /// The points that the moves so far have changed, as they were before.
    trail: Vec<Spot>,
    pub(super) mover: Side,
    vacant: usize,
}

impl<'a> FiveBoard<'a> {
    pub fn new(source: &LineCounts<'a>, tables: &'a mut FiveTables) -> Self {
        let [_, _, rows, cols] = source.index.geometry.sides;
        let (stride, busy) = (cols + BORDER, [[rows as u16, 0], [cols as u16, 0]]);
        let points = (rows + 2 * BORDER) * stride + BORDER;
        let steps = |step: usize| core::array::from_fn(|slot| (offset(slot) * step as isize) as i16);
        let mut board = Self {
            index: source.index,
            patterns: &mut tables.patterns,
            kinds: &tables.kinds,
            network: &tables.network,
            nearness: Nearness::new(points, stride),
            points: vec![Spot::default(); points],
            stride,
            steps: [1, stride, stride + 1, stride - 1].map(steps),
            fours: Default::default(),
            now: Summary { totals: Default::default(), busy, hash: 0, latest: [None; 2] },
            earlier: Vec::new(),
            trail: Vec::new(),
            mover: source.mover,
            vacant: source.vacant(),
        };
        // What a window shows for each point. The owners go on past the board, to the cell that stands for a pass.
        let mut contents = vec![OFF_BOARD; points];
        for (cell, &owner) in source.owners[..rows * cols].iter().enumerate() {
            contents[board.point_of(cell)] = owner.map_or(0, |side| stone(side, 0));
            owner.into_iter().for_each(|side| board.note_stone(cell, side));
        }
        source.index.walls.iter().for_each(|&wall| contents[board.point_of(wall)] = OFF_BOARD);
        for cell in 0..rows * cols {
            let point = board.point_of(cell);
            let mut spot = Spot { cell: cell as u16, point: point as u16, ..Spot::default() };
            for direction in (0..4).filter(|_| contents[point] == 0) {
                let shown = |slot| contents[board.neighbour(point, direction, slot)] << (2 * slot);
                spot.windows[direction] = (0..board.patterns.slots).map(shown).sum();
                for side in [Side::X, Side::O] {
                    if spot.read_window(direction, side, board.patterns, board.kinds, &mut board.now.totals) {
                        note_four(&mut board.fours[side as usize], spot.point);
                    }
                }
            }
            board.points[point] = spot;
        }
        board
    }

    /// The work that `new` has done.
    pub fn setup_work(&self) -> Work {
        30 * self.points.len() as Work
    }

    #[inline(always)]
    pub(super) fn point_of(&self, cell: usize) -> usize {
        let row = cell as u32 / (self.stride - BORDER) as u32;
        cell + row as usize * BORDER + BORDER * self.stride + BORDER
    }

    #[inline(always)]
    pub(super) fn neighbour(&self, point: usize, direction: usize, slot: usize) -> usize {
        point.wrapping_add_signed(self.steps[direction][slot].into())
    }

    /// Whether two points can share a five.
    #[inline(always)]
    pub(super) fn is_in_line(&self, point: usize, other: usize) -> bool {
        let step = point.abs_diff(other) as i16;
        self.steps.iter().fold(false, |found, steps| found | steps[..NEAR_SLOTS].contains(&step))
    }

    #[inline(always)]
    pub(super) fn threat(&self, point: usize, side: Side) -> Threat {
        self.kinds.threats[usize::from(self.points[point].kinds[side as usize])]
    }

    /// The mover's, and the other side's.
    #[inline(always)]
    pub(super) fn totals(&self) -> [&Totals; 2] {
        [self.mover, self.mover.other()].map(|side| &self.now.totals[side as usize])
    }

    /// How many cells would give `side` this threat.
    #[inline(always)]
    pub(super) fn count(&self, side: Side, threat: Threat) -> i16 {
        self.now.totals[side as usize].threats.as_array()[threat as usize]
    }

    /// The points that would give `side` at least this threat, which is a four or more.
    #[inline(always)]
    pub(super) fn points_with(&self, side: Side, least: Threat) -> impl Iterator<Item = usize> {
        let points = self.fours[side as usize].iter().rev().map(|&point| usize::from(point));
        points.filter(move |&point| self.threat(point, side) >= least)
    }

    #[inline(always)]
    pub(super) fn hash(&self) -> u64 {
        if self.mover == Side::X { self.now.hash } else { !self.now.hash }
    }

    #[inline(always)]
    pub(super) fn latest(&self) -> [Option<u16>; 2] {
        self.now.latest
    }

    /// The part of each row that is near a stone.
    #[inline(always)]
    pub(super) fn busy_rows(&self) -> impl Iterator<Item = Range<usize>> {
        let [[top, bottom], [left, right]] = self.now.busy.map(|ends| ends.map(usize::from));
        (top..bottom)
            .map(|row| (row + BORDER) * self.stride + BORDER)
            .map(move |first| first + left..first + right)
    }

    #[inline(always)]
    fn note_stone(&mut self, cell: usize, side: Side) {
        let [_, _, rows, cols] = self.index.geometry.sides.map(|side| side as u16);
        let places = [(cell as u16 / cols, rows), (cell as u16 % cols, cols)];
        for ([first, end], (place, length)) in self.now.busy.iter_mut().zip(places) {
            *first = place.saturating_sub(REACH as u16).min(*first);
            *end = length.min(place + REACH as u16 + 1).max(*end);
        }
        self.now.hash ^= self.index.piece_hash(cell, side);
    }
}

#[inline(always)]
fn note_four(fours: &mut Vec<u16>, point: u16) {
    if !fours.contains(&point) {
        fours.push(point);
    }
}

impl SearchBoard for FiveBoard<'_> {
    #[inline(always)]
    fn vacant(&self) -> usize {
        self.vacant
    }

    fn play(&mut self, cell: usize) {
        let (side, centre, mut totals) = (self.mover, self.point_of(cell), self.now.totals);
        let (fours, points) = (&mut self.fours[side as usize], &mut self.points[..]);
        self.earlier.push((self.now, self.trail.len(), fours.len()));
        self.trail.push(points[centre]);
        debug_assert!(points[centre].kinds[0] != TAKEN);
        points[centre].set_kind(Side::X, TAKEN, self.kinds, &mut totals);
        points[centre].set_kind(Side::O, TAKEN, self.kinds, &mut totals);
        // A bit for each vacant neighbour, so that one loop serves all four directions.
        let [a, b, c, d] = points[centre].windows.map(|window| u64::from(self.patterns.vacancies(window)));
        for bit in bits(0, a | b << 1 | c << 32 | d << 33) {
            let (direction, slot) = (bit / 32 % 2 * 2 + bit % 2, bit % 32 / 2);
            let spot = &mut points[centre.wrapping_add_signed(self.steps[direction][slot].into())];
            self.trail.push(*spot);
            // The move is in the opposite slot of each neighbour's window.
            spot.windows[direction] |= stone(side, slot ^ 1);
            let of_x = spot.read_window(direction, Side::X, self.patterns, self.kinds, &mut totals);
            let of_o = spot.read_window(direction, Side::O, self.patterns, self.kinds, &mut totals);
            // A stone never gives the other side a new four.
            if [of_x, of_o][side as usize] {
                note_four(fours, spot.point);
            }
        }
        self.note_stone(cell, side);
        (self.now.totals, self.now.latest) = (totals, [Some(centre as u16), self.now.latest[0]]);
        (self.mover, self.vacant) = (side.other(), self.vacant - 1);
    }

    fn undo(&mut self, _: usize) {
        let (before, trail, fours) = self.earlier.pop().expect("a move has been played");
        self.trail.drain(trail..).for_each(|spot| self.points[usize::from(spot.point)] = spot);
        (self.now, self.mover, self.vacant) = (before, self.mover.other(), self.vacant + 1);
        self.fours[self.mover as usize].truncate(fours);
    }

    /// Under `caro` it gives one reply where there may be two, which only makes an estimate worse.
    #[inline]
    fn replies(&mut self) -> Replies {
        let other = self.mover.other();
        let block = match self.count(other, Threat::Five) {
            0 => return if self.vacant == 0 { Replies::Full } else { Replies::Several },
            1 => self.points_with(other, Threat::Five).next(),
            // One stone can fill one five, and flank another.
            _ if self.index.geometry.flags.caro => {
                Vec::from_iter(self.points_with(other, Threat::Five)).into_iter().find(|&point| {
                    self.after(self.points[point].cell.into(), |board| board.count(other, Threat::Five) == 0)
                })
            }
            _ => None,
        };
        let block = block.filter(|&point| self.threat(point, self.mover) != Threat::Foul);
        block.map_or(Replies::Lost, |point| Replies::Only(self.points[point].cell.into()))
    }
}
