//! Where a piece would land on a user's own board.

use super::MoveError;
use crate::board::read::Source;
use crate::kernel::{Plan, Shape};
use crate::query;

/// The lowest vacant cell of a column.
#[inline(always)]
pub fn landing_cell<S: Shape, B: Source>(plan: Plan<S>, board: &B, col: usize) -> Result<usize, MoveError> {
    const {
        assert!(
            constant!(plan: S => plan.geometry().flags.gravity, else true),
            "`landing_cell` needs the key `gravity`"
        )
    };
    let geometry = plan.geometry();
    if !geometry.flags.gravity {
        return Err(MoveError::NoGravity);
    } else if col >= geometry.cols() {
        return Err(MoveError::OutOfRange);
    } else if query::has_winner(plan, board) {
        return Err(MoveError::GameOver);
    }
    for row in (0..geometry.rows()).map(|height| geometry.height(height)) {
        let (outer, inner) = if geometry.flags.column_major { (col, row) } else { (row, col) };
        if board.is_vacant(&board.at_place(outer, inner)) {
            return Ok(geometry.cell_at(row, col));
        }
    }
    Err(if query::is_full(plan, board) { MoveError::GameOver } else { MoveError::ColumnFull })
}
