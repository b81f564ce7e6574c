//! Boxes of cells.

use crate::AXES;

/// A place on each axis, in storage order. A grid with fewer axes has leading ones of length 1.
pub type Point = [usize; AXES];

/// The points from `low` up to, but not including, `high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub low: Point,
    pub high: Point,
}

impl Region {
    pub const fn count(&self) -> usize {
        let ([a, b, c, d], [e, f, g, h]) = (self.low, self.high);
        (e - a) * (f - b) * (g - c) * (h - d)
    }

    /// The same, with only one place on `axis`.
    pub const fn slice(mut self, axis: usize, place: usize) -> Self {
        (self.low[axis], self.high[axis]) = (place, place + 1);
        self
    }

    /// How many of the region's points come before `point` in storage order.
    #[inline]
    pub const fn rank(&self, point: Point) -> usize {
        let mut rank = 0;
        crate::each!(axis in 0, AXES => { rank = rank * (self.high[axis] - self.low[axis]) + point[axis] - self.low[axis] });
        rank
    }

    /// Moves `point` to the next one in storage order, and tells whether there was one.
    pub const fn advance(&self, point: &mut Point) -> bool {
        let mut axis = AXES;
        while axis > 0 {
            axis -= 1;
            point[axis] += 1;
            if point[axis] < self.high[axis] {
                return true;
            }
            point[axis] = self.low[axis];
        }
        false
    }
}
