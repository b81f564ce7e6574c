//! Lays each picture on the grid wherever it fits, and lists these *placements* as lines.
//!
//! The placements go in front of the user's own lines, in one [`List`]. So whatever works on listed
//! lines works on them too.

use crate::list::{REPEATED_LINE, TOO_MANY_LINE_CELLS};
use crate::picture::{Picture, Stamp, Stamps};
use crate::{Culprit, Fault, Geometry, List, MAX_CELLS, MAX_LINE_CELLS, Spec, each};

/// rustc gives up on a constant after two million steps. The estimates below are rough, so they must stay well under that.
const MAX_CONSTANT_STEPS: usize = 1_200_000;

impl<'a> Spec<'a> {
    /// The stamps of one picture, less those that only draw lines of the grid. The picture has been checked.
    pub const fn stamps(&self, geometry: &Geometry, index: usize) -> Stamps<'a> {
        let Ok(picture) = Picture::parse(self.patterns[index], index) else { unreachable!() };
        let mut stamps = picture.stamps(geometry, self.flags.any_orientation);
        let (count, mut cells) = (stamps.count, [0; MAX_CELLS]);
        stamps.count = 0;
        each!(turn in 0, count => {
            // If one placement is a line of the grid, so is each of the others.
            let (stamp, cells) = (stamps.all[turn], cells.split_at_mut(picture.cells).0);
            let mut places = [[0; 2]; MAX_CELLS];
            write_cells(geometry, stamp.places(&mut places), [0, 0], cells);
            if geometry.find_grid_line(cells).is_none() {
                stamps.all[stamps.count] = stamp;
                stamps.count += 1;
            }
        });
        stamps
    }

    /// Refuses pictures that the compiler could not read within its limit on a constant, whatever the size of the grid.
    pub const fn check_reading_cost(&self) -> Result<(), Fault> {
        let mut steps = 0;
        each!(index in 0, self.patterns.len() => {
            steps += (20 * self.patterns[index].len() + 600) * if self.flags.any_orientation { 8 } else { 1 };
            if steps > MAX_CONSTANT_STEPS {
                return Culprit::Pattern(index).blame(
                    "with this one, the pictures are too many or too large for the compiler to read; use fewer, or a `Grid`",
                );
            }
        });
        Ok(())
    }

    /// Enough room for [`place`](Self::place): how many cells, how many lines, and how many slots for their hashes.
    ///
    /// If it `is_constant`, it also refuses what the compiler could not lay out.
    pub const fn room_for_placements(&self, is_constant: bool) -> Result<[usize; 3], Fault> {
        if is_constant {
            attempt!(self.check_reading_cost());
        }
        let geometry = attempt!(Geometry::of_grid(self));
        let (mut cells, mut lines, mut steps) = (0, 0, 4 * self.list.cells.len());
        each!(index in 0, self.patterns.len() => {
            let stamps = self.stamps(&geometry, index);
            each!(turn in 0, stamps.count => {
                let (count, length) = (stamps.all[turn].corners(&geometry).count(), stamps.all[turn].cells);
                (cells, lines) = (cells + count * length, lines + count);
                let for_each_line = 80 + length * if geometry.flags.wrap { 20 + length } else { 12 };
                steps = steps.saturating_add(10 * self.patterns[index].len() + 20 * geometry.cells).saturating_add(count.saturating_mul(for_each_line));
            });
            if cells > MAX_LINE_CELLS {
                return Culprit::Pattern(index).blame_with(TOO_MANY_LINE_CELLS, [MAX_LINE_CELLS, 0]);
            }
            if is_constant && steps > MAX_CONSTANT_STEPS {
                return Culprit::Pattern(index).blame(
                    "with this one, the pictures fit in more places than the compiler can work out from constants; \
                     write the shape's numbers as literals, or use a `Grid`",
                );
            }
        });
        Ok([cells + self.list.cells.len(), lines + self.list.count(), 2 * lines + 1])
    }

    /// Writes the placements and then the user's lines as one list, and tells how many placements there are.
    ///
    /// `slots` starts as zeros. The keys have passed [`room_for_placements`](Self::room_for_placements).
    pub const fn place(
        &self,
        cells: &mut [usize],
        ends: &mut [usize],
        slots: &mut [usize],
    ) -> Result<usize, Fault> {
        let geometry = attempt!(Geometry::of_grid(self));
        let (mut used, mut count) = (0, 0);
        let (mut line, mut places) = ([0; MAX_CELLS], [[[0; 2]; MAX_CELLS]; 8]);
        each!(index in 0, self.patterns.len() => {
            let stamps = self.stamps(&geometry, index);
            let length = stamps.all[0].cells;
            let line = line.split_at_mut(length).0;
            each!(turn in 0, stamps.count => { stamps.all[turn].places(&mut places[turn]); });
            each!(lowest in 0, geometry.cells => {
                let (first, first_line) = (used, count);
                each!(turn in 0, stamps.count => {
                    let (stamp, places) = (&stamps.all[turn], places[turn].split_at(length).0);
                    // Only over an edge can a later cell of the stamp come first.
                    each!(anchor in 0, if geometry.flags.wrap { length } else { 1 } => {
                        if lay(&geometry, (stamp, places), places[anchor], lowest, line)
                            && slots[find(List { cells, ends }, slots, line)] == 0
                            && insert_sorted(cells.split_at_mut(first).1, used - first, line)
                        {
                            used += length;
                            ends[count] = used;
                            count += 1;
                        }
                    });
                });
                // Only now are the lines that start on this cell in their final order.
                each!(new in first_line, count => {
                    let list = List { cells, ends };
                    slots[find(list, slots, list.line(new))] = new + 1;
                });
            });
        });
        each!(index in 0, self.list.count() => {
            if count > 0 && slots[find(List { cells, ends }, slots, self.list.line(index))] != 0 {
                return Culprit::Line(index).blame(REPEATED_LINE);
            }
            ends[count + index] = used + self.list.ends[index];
        });
        each!(index in 0, self.list.cells.len() => { cells[used + index] = self.list.cells[index] });
        Ok(count)
    }

    /// These keys, with the list that [`place`](Self::place) wrote.
    pub const fn with_placements(self, cells: &'a [usize], ends: &'a [usize], placements: usize) -> Self {
        let ends = ends.split_at(placements + self.list.count()).0;
        let cells = cells.split_at(if let [.., end] = ends { *end } else { 0 }).0;
        Self { list: List { cells, ends }, placements, ..self }
    }
}

/// The list of a shape whose sides are constants, which only the compiler can work out.
#[derive(Debug)]
pub struct Placed<const CELLS: usize, const LINES: usize> {
    cells: [usize; CELLS],
    ends: [usize; LINES],
    placements: Result<usize, Fault>,
}

impl<const CELLS: usize, const LINES: usize> Placed<CELLS, LINES> {
    pub const fn new<const SLOTS: usize>(spec: &Spec) -> Self {
        let (mut cells, mut ends) = ([0; CELLS], [0; LINES]);
        Self { placements: spec.place(&mut cells, &mut ends, &mut [0; SLOTS]), cells, ends }
    }

    pub const fn applied_to<'a>(&'a self, spec: Spec<'a>) -> Result<Spec<'a>, Fault> {
        Ok(spec.with_placements(&self.cells, &self.ends, attempt!(self.placements)))
    }
}

/// Looks up a line, whose cells may be in any order, in a hash table of placements.
///
/// A slot holds one more than the index of a placement, or 0 if it is free. This gives the line's slot, or the free one for it.
const fn find(placements: List, slots: &[usize], line: &[usize]) -> usize {
    let mut hash = 0_u64;
    each!(place in 0, line.len() => {
        let scrambled = (line[place] as u128 + 1) * 0x9e37_79b9_7f4a_7c15 % (1 << 64);
        hash ^= ((scrambled * scrambled) >> 48) as u64;
    });
    let mut slot = (hash % slots.len() as u64) as usize;
    while slots[slot] != 0 && !has_cells(placements.line(slots[slot] - 1), line) {
        slot = (slot + 1) % slots.len();
    }
    slot
}

/// Whether a placement, whose cells ascend, has just these cells.
const fn has_cells(placement: &[usize], cells: &[usize]) -> bool {
    let mut found = 0;
    while found < cells.len() && placement.len() == cells.len() {
        let (mut low, mut high) = (0, placement.len() - 1);
        while low < high {
            let middle = (low + high) / 2;
            (low, high) = if placement[middle] < cells[found] { (middle + 1, high) } else { (low, middle) };
        }
        if placement[low] != cells[found] {
            break;
        }
        found += 1;
    }
    found == cells.len()
}

/// Lays the stamp, which has these places, with its place `anchor` on `cell`. Tells whether it fits there with `cell` as its lowest.
const fn lay(
    geometry: &Geometry,
    (stamp, places): (&Stamp, &[[u16; 2]]),
    anchor: [u16; 2],
    cell: usize,
    line: &mut [usize],
) -> bool {
    let [_, _, outer, inner] = geometry.sides;
    let corner = [
        (cell / inner + outer - anchor[0] as usize) % outer,
        (cell % inner + inner - anchor[1] as usize) % inner,
    ];
    if !geometry.flags.wrap && (corner[0] + stamp.sides[0] > outer || corner[1] + stamp.sides[1] > inner) {
        return false;
    }
    each!(index in 0, if geometry.flags.wrap { places.len() } else { 0 } => {
        let [down, across] = places[index];
        if (corner[0] + down as usize) % outer * inner + (corner[1] + across as usize) % inner < cell {
            return false;
        }
    });
    write_cells(geometry, places, corner, line);
    true
}

/// A stamp's cells in ascending order, with its corner on this place of the grid.
const fn write_cells(geometry: &Geometry, places: &[[u16; 2]], corner: [usize; 2], line: &mut [usize]) {
    let [_, _, outer, inner] = geometry.sides;
    each!(count in 0, places.len() => {
        let ([down, across], mut slot) = (places[count], count);
        let cell = (corner[0] + down as usize) % outer * inner + (corner[1] + across as usize) % inner;
        while slot > 0 && line[slot - 1] > cell {
            (line[slot], slot) = (line[slot - 1], slot - 1);
        }
        line[slot] = cell;
    });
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
