//! Where pieces can stand. Row 0 is the top, so the cell below another is a higher bit.

use core::hint::select_unpredictable as select;

use super::{Plan, Set, Shape};

/// The bits from a cell to the one below it.
#[inline(always)]
pub const fn step(plan: Plan<impl Shape>) -> usize {
    plan.geometry().bit_spans()[plan.geometry().vertical_axis()]
}

#[inline(always)]
pub fn floor<T: Set>(plan: Plan<impl Shape>) -> T {
    T::from_slice(plan.edge(plan.geometry().vertical_axis(), true))
}

#[inline(always)]
pub fn is_floor(plan: Plan<impl Shape>, bit: usize) -> bool {
    plan.edge(plan.geometry().vertical_axis(), true)[bit / 64] >> (bit % 64) & 1 == 1
}

#[inline(always)]
pub fn column<T: Set>(plan: Plan<impl Shape>, col: usize) -> T {
    let across = plan.geometry().horizontal_axis();
    T::from_slice(plan.edge(across, false)) << (col * plan.geometry().bit_spans()[across])
}

#[inline(always)]
pub fn vacant<T: Set>(plan: Plan<impl Shape>, occupied: T) -> T {
    T::from_slice(plan.board()) - occupied
}

/// The cells on the floor or on a piece; without gravity, all. It may hold bits off the board.
#[inline(always)]
pub fn supported<T: Set>(plan: Plan<impl Shape>, occupied: T) -> T {
    if plan.geometry().gravity { occupied >> step(plan) | floor(plan) } else { T::from_slice(plan.board()) }
}

/// Whether each piece is in the top row or under another piece.
pub fn hangs_from_top<T: Set>(plan: Plan<impl Shape>, occupied: T) -> bool {
    let top = T::from_slice(plan.edge(plan.geometry().vertical_axis(), false));
    (occupied - top - (occupied << step(plan))).is_empty()
}

/// The cells that can take a piece.
#[inline(always)]
pub fn playable<T: Set>(plan: Plan<impl Shape>, occupied: T) -> T {
    supported(plan, occupied) & vacant(plan, occupied)
}

/// The `playable` cells that leave none of the opponent's `threats` playable.
///
/// ```text
/// . . ! .     A playable threat must be filled, and two cannot both be.
/// . . - .     The cell under any other threat is barred.
/// ```
#[inline(always)]
pub fn parrying<T: Set>(plan: Plan<impl Shape>, playable: T, threats: T) -> T {
    let urgent = playable & threats;
    let candidates = select(urgent.is_empty(), playable, select(urgent.has_several(), T::EMPTY, urgent));
    if plan.geometry().gravity { candidates - ((threats - floor(plan)) << step(plan)) } else { candidates }
}

/// Whether dropping `single` on its column gives `mine` a first line. The plan has a `stack_direction`.
///
/// Few moves win, so this branches on each direction. The stacks do not depend on the move, and a
/// loop over moves finds them once.
#[inline(always)]
pub fn drop_wins<T: Set, S: Shape>(plan: Plan<S>, mine: T, single: T) -> bool {
    let (after, mut stack_tops) = (mine | single, T::EMPTY);
    each_direction!(along in plan: S => {
        if along.is_stack() {
            stack_tops = mine.stack_tops(along);
        } else if !after.lines_within(along).is_empty() {
            return true;
        }
    });
    !(stack_tops & single).is_empty() | after.has_listed_line(plan)
}
