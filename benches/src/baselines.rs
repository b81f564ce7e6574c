//! Win checks as people write them. Each has several forms, and a ratio takes the fastest.

use crate::boards::Player;

type Cell = Option<Player>;

/// A grid of `R` rows and `C` columns, whose `L` lines have `K` cells each.
pub struct Grid<const R: usize, const C: usize, const K: usize, const L: usize>;

const STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

impl<const R: usize, const C: usize, const K: usize, const L: usize> Grid<R, C, K, L> {
    const LINES: [[u8; K]; L] = {
        let (mut lines, mut count, mut index) = ([[0; K]; L], 0, 0);
        while index < 4 * R * C {
            let (step, first) = (STEPS[index / (R * C)], index % (R * C));
            if Self::is_inside(first / C, first % C, step, K - 1) {
                let mut place = 0;
                while place < K {
                    lines[count][place] = Self::along(first, step, place) as u8;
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

    #[inline(always)]
    pub fn table_loop<const N: usize>(board: &[Cell; N]) -> Cell {
        for line in &Self::LINES {
            if let Some(player) = board[usize::from(line[0])]
                && line[1..].iter().all(|&cell| board[usize::from(cell)] == Some(player))
            {
                return Some(player);
            }
        }
        None
    }

    /// Reads the whole line before it branches.
    #[inline(always)]
    pub fn eager_table_loop<const N: usize>(board: &[Cell; N]) -> Cell {
        for line in &Self::LINES {
            let first = board[usize::from(line[0])];
            if line[1..].iter().fold(first.is_some(), |all, &cell| all & (board[usize::from(cell)] == first))
            {
                return first;
            }
        }
        None
    }

    #[inline(always)]
    pub fn direction_scan<const N: usize>(board: &[Cell; N]) -> Cell {
        for row in 0..R {
            for col in 0..C {
                let first = row * C + col;
                let Some(player) = board[first] else { continue };
                for step in STEPS {
                    if Self::is_inside(row, col, step, K - 1)
                        && (1..K).all(|count| board[Self::along(first, step, count)] == Some(player))
                    {
                        return Some(player);
                    }
                }
            }
        }
        None
    }

    /// Collects each line, as generic code tends to.
    #[inline(always)]
    pub fn allocating<const N: usize>(board: &[Cell; N]) -> Cell {
        let lines: Vec<Vec<Cell>> = Self::LINES
            .iter()
            .map(|line| line.iter().map(|&cell| board[usize::from(cell)]).collect())
            .collect();
        let mut complete =
            lines.into_iter().filter(|line| line.iter().all(|cell| cell.is_some() && *cell == line[0]));
        complete.next().and_then(|line| line[0])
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
