//! Fills in the tables that a shape has beside its masks. Each is explained with the kernel that reads it.

use winline_geometry::{Geometry, List, Spec, each};

/// A place in the table is its outer coordinate, shifted up by this, above its inner one.
pub(super) const OUTER_SHIFT: u32 = 32;

const FIRST_LINE: u64 = 1 << 63;

pub const fn write_stamps(geometry: &Geometry, spec: &Spec, width: usize, out: &mut [u64]) {
    let mut used = 0;
    each!(picture in 0, spec.patterns.len() => {
        let stamps = spec.stamps(geometry, picture);
        each!(turn in 0, stamps.count => {
            let (stamp, mut next) = (&stamps.all[turn], 0);
            out[used] = stamp.cells as u64;
            while let Some((after, [outer, inner])) = stamp.next_cell(next) {
                (used, next) = (used + 1, after);
                out[used] = (outer as u64) << OUTER_SHIFT | inner as u64;
            }
            geometry.write_mask(&stamp.corners(geometry), out.split_at_mut(used + 1).1);
            used += 1 + width;
        });
    });
}

pub const fn write_listed(geometry: &Geometry, list: List, out: &mut [u64]) {
    let mut start = 0;
    each!(line in 0, list.count() => {
        let word = geometry.bit(list.cells[start]) / 64;
        each!(index in start, list.ends[line] => {
            let bit = geometry.bit(list.cells[index]);
            out[line] |= ((bit / 64 == word) as u64) << (bit % 64);
        });
        start = list.ends[line];
    });
}

/// Writes the parts' tables, and for each cell the set of lines that hold it.
pub const fn write_lookup(
    geometry: &Geometry,
    list: List,
    (parts, part_bits): (usize, usize),
    out: &mut [u64],
    by_cell: &mut [u64],
) {
    // For each bit, the lines that need it set, and those that need it clear.
    let (mut needs, mut forbids, mut line) = ([0; 64], [0; 64], 0);
    each!(index in 0, geometry.direction_count => {
        let direction = &geometry.directions[index];
        let mut start = direction.starts.low;
        each!(_start in 0, direction.starts.count() => {
            each!(place in 0, geometry.line_length as isize => {
                by_cell[geometry.along(start, &direction.step, place).unwrap()] |= FIRST_LINE >> line;
            });
            each!(end in 0, 2 => {
                if geometry.flags.exact && let Some(flank) = geometry.flanks(start, direction)[end] {
                    forbids[geometry.bit(flank)] |= FIRST_LINE >> line;
                }
            });
            direction.starts.advance(&mut start);
            line += 1;
        });
    });
    each!(listed in 0, list.count() => {
        each!(index in list.start(listed), list.ends[listed] => { by_cell[list.cells[index]] |= FIRST_LINE >> (line + listed) });
    });
    each!(cell in 0, geometry.cells => { needs[geometry.bit(cell)] = by_cell[cell] });

    // Each further bit of a part doubles its table.
    each!(part in 0, parts => {
        let first = part << part_bits;
        out[first] = u64::MAX << (64 - geometry.lines());
        each!(place in 0, part_bits => {
            let (bit, half) = (part * part_bits + place, 1 << place);
            each!(clear in first, first + half => {
                out[clear + half] = out[clear] & !forbids[bit];
                out[clear] &= !needs[bit];
            });
        });
    });
}

/// For each cell and direction, the first cells of the lines through it.
pub const fn write_filter(geometry: &Geometry, out: &mut [u64]) {
    each!(index in 0, geometry.direction_count => {
        let direction = &geometry.directions[index];
        let mut start = direction.starts.low;
        each!(_start in 0, direction.starts.count() => {
            let first = 1 << geometry.bit(geometry.cell(start));
            each!(place in 0, geometry.line_length as isize => {
                out[geometry.along(start, &direction.step, place).unwrap() * geometry.direction_count + index] |= first;
            });
            direction.starts.advance(&mut start);
        });
    });
}

/// For each place on the last axis, `words` for the bits before a cell and as many for those
/// after it: the ones that can share a line with it without going round the side of the board.
pub const fn write_nearby(geometry: &Geometry, words: usize, out: &mut [u64]) {
    let inner = geometry.inner() as isize;
    each!(place in 0, inner => {
        each!(index in 0, geometry.direction_count => {
            let direction = &geometry.directions[index];
            each!(count in 1, geometry.line_length => {
                let (distance, across) = (count * direction.bit_step, count as isize * direction.step[3]);
                let (before, after) = (64 * words - distance, 64 * words + distance - 1);
                let first = place as usize * 2 * words;
                out[first + before / 64] |= ((0 <= place - across && place - across < inner) as u64) << (before % 64);
                out[first + after / 64] |= ((0 <= place + across && place + across < inner) as u64) << (after % 64);
            });
        });
    });
}
