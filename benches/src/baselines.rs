//! Win checks as people write them. Each has several forms, and a ratio takes the fastest.

use crate::boards::Player;

type Cell = Option<Player>;

/// A grid of `R` rows and `C` columns, whose `L` lines have `K` cells each.
pub struct Grid<const R: usize, const C: usize, const K: usize, const L: usize>;

const STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

impl<const R: usize, const C: usize, const K: usize, const L: usize> Grid<R, C, K, L> {
    pub const LINES: [[usize; K]; L] = {
        let (mut lines, mut count, mut index) = ([[0; K]; L], 0, 0);
        while index < 4 * R * C {
            let (step, first) = (STEPS[index / (R * C)], index % (R * C));
            if Self::is_inside(first / C, first % C, step, K - 1) {
                let mut place = 0;
                while place < K {
                    lines[count][place] = Self::along(first, step, place);
                    place += 1;
                }
                count += 1;
            }
            index += 1;
        }
        assert!(count == L);
        lines
    };

    #[inline(always)]
    const fn is_inside(row: usize, col: usize, step: (isize, isize), count: usize) -> bool {
        row.wrapping_add_signed(step.0 * count as isize) < R
            && col.wrapping_add_signed(step.1 * count as isize) < C
    }

    #[inline(always)]
    const fn along(cell: usize, step: (isize, isize), count: usize) -> usize {
        cell.wrapping_add_signed((step.0 * C as isize + step.1) * count as isize)
    }

    /// Looks in four directions from each filled cell. It returns the winner's cell, or else `blank`.
    #[inline(always)]
    pub fn direction_scan<T: Copy + PartialEq>(at: impl Fn(usize) -> T, blank: T) -> T {
        scan_at_run_time([R, C, K], blank, |row, col| at(row * C + col)).unwrap_or(blank)
    }

    /// Walks both ways from the last move until the run ends.
    #[inline(always)]
    pub fn walk<const N: usize>(board: &[Cell; N], cell: usize) -> Cell {
        let player = board[cell]?;
        for (down, across) in STEPS {
            let mut run = 1;
            for sign in [1, -1] {
                let (mut row, mut col) = (cell / C, cell % C);
                loop {
                    (row, col) =
                        (row.wrapping_add_signed(down * sign), col.wrapping_add_signed(across * sign));
                    if row >= R || col >= C || board[row * C + col] != Some(player) {
                        break;
                    }
                    run += 1;
                }
            }
            if run >= K {
                return Some(player);
            }
        }
        None
    }

    /// The same walk with a fixed bound, which LLVM can unroll.
    #[inline(always)]
    pub fn bounded_walk<const N: usize>(board: &[Cell; N], cell: usize) -> Cell {
        let player = board[cell]?;
        let run = |step| {
            let is_mine = |&count: &usize| {
                Self::is_inside(cell / C, cell % C, step, count)
                    && board[Self::along(cell, step, count)] == Some(player)
            };
            (1..K).take_while(is_mine).count()
        };
        STEPS
            .iter()
            .any(|&(down, across)| run((down, across)) + run((-down, -across)) + 1 >= K)
            .then_some(player)
    }
}

/// The look in four directions, with sides that only the running program knows.
#[inline(always)]
pub fn scan_at_run_time<T: Copy + PartialEq>(
    [rows, cols, length]: [usize; 3],
    blank: T,
    at: impl Fn(usize, usize) -> T,
) -> Option<T> {
    for row in 0..rows {
        for col in 0..cols {
            let first = at(row, col);
            if first == blank {
                continue;
            }
            for (down, across) in STEPS {
                let place = |count: usize| {
                    (row + down as usize * count, col.wrapping_add_signed(across * count as isize))
                };
                let (last_row, last_col) = place(length - 1);
                if last_row < rows
                    && last_col < cols
                    && (1..length).map(place).all(|(row, col)| at(row, col) == first)
                {
                    return Some(first);
                }
            }
        }
    }
    None
}

/// The loop over a table of lines that was built at run time. `P` is a cell's number, or its row and column.
#[inline(always)]
pub fn table_at_run_time<T: Copy + PartialEq, P: Copy>(
    lines: &[P],
    length: usize,
    blank: T,
    at: impl Fn(P) -> T,
) -> Option<T> {
    for line in lines.chunks_exact(length) {
        let first = at(line[0]);
        if first != blank && line[1..].iter().all(|&place| at(place) == first) {
            return Some(first);
        }
    }
    None
}

/// Four in a row on a bitboard whose columns are 7 bits apart.
#[inline(always)]
pub fn four_by_shifts(bits: u64) -> bool {
    let fours = |step: u32| {
        let pairs = bits & bits >> step;
        pairs & pairs >> (2 * step)
    };
    fours(1) | fours(6) | fours(7) | fours(8) != 0
}

/// The same, stopping at the first direction that has a line.
#[inline(always)]
pub fn four_by_early_shifts(bits: u64) -> bool {
    [1, 7, 6, 8].into_iter().any(|step| {
        let pairs = bits & bits >> step;
        pairs & pairs >> (2 * step) != 0
    })
}
