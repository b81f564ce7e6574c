//! A checked shape, and where its cells lie: in storage, in a bitboard, and as drawn.

use crate::direction::{MAX_DIRECTIONS, Step};
use crate::{AXES, Direction, Flags, Point, Region};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Geometry {
    pub cells: usize,
    /// How many axes the user gave; 0 for a plain list of lines, which lies along the last axis.
    pub rank: usize,
    /// In storage order: the last varies fastest.
    pub sides: Point,
    /// The sides as the user gave them.
    pub(crate) written: Point,
    /// `any_orientation` is off here, since the placements of the pictures already tell all that it means.
    pub flags: Flags,
    /// The unused bits that `stride` puts after each run of the last axis.
    pub padding: usize,
    /// 0 for a plain list.
    pub in_a_row: usize,
    /// The length of the grid's lines; 0 if there are none.
    pub line_length: usize,
    /// In the order of their lines. Only the first `direction_count` mean anything.
    pub directions: [Direction; MAX_DIRECTIONS],
    pub direction_count: usize,
    /// For each `GridDirection`, whether the `directions` key allows it.
    pub wanted_directions: [bool; 4],
    pub grid_lines: usize,
    /// The lines that follow the grid's: the placements of pictures, and then the user's own.
    pub listed_lines: usize,
    pub placements: usize,
    /// How many pictures there are, counting each orientation, and how many cells those have in all.
    pub stamps: usize,
    pub stamp_cells: usize,
    /// Whether some picture has an outer row or column with no `X`.
    pub has_margins: bool,
    pub shortest_line: usize,
    /// Summed over all lines.
    pub line_cells: usize,
}

impl Geometry {
    #[inline(always)]
    pub const fn lines(&self) -> usize {
        self.grid_lines + self.listed_lines
    }

    /// Whether every line is a straight run on the grid, with no wrapping and no flanks.
    #[inline(always)]
    pub const fn has_only_runs(&self) -> bool {
        !self.flags.wrap
            && !self.flags.exact
            && !self.flags.caro
            && !self.flags.renju
            && self.listed_lines == 0
    }

    /// Whether this is the usual grid: two axes, lines in all four directions, and edges that do not join.
    #[inline(always)]
    pub const fn is_plane(&self) -> bool {
        self.rank == 2 && self.direction_count == 4 && !self.flags.wrap
    }

    /// Whether a variant changes which lines count, or what a line means.
    #[inline(always)]
    pub const fn has_variant(&self) -> bool {
        self.flags.caro || self.flags.renju || self.flags.misere
    }

    /// Whether Renju's fouls have a meaning on this shape.
    pub const fn suits_renju(&self) -> bool {
        self.is_plane() && self.line_length == 5 && self.listed_lines == 0
    }

    pub const RENJU_BOARD: &str = "Renju needs a 2D grid with five in a row in all four directions, and no `wrap`, `patterns` or `lines`";

    /// Rows before columns, whatever the storage.
    #[inline]
    pub const fn dims(&self) -> &[usize] {
        self.written.split_at(AXES - self.rank).1
    }

    /// The user's sides in storage order.
    #[inline]
    pub const fn axes(&self) -> &[usize] {
        self.sides.split_at(AXES - self.rank).1
    }

    /// The length of the last axis.
    #[inline(always)]
    pub const fn inner(&self) -> usize {
        self.sides[AXES - 1]
    }

    /// The width of a bitboard.
    #[inline(always)]
    pub const fn bits(&self) -> usize {
        self.bit(self.cells - 1) + 1
    }

    #[inline(always)]
    pub const fn words(&self) -> usize {
        self.bits().div_ceil(64)
    }

    #[inline(always)]
    pub const fn bit(&self, cell: usize) -> usize {
        if self.padding == 0 { cell } else { cell + cell / self.inner() * self.padding }
    }

    #[inline(always)]
    pub const fn cell_of_bit(&self, bit: usize) -> usize {
        if self.padding == 0 { bit } else { bit - bit / (self.inner() + self.padding) * self.padding }
    }

    /// How many cells apart two neighbours on each axis are.
    #[inline(always)]
    pub const fn cell_spans(&self) -> Point {
        let [_, b, c, d] = self.sides;
        [b * c * d, c * d, d, 1]
    }

    /// The same in bits.
    #[inline(always)]
    pub const fn bit_spans(&self) -> Point {
        let ([_, b, c, _], d) = (self.sides, self.inner() + self.padding);
        [b * c * d, c * d, d, 1]
    }

    #[inline(always)]
    pub const fn point(&self, cell: usize) -> Point {
        let [_, b, c, d] = self.sides;
        if self.rank <= 2 {
            return [0, 0, cell / d, cell % d];
        }
        [cell / d / c / b, cell / d / c % b, cell / d % c, cell % d]
    }

    #[inline(always)]
    pub const fn cell(&self, point: Point) -> usize {
        self.outer_index(point) * self.inner() + point[3]
    }

    /// The number of the run of the last axis in which a point lies.
    #[inline(always)]
    pub const fn outer_index(&self, point: Point) -> usize {
        (point[0] * self.sides[1] + point[1]) * self.sides[2] + point[2]
    }

    pub const fn whole(&self) -> Region {
        Region { low: [0; AXES], high: self.sides }
    }

    /// The point one step on, or back if `sign` is -1, unless that is over an edge.
    #[inline(always)]
    pub const fn neighbour(&self, mut point: Point, step: &Step, sign: isize) -> Option<Point> {
        // Written out, so that the axes which a constant step leaves alone cost nothing.
        macro_rules! move_along {
            ($($axis:literal)*) => {$(
                if step[$axis] != 0 {
                    point[$axis] = point[$axis].wrapping_add((step[$axis] * sign) as usize);
                    if point[$axis] >= self.sides[$axis] {
                        if !self.flags.wrap {
                            return None;
                        }
                        point[$axis] = if point[$axis] == usize::MAX { self.sides[$axis] - 1 } else { 0 };
                    }
                }
            )*};
        }
        move_along!(0 1 2 3);
        Some(point)
    }

    /// The axis along which rows are counted.
    #[inline(always)]
    pub const fn vertical_axis(&self) -> usize {
        if self.flags.column_major { 3 } else { 2 }
    }

    #[inline(always)]
    pub const fn horizontal_axis(&self) -> usize {
        if self.flags.column_major { 2 } else { 3 }
    }

    /// The columns of the board as drawn. A shape that is not 2D is drawn in runs of its last axis.
    #[inline(always)]
    pub const fn cols(&self) -> usize {
        self.written[AXES - 1]
    }

    #[inline(always)]
    pub const fn rows(&self) -> usize {
        let [a, b, c, _] = self.written;
        a * b * c
    }

    /// Under `gravity`, how many rows lie between this one and the floor. It also gives the row at a height.
    #[inline(always)]
    pub const fn height(&self, row: usize) -> usize {
        if self.flags.floor_is_first_row { row } else { self.rows() - 1 - row }
    }

    #[inline(always)]
    pub const fn cell_at(&self, row: usize, col: usize) -> usize {
        if self.flags.column_major { col * self.rows() + row } else { row * self.cols() + col }
    }

    #[inline(always)]
    pub const fn row_col(&self, cell: usize) -> (usize, usize) {
        let (outer, inner) = (cell / self.inner(), cell % self.inner());
        if self.flags.column_major { (inner, outer) } else { (outer, inner) }
    }

    /// Sets the bit of each cell of `region`, a run of the last axis at a time.
    pub const fn write_mask(&self, region: &Region, words: &mut [u64]) {
        let (firsts, spans) = (region.slice(3, region.low[3]), self.bit_spans());
        let mut point = region.low;
        loop {
            let mut bit = point[0] * spans[0] + point[1] * spans[1] + point[2] * spans[2] + point[3];
            let end = bit + region.high[3] - region.low[3];
            while bit < end {
                let past_word = if end / 64 == bit / 64 { u64::MAX << (end % 64) } else { 0 };
                words[bit / 64] |= u64::MAX << (bit % 64) & !past_word;
                bit += 64 - bit % 64;
            }
            if !firsts.advance(&mut point) {
                return;
            }
        }
    }
}
