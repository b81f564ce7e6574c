//! Where pieces can stand. The floor is the last row, which has the highest bits, unless it is the first.

use core::hint::select_unpredictable as select;

use super::{Plan, Set, Shape};

/// The bits between two neighbours in a column.
#[inline(always)]
const fn step(plan: Plan<impl Shape>) -> usize {
    plan.geometry().bit_spans()[plan.geometry().vertical_axis()]
}

#[inline(always)]
const fn is_floor_last(plan: Plan<impl Shape>) -> bool {
    !plan.geometry().flags.floor_is_first_row
}

#[inline(always)]
fn floor<T: Set>(plan: Plan<impl Shape>) -> T {
    T::from_slice(plan.edge(plan.geometry().vertical_axis(), is_floor_last(plan)))
}

#[inline(always)]
fn is_floor(plan: Plan<impl Shape>, bit: usize) -> bool {
    plan.edge(plan.geometry().vertical_axis(), is_floor_last(plan))[bit / 64] >> (bit % 64) & 1 == 1
}

/// The bit of the cell under this one, unless this one is on the floor.
#[inline(always)]
pub fn below(plan: Plan<impl Shape>, bit: usize) -> Option<usize> {
    (!is_floor(plan, bit)).then(|| if is_floor_last(plan) { bit + step(plan) } else { bit - step(plan) })
}

/// The bit of the cell on top of this one. At the top of a column, it is `None` or a bit of padding.
#[inline(always)]
pub fn above(plan: Plan<impl Shape>, bit: usize) -> Option<usize> {
    let next = if is_floor_last(plan) {
        bit.checked_sub(step(plan))
    } else {
        Some(bit + step(plan)).filter(|&next| next < plan.geometry().bits())
    };
    // In column-major order, the bit next to a top cell is the floor of another column.
    next.filter(|&next| !is_floor(plan, next))
}

/// The cells that lie just under these.
#[inline(always)]
pub fn under<T: Set>(plan: Plan<impl Shape>, cells: T) -> T {
    if is_floor_last(plan) {
        (cells - floor(plan)) << step(plan)
    } else {
        (cells - floor(plan)) >> step(plan)
    }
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
    if !plan.geometry().flags.gravity {
        return T::from_slice(plan.board());
    }
    (if is_floor_last(plan) { occupied >> step(plan) } else { occupied << step(plan) }) | floor(plan)
}

/// Whether the floor is the last row, and yet each piece is in the first row or under another piece.
pub fn hangs_from_top<T: Set>(plan: Plan<impl Shape>, occupied: T) -> bool {
    let top = T::from_slice(plan.edge(plan.geometry().vertical_axis(), false));
    is_floor_last(plan) && (occupied - top - under(plan, occupied)).is_empty()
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
    if plan.geometry().flags.gravity { candidates - under(plan, threats) } else { candidates }
}

/// Whether dropping `single` on its column gives `mine` a first line. The plan has a `stack_direction`.
///
/// Few moves win, so this branches on each direction. The stacks do not depend on the move, and a
/// loop over moves finds them once.
#[inline(always)]
pub fn drop_wins<T: Set, S: Shape>(plan: Plan<S>, mine: T, single: T) -> bool {
    debug_assert!(plan.choice().stack_direction.is_some() && single.len() == 1);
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
