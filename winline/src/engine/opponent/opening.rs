//! The first move of a game. Away from the edge all cells look alike to a search, and people expect a central one.

use winline_geometry::Geometry;

/// A board with sides of at least this is large.
const LARGE_SIDE: usize = 9;

/// Whether a first move on this cell is near enough to the centre.
pub fn is_central(geometry: &Geometry, cell: usize) -> bool {
    let (row, col) = geometry.row_col(cell);
    // In halves of a cell, since an even side has no middle cell.
    let [down, across] =
        [(row, geometry.rows()), (col, geometry.cols())].map(|(place, side)| (2 * place + 1).abs_diff(side));
    match geometry.flags {
        flags if flags.renju => down.max(across) <= 1,
        // Under `misere` a player wants few lines.
        flags if flags.misere || geometry.rank != 2 => true,
        flags if flags.gravity => geometry.cols() < 7 || across <= 2,
        _ => geometry.rows().min(geometry.cols()) < LARGE_SIDE || down.max(across) <= 2,
    }
}
