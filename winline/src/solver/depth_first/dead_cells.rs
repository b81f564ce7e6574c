//! A cell on no open line need not be tried, as long as there is another.
//!
//! Playing it is a pass. The mover could take a live cell instead and then play as if they had not,
//! using the dead cell whenever that plan calls for the live one. They would win no later and lose no sooner.
//!
//! That assumes that one more piece never hurts. Under `exact` it can spoil a line by making it too
//! long, and under gravity it lets the opponent play on top. Under `caro` a cell on no line can still block
//! one, under `renju` it can cause a foul, and under `misere` a pass is the best move there is.

use crate::kernel::{Plan, Shape};

pub const fn is_sound(plan: Plan<impl Shape>) -> bool {
    !plan.geometry().gravity && !plan.geometry().exact && !plan.geometry().has_variant()
}

/// `weight` is the cell's, from `potential::weigh_cells`.
#[inline(always)]
pub fn is_dead(weight: u64) -> bool {
    weight == 0
}
