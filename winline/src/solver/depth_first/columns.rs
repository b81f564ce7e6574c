//! A board under gravity, as the search needs it: rows by parity, what lies above a cell, and short keys.

use crate::kernel::{Plan, Set, Shape, flipped, gravity};

#[inline(always)]
fn top<T: Set>(plan: Plan<impl Shape>) -> T {
    T::from_slice(plan.edge(plan.geometry().vertical_axis(), false))
}

/// Rows 1, 3, 5 and so on, counted from 0 at the top. A column with an even number of vacant cells takes its next piece there.
pub fn odd_rows<T: Set>(plan: Plan<impl Shape>) -> T {
    (1..plan.geometry().rows())
        .step_by(2)
        .fold(T::EMPTY, |rows, row| rows | top::<T>(plan) << (row * gravity::step(plan)))
}

/// `set`, and every cell above one of it.
#[inline(always)]
pub fn and_above<T: Set>(plan: Plan<impl Shape>, mut set: T) -> T {
    let step = gravity::step(plan);
    grow!(growth up to plan.geometry().rows() => {
        let mut moved = set >> (growth * step);
        // Stored column by column, a bit that left the top would enter the column before.
        if plan.geometry().column_major {
            let mut has_room = T::from_slice(plan.board()) - gravity::floor(plan);
            grow!(more up to growth => { has_room &= has_room >> (more * step) });
            moved &= has_room;
        }
        set |= moved;
    });
    set
}

#[inline(always)]
pub fn above<T: Set>(plan: Plan<impl Shape>, set: T) -> T {
    and_above(plan, (set - top(plan)) >> gravity::step(plan))
}

/// The width of [`key`], if the layout has room for one more cell in each column, within a word.
pub const fn key_bits(plan: Plan<impl Shape>) -> Option<u32> {
    let (geometry, bits) = (plan.geometry(), plan.geometry().bits() + gravity::step(plan));
    if geometry.gravity && bits <= 64 && (!geometry.column_major || geometry.padding > 0) {
        Some(bits as u32)
    } else {
        None
    }
}

/// One word for a position: the mover's pieces, and a marker on top of each column, all one row lower.
///
/// ```text
///             0 0 0
/// . . .       0 1 0      X is to move. Below a marker,
/// . X .       0 1 1      a 0 is the other side's piece.
/// . O O       1 0 0
/// ```
#[inline(always)]
pub fn key<T: Set>(plan: Plan<impl Shape>, mine: T, occupied: T, has_mirror: bool) -> T {
    let (step, across) = (gravity::step(plan), plan.geometry().horizontal_axis());
    let key = mine << step | ((occupied | gravity::floor::<T>(plan) << step) - (occupied << step));
    let first_column: T = gravity::column(plan, 0);
    if has_mirror { key.min(flipped(key, plan, across, first_column | first_column << step)) } else { key }
}
