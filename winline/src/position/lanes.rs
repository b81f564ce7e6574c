//! One side's pieces again, as a small mask for each row, column and diagonal.
//!
//! On a large board, a move then reads one word for each direction instead of the whole bitboard.

use crate::kernel::{Shape, has_run};

pub trait Lanes: Copy + Send + Sync + 'static {
    const EMPTY: Self;

    /// Flips `cell` in each of its lanes, and tells whether one of them now holds a line.
    fn toggle<S: Shape>(&mut self, cell: usize) -> bool;
}

macro_rules! lanes {
    ($($lane:ty),*) => {$(
        impl<const COUNT: usize> Lanes for [$lane; COUNT] {
            const EMPTY: Self = [0; COUNT];

            #[inline(always)]
            fn toggle<S: Shape>(&mut self, cell: usize) -> bool {
                let (outer, inner) = (cell / S::LAYOUT.inner(), cell % S::LAYOUT.inner());
                let mut has_line = false;
                unrolled!(index in 0..S::LANES.len() => {
                    let [base, per_outer, per_inner] = S::LANES[index];
                    let lane = &mut self[(base + per_outer * outer as isize + per_inner * inner as isize) as usize];
                    *lane ^= 1 << if per_outer == 0 { outer } else { inner };
                    has_line |= has_run::<S>((*lane).into());
                });
                has_line
            }
        }
    )*};
}

lanes!(u8, u16, u32, u64);
