//! The pictures that `patterns` takes, and the ways to lay one on a grid.

use crate::{Culprit, Fault, Geometry, Region, each};

/// Rows of `X` and `.`, top first, with `/` between them.
#[derive(Clone, Copy, Debug)]
pub struct Picture<'a> {
    text: &'a [u8],
    rows: usize,
    cols: usize,
    /// How many `X`s it has.
    pub cells: usize,
}

impl<'a> Picture<'a> {
    /// `index` is the picture's place in `patterns`.
    pub const fn parse(text: &'a str, index: usize) -> Result<Self, Fault> {
        let (text, culprit) = (text.as_bytes(), Culprit::Pattern(index));
        let (mut picture, mut length) = (Self { text, rows: 0, cols: 0, cells: 0 }, 0);
        each!(place in 0, text.len() + 1 => {
            match if place < text.len() { text[place] } else { b'/' } {
                b'X' => (length, picture.cells) = (length + 1, picture.cells + 1),
                b'.' => length += 1,
                b'/' if picture.rows == 0 || length == picture.cols => {
                    (picture.rows, picture.cols, length) = (picture.rows + 1, length, 0);
                }
                b'/' => return culprit.blame_with(
                    "row {} of this picture is not as long as the first; fill each row to {} cells with `.`",
                    [picture.rows + 1, picture.cols],
                ),
                _ => return culprit.blame_with(
                    "character {} of this picture is not `X`, `.` or `/`; draw it as in \"XXX/.X.\"",
                    [place + 1, 0],
                ),
            }
        });
        if picture.cells == 0 {
            return culprit.blame("this picture has no `X`; draw it as in \"XXX/.X.\"");
        }
        Ok(picture)
    }

    /// The different orientations that fit on the grid. Without `any_orientation`, there is at most one.
    pub const fn stamps(self, geometry: &Geometry, any_orientation: bool) -> Stamps<'a> {
        let mut stamps = Stamps { all: [Stamp::new(self, false, [false; 2]); 8], count: 0 };
        each!(turn in 0, if any_orientation { 8 } else { 1 } => {
            let stamp = Stamp::new(self, (turn & 4 != 0) != geometry.flags.column_major, [turn & 2 != 0, turn & 1 != 0]);
            let mut is_new = stamp.sides[0] <= geometry.sides[2] && stamp.sides[1] <= geometry.sides[3];
            each!(earlier in 0, stamps.count => { is_new = is_new && !stamp.equals(&stamps.all[earlier]) });
            if is_new {
                stamps.all[stamps.count] = stamp;
                stamps.count += 1;
            }
        });
        stamps
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Stamps<'a> {
    /// Only the first `count` mean anything.
    pub all: [Stamp<'a>; 8],
    pub count: usize,
}

/// A picture in one orientation. Its places are `[outer, inner]`, along the two axes of the grid's storage.
#[derive(Clone, Copy, Debug)]
pub struct Stamp<'a> {
    text: &'a [u8],
    pub sides: [usize; 2],
    pub cells: usize,
    /// Where in the text the place `[0, 0]` is, and how far a step along each axis moves in the text.
    corner: isize,
    steps: [isize; 2],
}

impl<'a> Stamp<'a> {
    const fn new(picture: Picture<'a>, is_transposed: bool, is_flipped: [bool; 2]) -> Self {
        let Picture { text, rows, cols, cells } = picture;
        let down = cols as isize + 1;
        let (sides, steps) =
            if is_transposed { ([cols, rows], [1, down]) } else { ([rows, cols], [down, 1]) };
        let mut stamp = Self { text, sides, cells, corner: 0, steps };
        each!(axis in 0, 2 => {
            if is_flipped[axis] {
                stamp.corner += steps[axis] * (sides[axis] as isize - 1);
                stamp.steps[axis] = -steps[axis];
            }
        });
        stamp
    }

    /// Whether the picture has an `X` at this place.
    pub const fn has(&self, [outer, inner]: [usize; 2]) -> bool {
        self.text[(self.corner + outer as isize * self.steps[0] + inner as isize * self.steps[1]) as usize]
            == b'X'
    }

    /// The first place with an `X`, in storage order, from the `start`th place on.
    pub const fn next_cell(&self, start: usize) -> Option<(usize, [usize; 2])> {
        each!(index in start, self.sides[0] * self.sides[1] => {
            let place = [index / self.sides[1], index % self.sides[1]];
            if self.has(place) {
                return Some((index + 1, place));
            }
        });
        None
    }

    /// Writes the place of each `X` in storage order, and returns the part of `out` that it has filled.
    pub const fn places<'o>(&self, out: &'o mut [[u16; 2]]) -> &'o [[u16; 2]] {
        let (mut count, mut next) = (0, 0);
        while let Some((after, [outer, inner])) = self.next_cell(next) {
            (out[count], count, next) = ([outer as u16, inner as u16], count + 1, after);
        }
        out.split_at(count).0
    }

    pub const fn has_margin(&self) -> bool {
        let (mut touched, mut next) = ([[false; 2]; 2], 0);
        while let Some((after, place)) = self.next_cell(next) {
            each!(axis in 0, 2 => {
                touched[axis][0] |= place[axis] == 0;
                touched[axis][1] |= place[axis] + 1 == self.sides[axis];
            });
            next = after;
        }
        !matches!(touched, [[true, true], [true, true]])
    }

    /// The cells on which the stamp's corner may lie.
    pub const fn corners(&self, geometry: &Geometry) -> Region {
        let mut region = geometry.whole();
        if !geometry.flags.wrap {
            region.high[2] -= self.sides[0] - 1;
            region.high[3] -= self.sides[1] - 1;
        }
        region
    }

    const fn equals(&self, other: &Self) -> bool {
        if self.sides[0] != other.sides[0] || self.sides[1] != other.sides[1] {
            return false;
        }
        each!(index in 0, self.sides[0] * self.sides[1] => {
            let place = [index / self.sides[1], index % self.sides[1]];
            if self.has(place) != other.has(place) {
                return false;
            }
        });
        true
    }
}
