//! The first move of a game, which no search can judge: on a large board, all cells away from the edge look alike.

use winline_geometry::Geometry;

/// A board with sides of at least this is large.
const LARGE_SIDE: usize = 9;

/// Whether the first move can be picked at random among the [central](is_central) ones.
pub fn needs_no_search(geometry: &Geometry) -> bool {
    let is_large = geometry.rows().min(geometry.cols()) >= LARGE_SIDE;
    geometry.renju || (is_large && !geometry.gravity && favours_centre(geometry))
}

/// Under `misere` a player wants few lines, and lines that the user lists may lie anywhere.
fn favours_centre(geometry: &Geometry) -> bool {
    geometry.rank == 2 && !geometry.misere && geometry.listed_lines == geometry.placements
}

/// Whether a first move on this cell is near enough to the centre.
pub fn is_central(geometry: &Geometry, cell: usize) -> bool {
    let (row, col) = geometry.row_col(cell);
    // In halves of a cell, since an even side has no middle cell.
    let [down, across] =
        [(row, geometry.rows()), (col, geometry.cols())].map(|(place, side)| (2 * place + 1).abs_diff(side));
    if geometry.renju {
        down.max(across) <= 1
    } else if needs_no_search(geometry) {
        down.max(across) <= 2
    } else {
        !(geometry.gravity && favours_centre(geometry) && geometry.cols() >= 7) || across <= 2
    }
}
