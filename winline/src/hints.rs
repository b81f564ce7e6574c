//! Ways to steer LLVM.
//!
//! The hot paths also need `#[inline(always)]`, so that a shape's constants fold. Large
//! helpers drop it in debug builds, where it would only multiply the code.

/// `if condition { yes } else { no }`, without a branch to mispredict.
#[inline(always)]
pub fn select<T>(condition: bool, yes: T, no: T) -> T {
    // Unoptimised, the hint costs more than a whole 3×3 check.
    if !cfg!(debug_assertions) {
        core::hint::select_unpredictable(condition, yes, no)
    } else if condition {
        yes
    } else {
        no
    }
}

/// A `for` loop over `0..count`, a constant, with its first four turns written out.
///
/// LLVM gives up on unrolling a large body, and then cannot fold each turn's shifts and masks.
macro_rules! unrolled {
    ($index:ident in 0..$count:expr => $body:block) => {{
        unrolled!(@turns $index, $count, $body, 0 1 2 3);
        if const { $count > 4 } {
            let mut $index = 4;
            while $index < $count {
                $body
                $index += 1;
            }
        }
    }};
    (@turns $index:ident, $count:expr, $body:block, $($turn:literal)*) => {$(
        if const { $count > $turn } {
            let $index: usize = $turn;
            $body
        }
    )*};
}
