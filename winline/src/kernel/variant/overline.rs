//! Under `renju`, Black needs exactly five, while White wins with five or more.

use crate::kernel::{Along, Set, Shape};

/// `black` is empty if the lines are White's.
#[inline(always)]
pub fn exact_for_black<T: Set>(lines: T, along: Along<impl Shape>, black: T) -> T {
    let [before, after] = black.flanks(along);
    lines - (before | after)
}
