//! Ways to steer LLVM.
//!
//! The hot paths also need `#[inline(always)]`, so that a constant shape folds into them.

use core::ptr;

/// `if condition { yes } else { no }`, without a branch to mispredict.
pub use core::hint::select_unpredictable as select;

/// `test(a, b)`, optimised on its own before it is inlined.
///
/// Alone, a `match` or a derived `==` on small values becomes plain arithmetic. Inlined first, its
/// branches get tangled with the caller's and stay. Passing through a pointer keeps that from happening.
#[inline(always)]
pub fn apart<A: ?Sized, B: ?Sized, T, F: FnOnce(&A, &B) -> T>(a: &A, b: &B, test: F) -> T {
    #[inline]
    fn call<A: ?Sized, B: ?Sized, T>(a: &A, b: &B, test: impl FnOnce(&A, &B) -> T) -> T {
        test(a, b)
    }
    let call: fn(&A, &B, F) -> T = call;
    call(a, b, test)
}

/// [`apart`], for a test that LLVM can simplify only if it knows which values `a` and `b` can have.
///
/// It forgets that when it rewrites a function to take values, which it cannot do if the addresses are used.
#[inline(always)]
pub fn apart_in_place<C>(a: &C, b: &C, test: impl FnOnce(&C, &C) -> bool) -> bool {
    apart(a, b, move |same_a, same_b| test(same_a, same_b) & ptr::eq(a, same_a) & ptr::eq(b, same_b))
}

/// A `for` loop over `0..count` with its first four turns written out.
///
/// LLVM gives up on unrolling a large body, and then cannot fold each turn's shifts and masks.
macro_rules! unrolled {
    ($index:ident in 0..$count:expr => $body:block) => {{
        unrolled!(@turns $index, $count, $body, 0 1 2 3);
        winline_geometry::each!($index in 4, $count => $body);
    }};
    (@turns $index:ident, $count:expr, $body:block, $($turn:literal)*) => {{$(
        if $count > $turn {
            let $index: usize = $turn;
            $body
        }
    )*}};
}

/// The first four turns alone, for a constant count. Turns past the count are never compiled.
macro_rules! for_few {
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
