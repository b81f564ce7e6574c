//! The grid's lines as cells: listing them, and recognising them.

use crate::direction::{Step, share_lines};
use crate::list::as_bits;
use crate::{Direction, Geometry, Point, each};

impl Geometry {
    /// Writes the cells of every grid line, back to back and in order, for as many lines as `out` has room.
    pub const fn write_lines(&self, out: &mut [usize]) {
        let (sides, spans, mut next) = (self.sides, self.cell_spans(), 0);
        each!(index in 0, self.direction_count => {
            let Direction { step, starts, cell_step, .. } = self.directions[index];
            let mut start = starts.low;
            loop {
                let [mut a, mut b, mut c, mut d] = start;
                let (mut cell, end) = (a * spans[0] + b * spans[1] + c * spans[2] + d, next + self.line_length);
                if end > out.len() {
                    return;
                }
                while next < end {
                    out[next] = cell;
                    next += 1;
                    if self.flags.wrap {
                        // A call of `neighbour` for each cell would pass rustc's limit on the steps of a constant.
                        a = ((a + sides[0]) as isize + step[0]) as usize % sides[0];
                        b = ((b + sides[1]) as isize + step[1]) as usize % sides[1];
                        c = ((c + sides[2]) as isize + step[2]) as usize % sides[2];
                        d = ((d + sides[3]) as isize + step[3]) as usize % sides[3];
                        cell = a * spans[0] + b * spans[1] + c * spans[2] + d;
                    } else {
                        cell += cell_step;
                    }
                }
                if !starts.advance(&mut start) {
                    break;
                }
            }
        });
    }

    /// The cell `place` steps along the line from `start`, unless that is over an edge.
    pub const fn along(&self, start: Point, step: &Step, place: isize) -> Option<usize> {
        let mut point = start;
        each!(axis in 0, start.len() => {
            let (moved, side) = (start[axis] as isize + step[axis] * place, self.sides[axis] as isize);
            if !self.flags.wrap && (moved < 0 || moved >= side) {
                return None;
            }
            point[axis] = moved.rem_euclid(side) as usize;
        });
        Some(self.cell(point))
    }

    /// The cells just before and just after a line, if a rule looks at them.
    pub const fn flanks(&self, start: Point, direction: &Direction) -> [Option<usize>; 2] {
        if !direction.has_flanks {
            return [None; 2];
        }
        [
            self.along(start, &direction.step, -1),
            self.along(start, &direction.step, self.line_length as isize),
        ]
    }

    /// Whether the lines that `step` gives are among the grid's.
    pub(crate) const fn has_lines_along(&self, step: &Step) -> bool {
        each!(index in 0, self.direction_count => {
            if share_lines(&self.sides, &self.directions[index].step, step, self.line_length, self.flags.wrap) {
                return true;
            }
        });
        false
    }

    /// The direction of the grid line that has just these cells, and one end from which it walks them.
    pub(crate) const fn find_grid_line(&self, cells: &[usize]) -> Option<(&Direction, Point)> {
        if cells.len() != self.line_length {
            return None;
        }
        let members = as_bits(cells);
        each!(index in 0, self.direction_count => {
            // On a line, every cell but the first follows another.
            let (direction, mut first, mut firsts) = (&self.directions[index], self.point(cells[0]), 0);
            each!(place in 0, cells.len() => {
                let point = self.point(cells[place]);
                if let Some(before) = self.neighbour(point, &direction.step, -1)
                    && members[self.cell(before) / 64] >> (self.cell(before) % 64) & 1 == 1
                {
                    continue;
                }
                (first, firsts) = (point, firsts + 1);
                if firsts > 1 {
                    break;
                }
            });
            if firsts <= 1 {
                return Some((direction, first));
            }
        });
        None
    }
}
