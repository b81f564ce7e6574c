//! A shape as a type: what is known about it at compile time, and how wide its sets are.

use core::marker::PhantomData;

use winline_geometry::{Geometry, Motions, Strategy};

use super::{Cells, Plan, Set, Tables};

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
    /// The `strategy` key.
    const STRATEGY: Option<Strategy> = None;
    const HAS_CHAIN: bool = false;

    /// The owner of the first complete line, by `&&` and `||`. The macro writes this, and sets `HAS_CHAIN`.
    fn chain<C: Cells>(_cells: &C) -> Option<C::Mark> {
        unreachable!("this shape has no chain")
    }

    /// What a short constant shape loops over if it has no chain. `LINES` would serve, but naming it makes the
    /// compiler list the lines of every shape, however large.
    const SHORT_GRID_LINES: &'static [usize] = &{
        let mut cells = [0; Strategy::MAX_SHORT];
        if let Some(plan) = Plan::<Self>::KNOWN
            && !Self::HAS_CHAIN
            && plan.geometry().line_cells <= Strategy::MAX_SHORT
        {
            plan.geometry().write_lines(&mut cells);
        }
        cells
    };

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

/// The shape `S`, for a board that names a rule set and has a `strategy` key of its own.
#[derive(Clone, Copy, Debug)]
pub struct WithStrategy<S, const IS_CHAIN: bool>(PhantomData<S>);

impl<S: Shape, const IS_CHAIN: bool> Shape for WithStrategy<S, IS_CHAIN> {
    type Set = S::Set;
    type LineSet = S::LineSet;
    const KNOWN: Option<&'static Tables> = S::KNOWN;
    const LINES: &'static [&'static [usize]] = S::LINES;
    const STRATEGY: Option<Strategy> = Some(if IS_CHAIN { Strategy::Chain } else { Strategy::Packed });
    const HAS_CHAIN: bool = S::HAS_CHAIN;

    #[inline(always)]
    fn chain<C: Cells>(cells: &C) -> Option<C::Mark> {
        S::chain(cells)
    }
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
