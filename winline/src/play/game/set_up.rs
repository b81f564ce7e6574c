//! The one check of a set-up: any pieces and walls, with either side to move.

use super::{Game, SetupError};
use crate::Side;
use crate::kernel::{Plan, Set, Shape, gravity};
use crate::play::state::State;

/// The state with X's pieces, O's and these walls. If `mover` is Black and has only fouls, White is to move.
pub fn set_up<T: State, S: Shape>(
    plan: Plan<S>,
    [x, o, walls]: [T::Set; 3],
    mover: Side,
) -> Result<T, SetupError> {
    let first_cell = |set: T::Set| set.first().map(|bit| plan.cell_of_bit(bit));
    if let Some(bit) = ((x | o | walls) - Set::from_slice(plan.board())).first() {
        return Err(SetupError::OffBoard { bit });
    }
    if let Some(cell) = first_cell(x & o) {
        return Err(SetupError::Overlap { cell });
    }
    if let Some(cell) = first_cell((x | o) & walls) {
        return Err(SetupError::PieceOnWall { cell });
    }
    if let Some(cell) = first_cell(walls).filter(|_| plan.geometry().flags.gravity) {
        return Err(SetupError::WallUnderGravity { cell });
    }
    if let Some(cell) = first_cell((x | o) - gravity::supported(plan, x | o)) {
        return Err(SetupError::Floating { cell });
    }
    let mut state = T::from_sets(if mover == Side::X { [o, x] } else { [x, o] }, mover).with_walls(walls);
    let variant = Game { plan, state: &state }.variant();
    if variant.has_line(state.of_mover()) {
        return Err(SetupError::MoverHasLine);
    }
    state.set_has_line(variant.has_line(state.of_last_mover()));
    Game { plan, state: &mut state }.pass_if_stuck();
    Ok(state)
}
