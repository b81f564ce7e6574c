//! Win checks as people write them. Each has several forms, and a ratio takes the fastest.

pub const STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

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
