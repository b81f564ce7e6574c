//! The rotations and reflections of a grid that keep its rules.

use crate::list::as_bits;
use crate::{AXES, Geometry, List, MAX_CELLS, each};

/// A rotation or reflection: the place on each axis goes to axis `to`, counted from the far end if flipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Motion {
    pub to: [u8; AXES],
    pub is_flipped: [bool; AXES],
}

impl Motion {
    pub const IDENTITY: Self = Self { to: [0, 1, 2, 3], is_flipped: [false; AXES] };

    #[inline]
    pub const fn inverse(self) -> Self {
        let mut inverse = Self::IDENTITY;
        each!(axis in 0, AXES => {
            inverse.to[self.to[axis] as usize] = axis as u8;
            inverse.is_flipped[self.to[axis] as usize] = self.is_flipped[axis];
        });
        inverse
    }

    /// The motion as `(origin, weights)`: a point lands on bit `origin + point · weights`.
    #[inline(always)]
    pub const fn on_bits(self, geometry: &Geometry) -> (isize, [isize; AXES]) {
        let (mut origin, mut weights, spans) = (0, [0; AXES], geometry.bit_spans());
        each!(axis in AXES - geometry.rank, AXES => {
            weights[axis] = spans[self.to[axis] as usize % AXES] as isize;
            if self.is_flipped[axis] {
                origin += weights[axis] * (geometry.sides[axis] - 1) as isize;
                weights[axis] = -weights[axis];
            }
        });
        (origin, weights)
    }

    #[inline(always)]
    pub const fn apply(self, geometry: &Geometry, cell: usize) -> usize {
        let (point, mut image) = (geometry.point(cell), [0; AXES]);
        each!(axis in 0, AXES => {
            let far_end = geometry.sides[axis] - 1;
            image[self.to[axis] as usize] = if self.is_flipped[axis] { far_end - point[axis] } else { point[axis] };
        });
        geometry.cell(image)
    }
}

/// The symmetries of a shape, the identity first.
#[derive(Clone, Debug)]
pub struct Motions {
    /// Room for 4! orders of the axes, each with 2⁴ choices of flips.
    pub all: [Motion; 384],
    pub count: usize,
}

impl Motions {
    /// Whether [`find`](Self::find) is quick enough for a constant.
    pub const fn are_quick_to_find(geometry: &Geometry, list: &List) -> bool {
        let candidates = [1, 2, 8, 48, 384][geometry.rank];
        (list.count() + 10 * geometry.direction_count) * list.cells.len() <= 100_000 / candidates
            || geometry.rank == 0
    }

    pub const fn find(geometry: &Geometry, list: &List) -> Self {
        let mut motions = Self { all: [Motion::IDENTITY; 384], count: 1 };
        let (rank, first) = (geometry.rank, AXES - geometry.rank);
        each!(order in 0, rank.pow(rank as u32) => {
            let Some(to) = nth_order(geometry, order) else { continue };
            each!(flips in 0, 1_usize << rank => {
                let mut motion = Motion { to, ..Motion::IDENTITY };
                each!(axis in first, AXES => { motion.is_flipped[axis] = flips >> (AXES - 1 - axis) & 1 == 1 });
                if is_new(geometry, motion) && keeps_gravity(geometry, motion) && keeps_lines(geometry, list, motion) {
                    motions.all[motions.count] = motion;
                    motions.count += 1;
                }
            });
        });
        motions
    }
}

/// Reads the digits of `number` as the target of each axis, if they send it to a different axis of its length.
const fn nth_order(geometry: &Geometry, mut number: usize) -> Option<[u8; AXES]> {
    let (mut to, mut is_taken, first) = (Motion::IDENTITY.to, [false; AXES], AXES - geometry.rank);
    each!(axis in first, AXES => {
        let target = first + (axis - first + number) % geometry.rank;
        if is_taken[target] || geometry.sides[target] != geometry.sides[axis] {
            return None;
        }
        (to[axis], is_taken[target], number) = (target as u8, true, number / geometry.rank);
    });
    Some(to)
}

/// Moving an axis of length 1 moves no cell, so it would repeat another motion.
const fn is_new(geometry: &Geometry, motion: Motion) -> bool {
    let mut moves_any = false;
    each!(axis in 0, AXES => {
        let moves = motion.is_flipped[axis] || motion.to[axis] as usize != axis;
        if moves && geometry.sides[axis] == 1 {
            return false;
        }
        moves_any |= moves;
    });
    moves_any
}

const fn keeps_gravity(geometry: &Geometry, motion: Motion) -> bool {
    let down = geometry.vertical_axis();
    !geometry.flags.gravity || (motion.to[down] as usize == down && !motion.is_flipped[down])
}

const fn keeps_lines(geometry: &Geometry, list: &List, motion: Motion) -> bool {
    // Unless the grid is 2D, every direction counts.
    if geometry.rank != 2 && list.count() == 0 {
        return true;
    }
    // A direction that turns into none of the grid's must turn, line for line, into listed ones.
    let mut leaving = 0;
    each!(index in 0, geometry.direction_count => {
        let (direction, mut step) = (&geometry.directions[index], [0; AXES]);
        each!(axis in 0, AXES => {
            step[motion.to[axis] as usize] = direction.step[axis] * if motion.is_flipped[axis] { -1 } else { 1 };
        });
        if geometry.rank == 2 && !geometry.has_lines_along(&step) {
            leaving += direction.starts.count();
        }
    });
    // A listed line has no flanks, so it may come only from a grid line that has none either.
    let (inverse, mut source, mut arriving) = (motion.inverse(), [0; MAX_CELLS], 0);
    each!(line in 0, list.count() => {
        let cells = list.line(line);
        let source = source.split_at_mut(cells.len()).0;
        each!(place in 0, cells.len() => { source[place] = inverse.apply(geometry, cells[place]) });
        match geometry.find_grid_line(source) {
            Some((direction, start)) if matches!(geometry.flanks(start, direction), [None, None]) => arriving += 1,
            None if is_listed(list, source) => {}
            _ => return false,
        }
    });
    leaving == arriving
}

const fn is_listed(list: &List, cells: &[usize]) -> bool {
    let (members, mut start) = (as_bits(cells), 0);
    each!(line in 0, list.count() => {
        let (mut next, end) = (start, list.ends[line]);
        while next < end && members[list.cells[next] / 64] >> (list.cells[next] % 64) & 1 == 1 {
            next += 1;
        }
        if next == end && end - start == cells.len() {
            return true;
        }
        start = end;
    });
    false
}
