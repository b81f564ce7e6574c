//! A shape as a type: what is known about it at compile time, and how wide its sets are.

use core::marker::PhantomData;

use winline_geometry::{Chain, Geometry, Motions};

use super::{Plan, Set, Tables};

/// The macros implement this on a type with no fields. Every `Grid` shares one more, `AtRunTime`.
pub trait Shape: Copy + Send + Sync + 'static {
    /// A set that holds the board. Where the sides cannot size a type, the kernels may use a narrower one.
    type Set: Set;
    /// A bit for each line.
    type LineSet: Set;
    /// The tables, if the shape is a constant.
    const KNOWN: Option<&'static Tables>;
    /// Empty unless the shape is a constant.
    const LINES: &'static [&'static [usize]];
    const CHAIN: Chain = Chain::Never;

    /// Finds the first complete line by `&&` and `||`. The macro writes this if `CHAIN` lets it run.
    ///
    /// `same` tells whether the second cell has the first one's owner. `award(has_line, cell, won)` returns the new result:
    /// a win for the owner of `cell` if it has one and `has_line` holds, and else `won`, the result so far.
    fn chain<W>(_won: W, _same: impl Fn(usize, usize) -> bool, _award: impl Fn(bool, usize, W) -> W) -> W {
        unreachable!("this shape has no chain")
    }

    // Only code for constant shapes may name the rest.

    const PLAN: Plan<'static, Self> = Plan::<Self>::KNOWN.unwrap();
    const GEOMETRY: &'static Geometry = Self::PLAN.geometry();
    const CELLS: usize = Self::GEOMETRY.cells;
    /// The symmetries, unless a long list of lines makes them too slow to find at compile time.
    const MOTIONS: &'static Option<Motions> =
        &if Motions::are_quick_to_find(Self::GEOMETRY, &Self::PLAN.list()) {
            Some(Motions::find(Self::GEOMETRY, &Self::PLAN.list()))
        } else {
            None
        };
}

/// The shape of a `Grid`.
#[cfg(feature = "alloc")]
#[derive(Clone, Copy, Debug)]
pub struct AtRunTime;

#[cfg(feature = "alloc")]
impl Shape for AtRunTime {
    type Set = crate::CellSet<{ winline_geometry::MAX_CELLS / 64 }>;
    // At most one line is each cell alone, and the others have two cells or more.
    type LineSet =
        crate::CellSet<{ (winline_geometry::MAX_CELLS + winline_geometry::MAX_LINE_CELLS) / 2 / 64 }>;
    const KNOWN: Option<&'static Tables> = None;
    const LINES: &'static [&'static [usize]] = &[];
}

/// The shape `S` without its chain, for a board that names a rule set and says `strategy = packed`.
#[derive(Clone, Copy, Debug)]
pub struct Packed<S>(PhantomData<S>);

impl<S: Shape> Shape for Packed<S> {
    type Set = S::Set;
    type LineSet = S::LineSet;
    const KNOWN: Option<&'static Tables> = S::KNOWN;
    const LINES: &'static [&'static [usize]] = S::LINES;
}

/// Calls `$function::<T, S, _>`, where `T` is the set that the masks of the plan were made for.
macro_rules! at_width {
    ($plan:ident: $S:ty, $function:ident $arguments:tt) => {
        if holds!($plan: $S => $plan.width() == 1) {
            $function::<$crate::CellSet<1>, $S, _> $arguments
        } else if holds!($plan: $S => $plan.width() == 4) {
            $function::<$crate::CellSet<4>, $S, _> $arguments
        } else if holds!($plan: $S => $plan.width() == 16) {
            $function::<$crate::CellSet<16>, $S, _> $arguments
        } else {
            $function::<<$S as $crate::kernel::Shape>::Set, $S, _> $arguments
        }
    };
}
