//! The straight lines of a grid, one direction at a time.

use crate::{AXES, GridDirection, Point, Region, each};

/// How far one step moves along each axis: -1, 0 or 1. The first move is +1, so cell numbers rise.
pub type Step = [isize; AXES];

/// Half of the 3⁴ - 1 steps, since a step and its reverse give the same lines.
pub const MAX_DIRECTIONS: usize = 40;

/// The grid lines that take one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction {
    pub step: Step,
    /// The first cell of each line.
    pub starts: Region,
    /// The index of the line with the lowest first cell.
    pub first_line: usize,
    /// From one cell of a line to the next, where no edge is crossed.
    pub cell_step: usize,
    pub bit_step: usize,
    /// Whether a rule looks at a line's *flanks*, the cells just before and just after it. A whole ring has none.
    pub has_flanks: bool,
    /// Whether evenly spaced bits can be cells of the board and yet no line.
    pub has_false_runs: bool,
}

pub const fn step_along(direction: GridDirection, column_major: bool) -> Step {
    match (direction, column_major) {
        (GridDirection::Rows, false) | (GridDirection::Cols, true) => [0, 0, 0, 1],
        (GridDirection::Rows, true) | (GridDirection::Cols, false) => [0, 0, 1, 0],
        (GridDirection::Diagonals, _) => [0, 0, 1, 1],
        (GridDirection::AntiDiagonals, _) => [0, 0, 1, -1],
    }
}

/// The steps on the last `rank` axes: fewest moving axes first, then later axes first, then + before -.
pub const fn all_steps(rank: usize) -> ([Step; MAX_DIRECTIONS], usize) {
    let (mut steps, mut count) = ([[0; AXES]; MAX_DIRECTIONS], 0);
    each!(moves in 1, rank as u32 + 1 => {
        // In both masks the last axis is the lowest bit.
        each!(moving in 1, 1_u32 << rank => {
            if moving.count_ones() != moves {
                continue;
            }
            each!(backwards in 0, 1 << moving.ilog2() => {
                if backwards & !moving == 0 {
                    each!(bit in 0, rank => {
                        steps[count][AXES - 1 - bit] = (moving >> bit & 1) as isize - 2 * (backwards >> bit & 1) as isize;
                    });
                    count += 1;
                }
            });
        });
    });
    (steps, count)
}

/// On a torus, how many steps lead back to the first cell.
pub const fn ring(sides: &Point, step: &Step) -> usize {
    let mut ring = 1;
    each!(axis in 0, AXES => {
        if step[axis] != 0 {
            ring = ring / greatest_divisor(ring, sides[axis]) * sides[axis];
        }
    });
    ring
}

/// Where the different lines of `length` cells start, if there are any.
pub const fn starts(sides: &Point, step: &Step, length: usize, wrap: bool) -> Option<Region> {
    let mut starts = Region { low: [0; AXES], high: *sides };
    let (whole_ring, mut period) = (ring(sides, step), 1);
    each!(axis in 0, AXES => {
        let side = sides[axis];
        if step[axis] == 0 || length == 1 {
            continue;
        }
        if side == 1 || length > if wrap { whole_ring } else { side } {
            return None;
        }
        if !wrap && step[axis] > 0 {
            starts.high[axis] = side - (length - 1);
        } else if !wrap {
            starts.low[axis] = length - 1;
        } else if length == whole_ring {
            // A ring starts at its lowest cell. Going round in strides of `period` keeps the
            // earlier axes as they are, and moves this one by any multiple of the divisor.
            starts.high[axis] = greatest_divisor(period, side);
            period = period / starts.high[axis] * side;
        }
    });
    Some(starts)
}

/// Whether two steps give the same lines of `length` cells.
///
/// On a torus, + and - are one move along an axis of 2. And if two steps go round the same ring in
/// different orders, they still agree on the lines that hold all of it, or all but one cell.
pub const fn share_lines(sides: &Point, ours: &Step, theirs: &Step, length: usize, wrap: bool) -> bool {
    if length == 1 {
        return true;
    }
    let fills_ring = wrap && length + 1 >= ring(sides, ours);
    each!(axis in 0, AXES => {
        if (ours[axis] == 0) != (theirs[axis] == 0) {
            return false;
        }
        each!(other in 0, axis => {
            let disagree = ours[axis] * theirs[axis] * ours[other] * theirs[other] < 0;
            let has_short_side = wrap && (sides[axis] == 2 || sides[other] == 2);
            let have_one_ring = fills_ring && greatest_divisor(sides[axis], sides[other]) <= 2;
            if disagree && !has_short_side && !have_one_ring {
                return false;
            }
        });
    });
    true
}

const fn greatest_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_divisor(b, a % b) }
}
