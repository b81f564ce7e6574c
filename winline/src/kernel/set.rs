//! [`CellSet`] of any width, with the kernels that must be `const fn`s and so need the width as a number.

use core::iter::FusedIterator;
use core::ops::Sub;

use super::{Along, Plan, listed, scan, shifts};
use crate::CellSet;
use crate::bits::Bits;

macro_rules! set_with_kernels {
    ($($module:ident::$kernel:ident($($name:ident: $kind:ty),*) -> $answer:ty;)*) => {
        pub trait Set:
            Bits
            + Sub<Output = Self>
            + IntoIterator<Item = usize, IntoIter: ExactSizeIterator + FusedIterator + Clone + Send + Sync>
        {
            const WORDS: usize;

            fn as_slice(&self) -> &[u64];
            fn as_mut_slice(&mut self) -> &mut [u64];
            fn first(&self) -> Option<usize>;
            $(fn $kernel(self, $($name: $kind),*) -> $answer;)*

            #[inline(always)]
            fn from_slice(words: &[u64]) -> Self {
                Self::__from_words(words)
            }

            #[inline(always)]
            fn toggle(&mut self, bit: usize) {
                let word = if Self::WORDS == 1 { 0 } else { bit / 64 };
                self.as_mut_slice()[word] ^= 1 << (bit % 64);
            }

            #[inline(always)]
            fn has_several(&self) -> bool {
                if let [word] = self.as_slice() { word & word.wrapping_sub(1) != 0 } else { self.len() > 1 }
            }

            /// `single`, for a bit that is known to be in range.
            #[inline(always)]
            fn only(bit: usize) -> Self {
                let mut set = Self::EMPTY;
                set.toggle(bit);
                set
            }
        }

        impl<const W: usize> Set for CellSet<W> {
            const WORDS: usize = W;

            #[inline(always)]
            fn as_slice(&self) -> &[u64] {
                self.words()
            }

            #[inline(always)]
            fn as_mut_slice(&mut self) -> &mut [u64] {
                self.words_mut()
            }

            #[inline(always)]
            fn first(&self) -> Option<usize> {
                self.first()
            }

            $(
                #[inline(always)]
                fn $kernel(self, $($name: $kind),*) -> $answer {
                    $module::$kernel(self, $($name),*)
                }
            )*
        }
    };
}

set_with_kernels! {
    scan::has_line(plan: &Plan) -> bool;
    scan::threats(plan: &Plan, vacant: Self, is_settled: bool) -> Self;
    shifts::runs(along: Along, goal: usize) -> Self;
    shifts::lines_within(along: Along) -> Self;
    shifts::unflanked(along: Along, mine: Self) -> Self;
    shifts::spread(along: Along) -> Self;
    shifts::stack_tops(along: Along) -> Self;
    shifts::pull(along: Along, steps: usize) -> Self;
    listed::covers(plan: &Plan, line: usize) -> bool;
    listed::missing(plan: &Plan, line: usize) -> usize;
    listed::with_line(plan: &Plan, line: usize) -> Self;
}
