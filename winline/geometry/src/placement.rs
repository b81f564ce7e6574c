//! Lays each picture on the grid wherever it fits, and lists these *placements* as lines.
//!
//! The placements go in front of the user's own lines, in one [`List`]. So whatever works on listed
//! lines works on them too.

use crate::list::{TOO_MANY_LINE_CELLS, as_bits};
use crate::picture::{Picture, Stamp, Stamps};
use crate::{Culprit, Fault, Geometry, List, MAX_CELLS, MAX_LINE_CELLS, Spec, each};

impl<'a> Spec<'a> {
    /// The stamps of one picture, less those that only draw lines of the grid. The picture has been checked.
    pub const fn stamps(&self, geometry: &Geometry, index: usize) -> Stamps<'a> {
        let Ok(picture) = Picture::parse(self.patterns[index], index) else { unreachable!() };
        let mut stamps = picture.stamps(geometry, self.any_orientation);
        let (count, mut cells) = (stamps.count, [0; MAX_CELLS]);
        stamps.count = 0;
        each!(turn in 0, count => {
            // If one placement is a line of the grid, so is each of the others.
            let (stamp, cells) = (stamps.all[turn], cells.split_at_mut(picture.cells).0);
            write_cells(geometry, &stamp, [0, 0], cells);
            if geometry.find_grid_line(cells).is_none() {
                stamps.all[stamps.count] = stamp;
                stamps.count += 1;
            }
        });
        stamps
    }

    /// Enough room for [`place`](Self::place): how many cells, and how many lines.
    pub const fn room_for_placements(&self) -> Result<[usize; 2], Fault> {
        let geometry = attempt!(Geometry::of_grid(self));
        let (mut cells, mut lines) = (0, 0);
        each!(index in 0, self.patterns.len() => {
            let stamps = self.stamps(&geometry, index);
            each!(turn in 0, stamps.count => {
                let count = stamps.all[turn].corners(&geometry).count();
                (cells, lines) = (cells + count * stamps.all[turn].cells, lines + count);
            });
            if cells > MAX_LINE_CELLS {
                return Culprit::Pattern(index).blame_with(TOO_MANY_LINE_CELLS, [MAX_LINE_CELLS, 0]);
            }
        });
        Ok([cells + self.list.cells.len(), lines + self.list.count()])
    }

    /// Writes the placements and then the user's lines as one list, and tells how many placements there are.
    pub const fn place(&self, cells: &mut [usize], ends: &mut [usize]) -> usize {
        let Ok(geometry) = Geometry::of_grid(self) else { return 0 };
        let (mut used, mut count, mut line) = (0, 0, [0; MAX_CELLS]);
        each!(index in 0, self.patterns.len() => {
            let stamps = self.stamps(&geometry, index);
            let length = stamps.all[0].cells;
            let (line, may_repeat) = (line.split_at_mut(length).0, self.has_picture_of(length, index));
            each!(lowest in 0, geometry.cells => {
                let first = used;
                each!(turn in 0, stamps.count => {
                    let mut next = 0;
                    while let Some((after, anchor)) = stamps.all[turn].next_cell(next) {
                        if lay(&geometry, &stamps.all[turn], anchor, lowest, line)
                            && !(may_repeat && self.is_placement(&geometry, line, index))
                            && insert_sorted(cells.split_at_mut(first).1, used - first, line)
                        {
                            used += length;
                            ends[count] = used;
                            count += 1;
                        }
                        // Only over an edge can a later cell of the stamp come first.
                        if !geometry.wrap {
                            break;
                        }
                        next = after;
                    }
                });
            });
        });
        each!(index in 0, self.list.cells.len() => { cells[used + index] = self.list.cells[index] });
        each!(index in 0, self.list.count() => { ends[count + index] = used + self.list.ends[index] });
        count
    }

    /// These keys, with the list that [`place`](Self::place) wrote.
    pub const fn with_placements(self, cells: &'a [usize], ends: &'a [usize], placements: usize) -> Self {
        let ends = ends.split_at(placements + self.list.count()).0;
        let cells = cells.split_at(if let [.., end] = ends { *end } else { 0 }).0;
        Self { list: List { cells, ends }, placements, ..self }
    }

    /// Whether one of the first `pictures` pictures has a placement on just these cells of the board.
    pub(crate) const fn is_placement(&self, geometry: &Geometry, cells: &[usize], pictures: usize) -> bool {
        if !self.has_picture_of(cells.len(), pictures) {
            return false;
        }
        let (members, mut line, mut lowest) = (as_bits(cells), [0; MAX_CELLS], cells[0]);
        each!(place in 0, cells.len() => { lowest = if cells[place] < lowest { cells[place] } else { lowest } });
        let line = line.split_at_mut(cells.len()).0;
        each!(index in 0, pictures => {
            let stamps = self.stamps(geometry, index);
            each!(turn in 0, if stamps.all[0].cells == cells.len() { stamps.count } else { 0 } => {
                let mut next = 0;
                while let Some((after, anchor)) = stamps.all[turn].next_cell(next) {
                    let mut is_same = lay(geometry, &stamps.all[turn], anchor, lowest, line);
                    each!(place in 0, line.len() => { is_same &= members[line[place] / 64] >> (line[place] % 64) & 1 == 1 });
                    if is_same {
                        return true;
                    }
                    next = after;
                }
            });
        });
        false
    }

    const fn has_picture_of(&self, cells: usize, pictures: usize) -> bool {
        each!(index in 0, pictures => {
            if matches!(Picture::parse(self.patterns[index], index), Ok(picture) if picture.cells == cells) {
                return true;
            }
        });
        false
    }
}

/// The list of a shape whose sides are constants, which only the compiler can work out.
#[derive(Debug)]
pub struct Placed<const CELLS: usize, const LINES: usize> {
    cells: [usize; CELLS],
    ends: [usize; LINES],
    placements: usize,
}

impl<const CELLS: usize, const LINES: usize> Placed<CELLS, LINES> {
    pub const fn new(spec: &Spec) -> Self {
        let (mut cells, mut ends) = ([0; CELLS], [0; LINES]);
        Self { placements: spec.place(&mut cells, &mut ends), cells, ends }
    }

    pub const fn applied_to<'a>(&'a self, spec: Spec<'a>) -> Spec<'a> {
        spec.with_placements(&self.cells, &self.ends, self.placements)
    }
}

/// Lays the stamp with its place `anchor` on `cell`. Tells whether it fits there with `cell` as its lowest.
const fn lay(
    geometry: &Geometry,
    stamp: &Stamp,
    anchor: [usize; 2],
    cell: usize,
    line: &mut [usize],
) -> bool {
    let [_, _, outer, inner] = geometry.sides;
    let corner = [(cell / inner + outer - anchor[0]) % outer, (cell % inner + inner - anchor[1]) % inner];
    if !geometry.wrap && (corner[0] + stamp.sides[0] > outer || corner[1] + stamp.sides[1] > inner) {
        return false;
    }
    write_cells(geometry, stamp, corner, line);
    line[0] == cell
}

/// The stamp's cells in ascending order, with its corner on this place of the grid.
const fn write_cells(geometry: &Geometry, stamp: &Stamp, corner: [usize; 2], line: &mut [usize]) {
    let ([_, _, outer, inner], mut count, mut next) = (geometry.sides, 0, 0);
    while let Some((after, place)) = stamp.next_cell(next) {
        let (cell, mut slot) =
            ((corner[0] + place[0]) % outer * inner + (corner[1] + place[1]) % inner, count);
        while slot > 0 && line[slot - 1] > cell {
            (line[slot], slot) = (line[slot - 1], slot - 1);
        }
        (line[slot], count, next) = (cell, count + 1, after);
    }
}

/// Adds `line` to the sorted lines of its length that fill `lines[..used]`, and tells whether it was new.
const fn insert_sorted(lines: &mut [usize], used: usize, line: &[usize]) -> bool {
    let (length, mut start) = (line.len(), 0);
    while start < used {
        let mut place = 0;
        while place < length && lines[start + place] == line[place] {
            place += 1;
        }
        if place == length {
            return false;
        } else if lines[start + place] > line[place] {
            break;
        }
        start += length;
    }
    each!(back in 1, used - start + 1 => { lines[used + length - back] = lines[used - back] });
    each!(place in 0, length => { lines[start + place] = line[place] });
    true
}
