//! The panics for an argument that is out of range. Each names the numbers and the caller's line.

use winline_geometry::{Geometry, Message, each};

#[cold]
#[inline(never)]
#[track_caller]
pub const fn cell_out_of_range(cell: usize, cells: usize) -> ! {
    panic!("{}", Message::filled("cell {} is out of range: there are {} cells", &[cell, cells]).as_str());
}

#[inline(always)]
#[track_caller]
pub const fn check_cell(geometry: &Geometry, cell: usize) {
    if cell >= geometry.cells {
        cell_out_of_range(cell, geometry.cells);
    }
}

#[inline(always)]
#[track_caller]
pub const fn check_2d(geometry: &Geometry) {
    assert!(geometry.rank == 2, "rows and columns need a 2D grid; on this shape, use cell numbers");
}

#[inline(always)]
#[track_caller]
pub fn checked_cell_at(geometry: &Geometry, row: usize, col: usize) -> usize {
    check_2d(geometry);
    let (rows, cols) = (geometry.rows(), geometry.cols());
    if row >= rows || col >= cols {
        row_col_out_of_range(row, col, rows, cols);
    }
    geometry.cell_at(row, col)
}

#[inline(always)]
#[track_caller]
pub fn checked_row_col(geometry: &Geometry, cell: usize) -> (usize, usize) {
    check_2d(geometry);
    check_cell(geometry, cell);
    geometry.row_col(cell)
}

#[cold]
#[inline(never)]
#[track_caller]
fn row_col_out_of_range(row: usize, col: usize, rows: usize, cols: usize) -> ! {
    panic!("row {row}, column {col} is out of range: there are {rows} rows and {cols} columns");
}

/// In a debug build, panics unless each bit is one of the board's.
#[inline(always)]
#[track_caller]
pub const fn check_on_board(bits: &[u64], board: &[u64]) {
    each!(word in 0, board.len() => {
        debug_assert!(bits[word] & !board[word] == 0, "the bitboard has a bit set that is off the board");
    });
}

/// `index` is the player's place in the list.
#[inline(always)]
#[track_caller]
pub fn check_player(can_win: bool, index: usize) {
    assert!(can_win, "`players[{index}]` is a blank, or is nobody's, and so could never win");
}
