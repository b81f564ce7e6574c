//! Checks the lengths that only a running program knows.

use winline_geometry::{AXES, Geometry};

use super::Storage;
use crate::base::Private;
use crate::base::lengths::{LengthError, Misfit, Needs};
use crate::kernel::{Plan, Shape};

/// The length that each level of containers must have, the innermost last, after ones for the levels that are not there.
#[inline(always)]
pub fn extent<N, B: Storage<N> + ?Sized>(geometry: &Geometry, board: &B) -> [usize; AXES] {
    if const { B::__LENGTHS.depth() == 1 } {
        return [1, 1, 1, geometry.cells];
    }
    if geometry.rank > 0 { geometry.sides } else { first_lengths::<N, B>(board) }
}

/// A list of lines has no axes to match, so the first row sets the length for the others.
#[inline]
fn first_lengths<N, B: Storage<N> + ?Sized>(board: &B) -> [usize; AXES] {
    let (mut lengths, depth) = ([1; AXES], const { B::__LENGTHS.depth() });
    let mut record = |level: usize, _, length| {
        lengths[AXES - depth + level] = length;
        level + 1 < depth && length > 0
    };
    B::__visit(board, [0, 0], &mut record, Private(()));
    lengths
}

#[inline(always)]
pub fn fits<N, B: Storage<N> + ?Sized>(geometry: &Geometry, board: &B) -> bool {
    let depth = const { B::__LENGTHS.depth() };
    if !is_nested_as(geometry, depth) {
        return false;
    }
    let needed = extent(geometry, board);
    (geometry.rank > 0 || total(needed) == geometry.cells)
        && B::__visit(
            board,
            [0, 0],
            &mut |level, _, length| length == needed[AXES - depth + level],
            Private(()),
        )
}

#[inline(always)]
fn is_nested_as(geometry: &Geometry, depth: usize) -> bool {
    depth == 1 || (matches!(depth, 2..=AXES) && (geometry.rank == 0 || geometry.rank == depth))
}

#[inline(always)]
fn total([a, b, c, d]: [usize; AXES]) -> usize {
    a.saturating_mul(b).saturating_mul(c).saturating_mul(d)
}

/// Names the first container that is off, or else the total.
#[cold]
#[inline(never)]
pub fn explain<S: Shape, N, B: Storage<N> + ?Sized>(plan: Plan<S>, board: &B) -> LengthError {
    let (needs, depth) = (Needs::of(plan.geometry(), plan.list()), B::__LENGTHS.depth());
    if !is_nested_as(plan.geometry(), depth) {
        return LengthError { misfit: Misfit::Nesting(const { &B::__LENGTHS }), needs };
    }
    let lengths = extent(plan.geometry(), board);
    let (mut misfit, mut path) = (Misfit::Total(total(lengths)), [0; AXES]);
    let mut compare = |level: usize, index, found| {
        let needed = lengths[AXES - depth + level];
        // A board with more rows than the shape has cells is wrong in its total, whatever its rows are.
        let Ok(index) = u16::try_from(index) else { return false };
        path[level] = index;
        if found != needed {
            misfit = Misfit::Container { path, level, found, needed };
        }
        found == needed
    };
    B::__visit(board, [0, 0], &mut compare, Private(()));
    LengthError { misfit, needs }
}
