//! A move gains in priority if it is near one of the last two.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::weights::NEARNESS;

/// The most rows and columns between two moves that are near.
const MOST_APART: usize = 4;
/// How many distances are near. A *distance* is a count of rows and a count of columns, in either order.
pub const DISTANCES: usize = (MOST_APART + 1) * (MOST_APART + 2) / 2;

/// The number of the distance between two moves, or `None` if they are not near.
pub fn distance(rows: usize, cols: usize) -> Option<usize> {
    let (more, fewer) = (rows.max(cols), rows.min(cols));
    (more <= MOST_APART).then_some(more * (more + 1) / 2 + fewer)
}

/// For the last move and the one before it, the gain of each point, laid out with that move in the middle of the list.
pub struct Nearness([Vec<i16>; 2]);

impl Nearness {
    /// For a board of so many points, with `stride` from one row to the next.
    pub fn new(points: usize, stride: usize) -> Self {
        let (mut gains, corner) =
            ([(); 2].map(|()| vec![0; 2 * points]), points - MOST_APART * stride - MOST_APART);
        for (row, col) in (0..=2 * MOST_APART).flat_map(|row| (0..=2 * MOST_APART).map(move |col| (row, col)))
        {
            let weights = distance(row.abs_diff(MOST_APART), col.abs_diff(MOST_APART))
                .map_or([0; 2], |number| NEARNESS[number]);
            gains
                .iter_mut()
                .zip(weights)
                .for_each(|(gains, weight)| gains[corner + row * stride + col] = weight);
        }
        Self(gains)
    }

    /// The gains of a stretch of one row, from the moves on the `latest` points.
    #[inline(always)]
    pub fn of(&self, points: Range<usize>, latest: [Option<u16>; 2]) -> [&[i16]; 2] {
        let of_age = |age: usize| {
            // The list starts with more than a row of zeros, which serve for a move that is not known.
            let from =
                latest[age].map_or(0, |point| points.start + self.0[age].len() / 2 - usize::from(point));
            &self.0[age][from..][..points.len()]
        };
        [of_age(0), of_age(1)]
    }
}
