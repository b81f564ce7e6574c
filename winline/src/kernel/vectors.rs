//! Finds a line on a grid of up to 16×16 without leaving the vector registers.
//!
//! Shifting a bitboard of several words is slow. Here each column is one byte lane, and each row is
//! one bit of it, with the even rows in one vector and the odd rows in another:
//!
//! ```text
//! row 0   X . .                lane 0   lane 1   lane 2
//! row 1   . X .        even      10       00       01      rows 0 and 2
//! row 2   . . X        odd       00       10       01      rows 1 and 3
//! row 3   . . X
//! ```
//!
//! A step across is then a shift by one lane, and a step down is a swap and one addition.
//! Runs grow by doubling, as in `shifts`.

use core::hint::black_box;

use wide::u8x16;

use super::Plan;
use super::pack::test_lanes;

#[derive(Clone, Copy)]
struct Rows {
    /// Later rows are lower bits.
    even: u8x16,
    odd: u8x16,
}

/// Whether the cells that pass `test` hold a line. The plan is a constant that `tests_in_vectors`.
#[inline(always)]
pub fn has_line_in_vectors<C>(plan: &Plan, cells: &[C], test: impl Fn(&C) -> bool + Copy) -> bool {
    let rows = Rows::read(&cells[..plan.geometry.cells], plan.geometry.inner(), test);
    let mut starts = u8x16::ZERO;
    each_direction!(along in plan => {
        let ([_, _, down, across], mut run) = (along.direction().step, rows);
        grow!(growth up to plan.geometry.line_length, written out => {
            let next = run.pull(down as usize * growth, across * growth as isize);
            run = Rows { even: run.even & next.even, odd: run.odd & next.odd };
        });
        starts |= run.even | run.odd;
    });
    starts != u8x16::ZERO
}

impl Rows {
    #[inline(always)]
    fn read<C>(cells: &[C], width: usize, test: impl Fn(&C) -> bool + Copy) -> Self {
        let mut rows = Self { even: u8x16::ZERO, odd: u8x16::ZERO };
        // A read runs into the next row. If LLVM sees that, it pieces the shared cells together one by one.
        let views = [cells, &black_box(cells)[..cells.len()]];
        let last = cells.len() / width - 1;
        for pair in 0..last / 2 {
            rows.push(test_lanes::<C, 16>(views[0], 2 * pair * width, test));
            rows.push(test_lanes::<C, 16>(views[1], (2 * pair + 1) * width, test));
        }
        if last % 2 == 1 {
            rows.push(test_lanes::<C, 16>(views[0], (last - 1) * width, test));
        }
        // The last row is read from further back, so as to end with the board. LLVM must
        // not learn that its first lanes are unused, or it would read the others one by one.
        let row = black_box(test_lanes::<C, 16>(views[last % 2], cells.len() - 16, test));
        rows.push(pull_lanes(row, 16 - width as isize));
        if last.is_multiple_of(2) {
            rows.push(u8x16::ZERO);
        }
        let on_board = pull_lanes(u8x16::MAX, 16 - width as isize);
        Self { even: rows.even & on_board, odd: rows.odd & on_board }
    }

    /// Adds a row whose lanes are 0 or -1. It takes an even number of rows to put each vector in its place.
    #[inline(always)]
    fn push(&mut self, row: u8x16) {
        *self = Self { even: self.odd, odd: self.even + self.even - row };
    }

    /// Gives each cell the value of the one `down` rows below and `across` columns to its right.
    #[inline(always)]
    fn pull(mut self, down: usize, across: isize) -> Self {
        for _ in 0..down {
            self.push(u8x16::ZERO);
        }
        Self { even: pull_lanes(self.even, across), odd: pull_lanes(self.odd, across) }
    }
}

#[inline(always)]
fn pull_lanes(vector: u8x16, across: isize) -> u8x16 {
    if across == 0 {
        return vector;
    }
    let (from, mut to, mut lane) = (vector.to_array(), [0; 16], 0_usize);
    while lane < 16 {
        let source = lane.wrapping_add_signed(across);
        to[lane] = if source < 16 { from[source] } else { 0 };
        lane += 1;
    }
    u8x16::from_array(to)
}
