//! Where a plan comes from, a constant or a `Grid`, and how wide the sets are that go with it.

use core::marker::PhantomData;

use winline_geometry::{Geometry, LineTest, List, MAX_CELLS, MAX_LINE_CELLS};

use super::{Plan, Set, line_rank};
use crate::CellSet;

pub trait Shape: Copy {
    type Widths: Widths;
    /// A bit for each line.
    type LineSet: Set;
    /// The plan, if it is a constant. Code for the kernels that it does not choose is then never compiled.
    const KNOWN: Option<&'static Plan<'static>>;

    fn plan(&self) -> &Plan<'_>;

    /// One copy of each kernel for each shape. With the plan folded in, LLVM can judge whether to inline it.
    #[inline]
    fn has_line<T: Set>(self, mine: T) -> bool {
        mine.has_line(self.plan())
    }

    #[inline]
    fn threats<T: Set>(self, mine: T, vacant: T) -> T {
        mine.threats(self.plan(), vacant, false)
    }
}

/// A shape that is known at compile time. The macros implement this on a type with no fields.
pub trait Constant: Copy + Send + Sync + 'static {
    type Widths: Widths;
    type LineSet: Set;
    const VALUE: Self;
    const GEOMETRY: &'static Geometry;
    const LIST: List<'static>;
    const TABLES: &'static [u64];
    const LINES: &'static [&'static [usize]];

    const WIDTH: usize = width_for::<Self::Widths>(Self::GEOMETRY);
    const PLAN: &'static Plan<'static> = &Plan::new(Self::GEOMETRY, Self::LIST, Self::WIDTH, Self::TABLES);
}

impl<S: Constant> Shape for S {
    type Widths = S::Widths;
    type LineSet = S::LineSet;
    const KNOWN: Option<&'static Plan<'static>> = Some(S::PLAN);

    #[inline(always)]
    fn plan(&self) -> &Plan<'_> {
        S::PLAN
    }
}

impl Shape for &Plan<'_> {
    type Widths = AnyWidth;
    // At most one line of each cell alone, and the rest of two cells or more.
    type LineSet = CellSet<{ (MAX_CELLS + MAX_LINE_CELLS) / 2 / 64 }>;
    const KNOWN: Option<&'static Plan<'static>> = None;

    #[inline(always)]
    fn plan(&self) -> &Plan<'_> {
        self
    }

    /// A look-up takes less time than a call.
    #[inline(always)]
    fn has_line<T: Set>(self, mine: T) -> bool {
        #[inline(never)]
        fn by_shifts<T: Set>(mine: T, plan: &Plan) -> bool {
            mine.has_line(plan)
        }
        let has_lookup = T::WORDS == 1 && matches!(self.choice.line_test, LineTest::Lookup { .. });
        if has_lookup { line_rank(mine, self) != 0 } else { by_shifts(mine, self) }
    }
}

/// The sets that a shape may use, narrowest first. It uses the first that holds the board.
pub trait Widths {
    type Small: Set;
    type Medium: Set;
    type Large: Set;
    type Widest: Set;
}

/// For sides that can size a type.
#[derive(Debug)]
pub struct OneWidth<T>(PhantomData<T>);

impl<T: Set> Widths for OneWidth<T> {
    type Small = T;
    type Medium = T;
    type Large = T;
    type Widest = T;
}

/// For const generics and `Grid`.
#[derive(Debug)]
pub struct AnyWidth;

impl Widths for AnyWidth {
    type Small = CellSet<1>;
    type Medium = CellSet<4>;
    type Large = CellSet<16>;
    type Widest = CellSet<{ MAX_CELLS / 64 }>;
}

/// A set that holds the cells of `S`, whichever width it works at.
pub type Widest<S> = <<S as Shape>::Widths as Widths>::Widest;

pub const fn width_for<W: Widths>(geometry: &Geometry) -> usize {
    match geometry.words() {
        words if words <= W::Small::WORDS => W::Small::WORDS,
        words if words <= W::Medium::WORDS => W::Medium::WORDS,
        words if words <= W::Large::WORDS => W::Large::WORDS,
        _ => W::Widest::WORDS,
    }
}

/// A condition on a shape's plan. For a constant shape it is a constant, so the other branch is never compiled.
macro_rules! holds {
    ($shape:ident: $kind:ty, |$plan:ident| $condition:expr) => {
        const { if let Some($plan) = <$kind as Shape>::KNOWN { $condition } else { true } }
        &&(const { <$kind as Shape>::KNOWN.is_some() } || {
            let $plan = $shape.plan();
            $condition
        })
    };
}

/// Calls `$function::<T, _, _>`, where `T` is the set that the shape works with.
macro_rules! at_width {
    ($shape:ident: $kind:ty, $function:ident $arguments:tt) => {
        at_width!(@try $shape, $kind, $function $arguments, Small Medium Large)
    };
    (@try $shape:ident, $kind:ty, $function:ident $arguments:tt, $($width:ident)*) => {
        $(if holds!($shape: $kind, |plan| plan.sections.width == <at_width!(@set $kind, $width)>::WORDS) {
            $function::<at_width!(@set $kind, $width), _, _> $arguments
        } else)* {
            $function::<at_width!(@set $kind, Widest), _, _> $arguments
        }
    };
    (@set $kind:ty, $width:ident) => {
        <<$kind as Shape>::Widths as $crate::kernel::Widths>::$width
    };
}
