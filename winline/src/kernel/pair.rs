//! Two players' bitboards of one word, side by side in a vector, so that each shift serves both.
//!
//! The steps are those of `shifts`, for a grid that has only plain runs.

use wide::bytemuck::cast;
use wide::{u8x16, u64x2};

use super::{Plan, Shape};

/// Under debug assertions each vector shift carries a check, which costs more than a pair saves on a constant shape.
pub const fn is_quick<S: Shape>() -> bool {
    !cfg!(debug_assertions) || S::KNOWN.is_none()
}

/// Whether each of two bitboards holds a line.
#[inline(always)]
pub fn has_lines<S: Shape>(pair: [u64; 2], plan: Plan<S>) -> [bool; 2] {
    let mut starts = u64x2::ZERO;
    each_direction!(along in plan: S => {
        let (step, mut runs) = (along.direction().bit_step, u64x2::from_array(pair));
        grow!(growth up to plan.geometry().line_length, plan: S => { runs &= runs >> (growth * step) as u32 });
        starts |= runs & u64x2::splat(plan.starts::<1>(along.index).words()[0]);
    });
    // SSE2 can compare bytes, but not whole words.
    let zero_bytes = cast::<_, u8x16>(starts).simd_eq(u8x16::ZERO).to_bitmask();
    [zero_bytes & 0xff != 0xff, zero_bytes < 0xff00]
}
