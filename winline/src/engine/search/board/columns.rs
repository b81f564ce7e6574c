//! A board under gravity as one integer for each set of cells, a column at a time and from the floor upwards.
//!
//! ```text
//! (3) (7) (11)      Each column has a spare bit on top, which is never a piece. So no run of
//!  2   6   10       bits passes from one column to the next, and no carry does.
//!  1   5    9
//!  0   4    8
//! ```

use alloc::vec::Vec;
use core::ops::{Add, Sub};

use winline_geometry::Geometry;

use super::{LineCounts, Replies, SearchBoard};
use crate::engine::search::table::KeySize;
use crate::kernel::bits::Bits;

const LONGEST_LINE: usize = 8;

/// Which [`Columns`] holds a shape.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// A byte for each column and four in a row, so that every shift is a constant.
    Bytes,
    OneWord,
    TwoWords,
}

impl Layout {
    /// `None` unless the shape has gravity, is small enough, and has plain lines in all four directions.
    pub fn of(geometry: &Geometry) -> Option<Self> {
        let is_plain =
            geometry.has_only_runs() && !geometry.flags.misere && geometry.wanted_directions == [true; 4];
        let fits = matches!(geometry.line_length, 2..=LONGEST_LINE) && geometry.rows() < 32;
        match (geometry.rows(), geometry.cols(), geometry.line_length) {
            _ if !(geometry.flags.gravity && is_plain && fits) => None,
            (..=7, ..=8, 4) => Some(Self::Bytes),
            (rows, cols, _) if (rows + 1) * cols <= 64 => Some(Self::OneWord),
            (rows, cols, _) => ((rows + 1) * cols <= 128).then_some(Self::TwoWords),
        }
    }

    /// The bits from one column to the next.
    fn stride(self, geometry: &Geometry) -> usize {
        if self == Self::Bytes { 8 } else { geometry.rows() + 1 }
    }

    pub fn key_size(self, geometry: &Geometry) -> KeySize {
        match self {
            Self::TwoWords => KeySize::Words(2),
            _ => KeySize::Bits((geometry.cols() - 1) * self.stride(geometry) + geometry.rows() + 1),
        }
    }
}

/// The set of one bit. `Bits::single` would check its range each time.
#[inline(always)]
pub fn single<T: Bits + From<u64>>(bit: usize) -> T {
    T::from(1) << bit
}

#[derive(Clone, Copy)]
pub struct Pieces<T> {
    /// Those of the side to move.
    pub mine: T,
    pub occupied: T,
    /// The vacant cells that would complete a line for the side to move, and for the other side.
    pub my_threats: T,
    pub their_threats: T,
}

#[derive(Clone)]
pub struct Columns<T, const IS_BYTES: bool> {
    pub now: Pieces<T>,
    earlier: Vec<Pieces<T>>,
    vacant: usize,
    pub rows: usize,
    pub cols: usize,
    stride: u8,
    line_length: usize,
    floor: T,
    pub cells: T,
    /// Rows 1, 3, 5 and so on, counted from 0 at the top. A column with an even number of vacant cells takes its next piece there.
    pub odd_rows: T,
    may_meet_mirror: bool,
    pub cell_of_bit: [u8; 128],
    bit_of_cell: [u8; 128],
    /// For each bit, a number that is greater the nearer its column is to the middle.
    pub centrality: [u8; 128],
}

impl<T: Bits + From<u64> + Into<u128> + Add<Output = T> + Sub<Output = T>, const IS_BYTES: bool>
    Columns<T, IS_BYTES>
{
    pub fn new(source: &LineCounts, layout: Layout) -> Self {
        let (geometry, empty) = (&source.index.geometry, T::EMPTY);
        let (rows, stride) = (geometry.rows(), layout.stride(geometry));
        let mut board = Self {
            now: Pieces { mine: empty, occupied: empty, my_threats: empty, their_threats: empty },
            earlier: Vec::with_capacity(source.vacant()),
            vacant: source.vacant(),
            rows,
            cols: geometry.cols(),
            stride: stride as u8,
            line_length: geometry.line_length,
            floor: empty,
            cells: empty,
            odd_rows: empty,
            may_meet_mirror: false,
            cell_of_bit: [0; 128],
            bit_of_cell: [0; 128],
            centrality: [0; 128],
        };
        let (mut mine, mut occupied) = (empty, empty);
        for (row, col) in (0..rows).flat_map(|row| (0..geometry.cols()).map(move |col| (row, col))) {
            let (cell, bit) = (geometry.cell_at(row, col), col * stride + geometry.height(row));
            let add = |set: &mut T, has_cell: bool| *set |= T::from(has_cell.into()) << bit;
            add(&mut board.cells, true);
            add(&mut board.floor, geometry.height(row) == 0);
            add(&mut board.odd_rows, (rows - geometry.height(row)).is_multiple_of(2));
            add(&mut occupied, source.owners[cell].is_some());
            add(&mut mine, source.owners[cell] == Some(source.mover));
            (board.cell_of_bit[bit], board.bit_of_cell[cell]) = (cell as u8, bit as u8);
            board.centrality[bit] = col.min(board.cols - 1 - col) as u8;
        }
        let [my_threats, their_threats] =
            [mine, mine ^ occupied].map(|pieces| board.threats(pieces, occupied));
        board.now = Pieces { mine, occupied, my_threats, their_threats };
        // If the mirror takes a piece of one side onto the other's, no two later positions are mirror images.
        board.may_meet_mirror = board.mirrored(mine) & (mine ^ occupied) == empty;
        board
    }

    /// The mask tells the compiler that every shift is short, which makes those of two words cheap.
    #[inline(always)]
    pub fn stride(&self) -> usize {
        if IS_BYTES { 8 } else { usize::from(self.stride - 1) % 32 + 1 }
    }

    #[inline(always)]
    fn line_length(&self) -> usize {
        if IS_BYTES { 4 } else { self.line_length.min(LONGEST_LINE) }
    }

    /// The bits between neighbours on a column, a falling diagonal, a row and a rising diagonal.
    #[inline(always)]
    pub fn steps(&self) -> [usize; 4] {
        [1, self.stride() - 1, self.stride(), self.stride() + 1]
    }

    /// The lowest bits of the complete lines with this step.
    #[inline(always)]
    pub fn lines(&self, pieces: T, step: usize) -> T {
        (1..self.line_length()).fold(pieces, |runs, _| pieces & runs >> step)
    }

    /// The vacant cells that would complete a line: those whose runs on both sides add up to enough.
    #[inline(always)]
    pub fn threats(&self, pieces: T, occupied: T) -> T {
        let length = self.line_length();
        // Nothing stands above a vacant cell, so a column has a run on one side only.
        let mut threats = (1..length).fold(!T::EMPTY, |after, _| (after & pieces) << 1);
        for &step in &self.steps()[1..] {
            let mut after_runs = [!T::EMPTY; LONGEST_LINE];
            for run in 1..length {
                after_runs[run] = (after_runs[run - 1] & pieces) << step;
            }
            let mut before_run = !T::EMPTY;
            for &after_run in after_runs[..length].iter().rev() {
                threats |= after_run & before_run;
                before_run = (before_run & pieces) >> step;
            }
        }
        threats & self.cells & !occupied
    }

    #[inline(always)]
    pub fn playable(&self, occupied: T) -> T {
        (occupied + self.floor) & self.cells
    }

    /// The playable cells that leave none of the other side's `threats` playable.
    #[inline(always)]
    pub fn safe(&self, occupied: T, threats: T) -> T {
        let (playable, empty) = (self.playable(occupied), T::EMPTY);
        let urgent = playable & threats;
        let candidates = if urgent == empty {
            playable
        } else if urgent & (urgent - T::from(1)) != empty {
            empty
        } else {
            urgent
        };
        candidates & !(threats >> 1)
    }

    /// Every cell that is above one of `set`. Subtracting the floor flips each column up to its first bit.
    #[inline(always)]
    pub fn above(&self, set: T) -> T {
        let capped = set | self.floor << self.rows;
        self.cells & !(capped ^ (capped - self.floor))
    }

    /// The column of `bit`, with its spare bit.
    #[inline(always)]
    pub fn column_of(&self, bit: usize) -> T {
        (single::<T>(self.stride()) - T::from(1)) << (bit - bit % self.stride())
    }

    fn mirrored(&self, set: T) -> T {
        if IS_BYTES {
            return T::from((set.into() as u64).swap_bytes()) >> (64 - 8 * self.cols);
        }
        let column = |col: usize| set >> (col * self.stride()) & self.column_of(0);
        (0..self.cols).fold(T::EMPTY, |mirrored, col| mirrored << self.stride() | column(col))
    }

    /// The whole position in one integer. A column of height `h` adds `2ʰ - 1` to its mover's pieces, which are less than `2ʰ`.
    #[inline(always)]
    pub fn key_of(&self, mine: T, occupied: T) -> T {
        let key = mine + occupied;
        if self.may_meet_mirror { key.min(self.mirrored(key)) } else { key }
    }
}

impl<T: Bits + From<u64> + Into<u128> + Add<Output = T> + Sub<Output = T>, const IS_BYTES: bool> SearchBoard
    for Columns<T, IS_BYTES>
{
    #[inline(always)]
    fn vacant(&self) -> usize {
        self.vacant
    }

    #[inline(always)]
    fn play(&mut self, cell: usize) {
        let (before, single) = (self.now, single::<T>(self.bit_of_cell[cell].into()));
        debug_assert!(self.playable(before.occupied) & single != T::EMPTY);
        let occupied = before.occupied | single;
        self.now = Pieces {
            mine: before.occupied ^ before.mine,
            occupied,
            my_threats: before.their_threats & !single,
            their_threats: self.threats(before.mine | single, occupied),
        };
        self.earlier.push(before);
        self.vacant -= 1;
    }

    #[inline(always)]
    fn undo(&mut self, _: usize) {
        self.now = self.earlier.pop().unwrap_or(self.now);
        self.vacant += 1;
    }

    #[inline(always)]
    fn replies(&mut self) -> Replies {
        match self.safe(self.now.occupied, self.now.their_threats) {
            safe if safe != T::EMPTY && safe & (safe - T::from(1)) != T::EMPTY => Replies::Several,
            safe if safe != T::EMPTY => {
                Replies::Only(self.cell_of_bit[safe.into().trailing_zeros() as usize].into())
            }
            _ if self.vacant == 0 => Replies::Full,
            _ => Replies::Lost,
        }
    }
}
