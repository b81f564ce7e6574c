//! Loops that are written out.
//!
//! A kernel is fast when each turn of its loops has constant shifts and masks. An optimiser that works
//! for size, or at level 1, unrolls nothing, so the first turns are written out here.

/// A `for` loop over `0..count`, for a constant count of at most four.
macro_rules! for_few {
    ($index:ident in 0..2 => $body:block) => {
        for_few!(@turns $index, 2, $body, 0 1)
    };
    ($index:ident in 0..3 => $body:block) => {
        for_few!(@turns $index, 3, $body, 0 1 2)
    };
    ($index:ident in 0..$count:expr => $body:block) => {
        for_few!(@turns $index, $count, $body, 0 1 2 3)
    };
    (@turns $index:ident, $count:expr, $body:block, $($turn:literal)*) => {{$(
        if const { $count > $turn } {
            let $index: usize = $turn;
            $body
        }
    )*}};
}

/// A `for` loop over `0..count`, where the count depends on a plan. If the shape `S` is a constant, the first
/// four turns are written out, and no code is generated for turns that it does not need.
macro_rules! for_planned {
    ($index:ident in 0..$count:expr, $plan:ident: $S:ty => $body:block) => {{
        for_few!($index in 0..constant!($plan: $S => $count, else 0) => $body);
        if const { constant!($plan: $S => $count > 4, else true) } {
            winline_geometry::each!($index in const { constant!($plan: $S => { let _ = $plan; 4 }, else 0) }, $count => $body);
        }
    }};
}

/// An expression about the plan if the shape `S` is a constant, and else the given value.
macro_rules! constant {
    ($plan:ident: $S:ty => $value:expr, else $otherwise:expr) => {
        match $crate::kernel::Plan::<$S>::KNOWN {
            Some($plan) => $value,
            None => $otherwise,
        }
    };
}

/// A condition on a plan. For a constant shape it is settled before code is generated, even in a debug build.
macro_rules! holds {
    ($plan:ident: $S:ty => $condition:expr) => {
        const { constant!($plan: $S => $condition, else true) }
            && (const { <$S as $crate::kernel::Planned>::KNOWN.is_some() } || $condition)
    };
}

/// `array::from_fn` for three items.
macro_rules! array_of_three {
    ($index:ident => $item:expr) => {
        array_of_three!(@turns $index, $item, 0 1 2)
    };
    (@turns $index:ident, $item:expr, $($turn:literal)*) => {
        [$({ let $index: usize = $turn; $item }),*]
    };
}

/// A `for` loop with its first three turns written out, which lets the optimiser keep a 3×3 board in registers.
macro_rules! for_first_three {
    ($index:ident in 0..$count:expr => $body:block) => {
        for_few!($index in 0..3 => { if $index < $count $body });
        winline_geometry::each!($index in 3, $count => $body);
    };
}

/// Writes methods that only pass a question on.
macro_rules! answers {
    ($self:ident; $($method:ident($($name:ident: $kind:ty),*) -> $answer:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $method(&$self, $($name: $kind),*) -> $answer {
            $body
        }
    )*};
}
