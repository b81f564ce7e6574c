//! A shape as a type: what is known about it at compile time, and how wide its sets are.

use core::marker::PhantomData;

use winline_geometry::{Geometry, Method, Motions, Strategy, each};

use super::{Hits, InPlace, Plan, Planned, Set, Tables};

/// The macros implement this on a type with no fields. All `Grid`s share one such type, `AtRunTime`.
pub trait Shape: Planned {
    /// A set that holds the board. Where the sides cannot size a type, the kernels may use a narrower one.
    type Set: Set;
    /// A bit for each line.
    type LineSet: Set;
    /// The `strategy` key.
    const STRATEGY: Option<Strategy> = None;
    /// Whether the macro has written [`chain`](Self::chain).
    const HAS_CHAIN: bool = false;
    /// Whether vector code may run. Without an optimiser, each vector operation is several calls.
    ///
    /// A check is generic, so it is compiled at the level of the user's crate, which this crate cannot see. A build
    /// with debug assertions is the kind that may be unoptimised, whatever the level of its dependencies.
    const IS_OPTIMISED: bool = !cfg!(debug_assertions);

    /// Looks for lines by `&&` and `||`. The macro writes this for a short shape in literals.
    #[inline(always)]
    fn chain<B: InPlace>(_cells: &B) -> Hits {
        Hits::NONE
    }

    /// The same with the fewest tests, where [`chain`](Self::chain) has one `if` for each line. An optimiser finds the
    /// tests that lines share by itself, so only an unoptimised build gains by this.
    #[inline(always)]
    fn factored_chain<B: InPlace>(cells: &B) -> Hits {
        Self::chain(cells)
    }

    /// The factored chain by `&` and `|`. The macro writes both if the lines are few.
    #[inline(always)]
    fn unbranched_chain<B: InPlace>(cells: &B) -> Hits {
        Self::chain(cells)
    }

    /// For each cell of a small constant shape, a bit for each line through it.
    const LINES_THROUGH: &'static [u128; Method::MAX_INDEXED.0] = &{
        let mut through = [0; Method::MAX_INDEXED.0];
        if let Some(plan) = Plan::<Self>::KNOWN
            && Method::can_index(plan.geometry())
        {
            let (Geometry { grid_lines, line_length, .. }, list) = (*plan.geometry(), plan.list());
            each!(place in 0, grid_lines * line_length => { through[Self::FIRST_GRID_LINES[place]] |= 1 << (place / line_length) });
            each!(line in 0, list.count() => {
                each!(place in list.start(line), list.ends[line] => { through[list.cells[place]] |= 1 << (grid_lines + line) });
            });
        }
        through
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
impl Planned for AtRunTime {
    const KNOWN: Option<&'static Tables> = None;
    const LINES: &'static [&'static [usize]] = &[];
}

#[cfg(feature = "alloc")]
impl Shape for AtRunTime {
    type Set = crate::CellSet<{ winline_geometry::MAX_CELLS / 64 }>;
    // At most one line is each cell alone, and the others have two cells or more.
    type LineSet =
        crate::CellSet<{ (winline_geometry::MAX_CELLS + winline_geometry::MAX_LINE_CELLS) / 2 / 64 }>;
}

/// The shape `S`, for a board that names a rule set and has a `strategy` key of its own.
#[derive(Clone, Copy, Debug)]
pub struct WithStrategy<S, const IS_CHAIN: bool>(PhantomData<S>);

impl<S: Shape, const IS_CHAIN: bool> Planned for WithStrategy<S, IS_CHAIN> {
    const KNOWN: Option<&'static Tables> = S::KNOWN;
    const LINES: &'static [&'static [usize]] = S::LINES;
}

impl<S: Shape, const IS_CHAIN: bool> Shape for WithStrategy<S, IS_CHAIN> {
    type Set = S::Set;
    type LineSet = S::LineSet;
    const STRATEGY: Option<Strategy> = Some(if IS_CHAIN { Strategy::Chain } else { Strategy::Packed });
    const HAS_CHAIN: bool = S::HAS_CHAIN;
    const IS_OPTIMISED: bool = S::IS_OPTIMISED;

    #[inline(always)]
    fn chain<B: InPlace>(cells: &B) -> Hits {
        S::chain(cells)
    }

    #[inline(always)]
    fn factored_chain<B: InPlace>(cells: &B) -> Hits {
        S::factored_chain(cells)
    }

    #[inline(always)]
    fn unbranched_chain<B: InPlace>(cells: &B) -> Hits {
        S::unbranched_chain(cells)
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
