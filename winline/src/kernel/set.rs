//! [`CellSet`] of any width, for code that cannot name the width as a number.

use core::fmt::Debug;
use core::hash::Hash;
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr, Sub};

use super::plan::is_shared;
use super::{Along, Plan, Planned, listed, scan, shifts, stamps};
use crate::CellSet;

/// Declares [`Set`] with a method for each of these kernels. They are `const fn`s, which a trait cannot have.
macro_rules! set_with_kernels {
    ($($module:ident::$kernel:ident($($name:ident: $kind:ty),*) -> $answer:ty;)*) => {
        pub trait Set:
            Copy + Debug + Ord + Hash + Send + Sync + 'static
            + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Sub<Output = Self>
            + Not<Output = Self> + Shl<usize, Output = Self> + Shr<usize, Output = Self>
            + BitAndAssign + BitOrAssign + BitXorAssign
            + IntoIterator<Item = usize, IntoIter: ExactSizeIterator + FusedIterator + Clone + Send + Sync>
        {
            const WORDS: usize;
            const EMPTY: Self;

            /// Adds zeros to `words`, or cuts them short.
            fn from_slice(words: &[u64]) -> Self;
            fn as_slice(&self) -> &[u64];
            fn as_mut_slice(&mut self) -> &mut [u64];
            fn first(&self) -> Option<usize>;
            fn len(&self) -> usize;
            fn is_empty(&self) -> bool;
            fn has(&self, bit: usize) -> bool;
            /// The first cells of a direction's lines.
            fn starts<S: Planned>(along: Along<S>) -> Self;
            $(fn $kernel<S: Planned>(self, $($name: $kind),*) -> $answer;)*

            /// The same bits in a set of another width.
            #[inline(always)]
            fn resized<T: Set>(self) -> T {
                T::from_slice(self.as_slice())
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

            /// The bits below `count`.
            #[inline(always)]
            fn below(count: usize) -> Self {
                !Self::EMPTY >> (64 * Self::WORDS - count)
            }

            #[inline(always)]
            fn only(bit: usize) -> Self {
                let mut set = Self::EMPTY;
                set.toggle(bit);
                set
            }
        }

        impl<const W: usize> Set for CellSet<W> {
            const WORDS: usize = W;
            const EMPTY: Self = Self::EMPTY;

            forward! {
                from_slice(words: &[u64]) -> Self = Self::from_slice(words);
                starts<S>(along: Along<S>) -> Self = along.plan.starts(along.index);
                as_slice(self: &Self) -> &[u64] = self.words();
                as_mut_slice(self: &mut Self) -> &mut [u64] = self.words_mut();
                first(self: &Self) -> Option<usize> = self.first();
                len(self: &Self) -> usize = self.len();
                is_empty(self: &Self) -> bool = self.is_empty();
                has(self: &Self, bit: usize) -> bool = self.contains(bit);
                $($kernel<S>(self: Self $(, $name: $kind)*) -> $answer = shared::<S, Self, _>(#[inline(always)] || $module::$kernel(self, $($name),*));)*
            }
        }
    };
}

/// Runs a kernel on sets of type `T`, out of line if it [is shared](is_shared).
#[inline(always)]
pub fn shared<S: Planned, T: Set, Answer>(kernel: impl FnOnce() -> Answer) -> Answer {
    if const { is_shared::<S>(T::WORDS) } { out_of_line(kernel) } else { kernel() }
}

#[inline(never)]
pub fn out_of_line<Answer>(work: impl FnOnce() -> Answer) -> Answer {
    work()
}

macro_rules! forward {
    ($($method:ident $(<$S:ident>)? ($($name:tt: $kind:ty),*) -> $answer:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $method $(<$S: Planned>)? ($($name: $kind),*) -> $answer {
            $body
        }
    )*};
}

set_with_kernels! {
    scan::has_line(plan: Plan<S>) -> bool;
    scan::has_listed_line(plan: Plan<S>) -> bool;
    scan::threats(plan: Plan<S>, vacant: Self, is_settled: bool) -> Self;
    scan::nearly_listed_cells(plan: Plan<S>) -> Self;
    shifts::runs(along: Along<S>) -> Self;
    shifts::lines(along: Along<S>) -> Self;
    shifts::lines_within(along: Along<S>) -> Self;
    shifts::nearly_complete(along: Along<S>) -> Self;
    shifts::flanks(along: Along<S>) -> [Self; 2];
    shifts::unflanked(along: Along<S>, mine: Self) -> Self;
    shifts::spread(along: Along<S>) -> Self;
    shifts::stack_tops(along: Along<S>) -> Self;
    shifts::pull(along: Along<S>, steps: usize) -> Self;
    stamps::placed_cells(plan: Plan<S>) -> Self;
    listed::covers(plan: Plan<S>, line: usize) -> bool;
    listed::missing(plan: Plan<S>, line: usize) -> usize;
    listed::with_line(plan: Plan<S>, line: usize) -> Self;
}
