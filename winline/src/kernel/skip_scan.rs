//! Finds the grid's lines on a whole board, in place, while skipping most cells.
//!
//! A line of K cells covers K places in a row on each axis along which it moves. So it crosses place K - 1, or
//! 2K - 1, and so on, of the first such axis. Only the cells there are *probes*, from which a walk starts.
//!
//! ```text
//! . . h . . h .      With three in a row: each h is a probe for the
//! . . h . . h .      horizontal direction, each v for the other three,
//! v v b v v b v      and each b for all four.
//! . . h . . h .
//! ```

use winline_geometry::Point;

use super::{Hits, InPlace, Plan, Shape};

#[inline(always)]
pub fn hits<S: Shape, B: InPlace>(plan: Plan<S>, board: &B) -> Hits {
    #[inline]
    fn find<S: Shape, B: InPlace, const IS_PLANE: bool>(plan: Plan<S>, board: &B) -> Hits {
        let mut hits = Hits::NONE;
        if !IS_PLANE && holds!(plan: S => plan.geometry().rank > 2) {
            scan::<S, B, IS_PLANE, 0>(plan, board, &mut hits);
            scan::<S, B, IS_PLANE, 1>(plan, board, &mut hits);
        }
        if IS_PLANE || holds!(plan: S => plan.geometry().grid_lines > 0) {
            scan::<S, B, IS_PLANE, 2>(plan, board, &mut hits);
            scan::<S, B, IS_PLANE, 3>(plan, board, &mut hits);
        }
        hits
    }
    by_layout!(plan: S, find(plan, board))
}

/// Walks from the probes of `AXIS`, in the directions that move along it and along no earlier axis.
#[inline(always)]
fn scan<S: Shape, B: InPlace, const IS_PLANE: bool, const AXIS: usize>(
    plan: Plan<S>,
    board: &B,
    hits: &mut Hits,
) {
    let (geometry, length) = (plan.geometry(), plan.geometry().line_length);
    // Under `wrap`, a line that misses the other probes goes over the edge, and so crosses place 0.
    let first = if !IS_PLANE && holds!(plan: S => plan.geometry().flags.wrap) { 0 } else { length - 1 };
    macro_rules! each_place {
        ($place:ident on $axis:literal => $body:block) => {{
            let (mut $place, stride) = if const { AXIS == $axis } { (first, length) } else { (0, 1) };
            while $place < if const { IS_PLANE && $axis < 2 } { 1 } else { geometry.sides[$axis] } {
                $body
                $place += stride;
            }
        }};
    }
    each_place!(a on 0 => { each_place!(b on 1 => { each_place!(c on 2 => {
        let outer = if IS_PLANE { c } else { geometry.outer_index([a, b, c, 0]) };
        each_place!(d on 3 => {
            let probe = &*board.at_place(outer, d);
            if board.is_owned(probe) && has_line::<S, B, IS_PLANE, AXIS>(plan, board, &[a, b, c, d], probe) {
                hits.add(outer * geometry.inner() + d);
            }
        });
    })})});
}

#[inline(always)]
fn has_line<S: Shape, B: InPlace, const IS_PLANE: bool, const AXIS: usize>(
    plan: Plan<S>,
    board: &B,
    probe: &Point,
    owned: &B::Cell,
) -> bool {
    each_heading!(heading in plan: S, IS_PLANE => {
        let step = heading.step;
        let is_first_moving_axis = step[AXIS] != 0
            && (AXIS < 1 || step[0] == 0)
            && (AXIS < 2 || step[1] == 0)
            && (AXIS < 3 || step[2] == 0);
        if is_first_moving_axis && heading.line_of(board, probe, owned).is_some() {
            return true;
        }
    });
    false
}
