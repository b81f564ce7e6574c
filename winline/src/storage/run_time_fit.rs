//! Checks the lengths that only a running program knows.

use winline_geometry::{AXES, Geometry, Message};

use super::Storage;
use super::containers::{Extent, Private};
use super::lengths::{COUNT_FROM_ZERO, counts_from_one, misfit};
use crate::kernel::{Plan, Shape};

/// The lengths that the containers of `board` must have.
#[inline(always)]
pub fn extent<N, B: Storage<N> + ?Sized>(geometry: &Geometry, board: &B) -> Extent {
    if const { B::__LENGTHS.depth() == 1 } {
        return Extent([1, 1, 1, geometry.cells]);
    }
    if geometry.rank > 0 {
        return Extent(geometry.sides);
    }
    // With no axes to match, the first row sets the length for the others.
    let (mut lengths, depth) = ([1; AXES], const { B::__LENGTHS.depth() });
    let mut record = |level: usize, _, length| {
        lengths[AXES - depth + level] = length;
        level + 1 < depth && length > 0
    };
    B::__visit(board, [0, 0], &mut record, Private(()));
    Extent(lengths)
}

/// Panics unless every container of `board` has the length that the shape needs.
#[inline(always)]
#[track_caller]
pub fn check<S: Shape, N, B: Storage<N> + ?Sized>(shape: S, board: &B) {
    let (plan, depth) = (shape.plan(), const { B::__LENGTHS.depth() });
    let is_flat_or_listed = depth == 1 || (plan.geometry.rank == 0 && matches!(depth, 2..=AXES));
    if !is_flat_or_listed && (depth != plan.geometry.rank || depth == 0) {
        wrong_nesting::<N, B>(plan);
    }
    let Extent(needed) = extent(plan.geometry, board);
    let has_total = plan.geometry.rank > 0 || total(needed) == plan.geometry.cells;
    if !(has_total
        && B::__visit(
            board,
            [0, 0],
            &mut |level, _, length| length == needed[AXES - depth + level],
            Private(()),
        ))
    {
        wrong_length::<N, B>(plan, board);
    }
}

#[inline(always)]
fn total([a, b, c, d]: [usize; AXES]) -> usize {
    a.saturating_mul(b).saturating_mul(c).saturating_mul(d)
}

#[cold]
#[inline(never)]
#[track_caller]
fn wrong_nesting<N, B: Storage<N> + ?Sized>(plan: &Plan) -> ! {
    let message = misfit(plan.geometry, plan.list, B::__LENGTHS).expect("the depth is wrong");
    panic!("{}", message.as_str());
}

/// Names the first container that is off, or else the total.
#[cold]
#[inline(never)]
#[track_caller]
fn wrong_length<N, B: Storage<N> + ?Sized>(plan: &Plan, board: &B) -> ! {
    let Extent(lengths) = extent(plan.geometry, board);
    let (needed, mut path, mut fault) = (&lengths[AXES - B::__LENGTHS.depth()..], [0; AXES], None);
    let mut compare = |level: usize, index, length| {
        path[level] = index;
        fault = (length != needed[level]).then_some((level, length));
        fault.is_none()
    };
    B::__visit(board, [0, 0], &mut compare, Private(()));
    let hint = |cells| if counts_from_one(plan.geometry, plan.list, cells) { COUNT_FROM_ZERO } else { "" };
    let Some((level, length)) = fault else {
        let found = total(lengths);
        panic!("the board has {found} cells, but its shape needs {}{}", plan.geometry.cells, hint(found));
    };
    let name =
        path[1..=level].iter().fold(Message::new("board"), |name, &index| name.and_filled("[{}]", &[index]));
    let hint = if needed.len() == 1 { hint(length) } else { "" };
    panic!("{} has length {length}, but its shape needs {}{hint}", name.as_str(), needed[level]);
}
