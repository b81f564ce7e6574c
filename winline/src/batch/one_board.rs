//! The way for any board and any players.

use crate::kernel::{Packed, Shape};
use crate::read::{Depth, Legend, read};
use crate::{Outcome, query};

#[inline]
pub(super) fn one_board<S: Shape, C, L: Legend<C>>(board: &[C], legend: L) -> Outcome<L::Mark> {
    let plan = Packed::<S>::PLAN;
    query::outcome(plan, &read::<_, Depth<1>, _>(plan, board).with_legend(legend))
}
