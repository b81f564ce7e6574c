//! The way for any board and any players.

use crate::query::Chained;
use crate::storage::{ByTrait, stored};
use crate::{BoardCell, Outcome};

#[inline(never)]
pub(super) fn one_board<S: Chained, C: BoardCell>(board: &[C], players: &[C::Mark]) -> Outcome<C::Mark> {
    S::VALUE.outcome(stored::<S, ByTrait, _>(board).with_players(players).packed())
}
