//! The way for any board and any players.

use crate::board::read::{Depth, Legend, read};
use crate::kernel::Shape;
use crate::{Outcome, query};

#[inline]
pub(super) fn one_board<S: Shape, C, L: Legend<C>>(board: &[C], legend: L) -> Outcome<L::Mark> {
    query::outcome(S::PLAN, &read::<_, Depth<1>, _>(S::PLAN, board).with_legend(legend))
}
