//! Many boards in one call. With `std`, each batch picks AVX2 once, if the processor has it.

mod outcomes;
#[cfg(feature = "rayon")]
mod parallel;
mod stacked;
mod window;

pub use outcomes::outcomes;
#[cfg(feature = "rayon")]
pub use parallel::in_parallel;

use crate::kernel::{Bits, Set, Shape};

#[cfg_attr(feature = "std", multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2")))]
pub fn has_lines<S: Shape, B: Bits>(bits: &[B], out: &mut [bool]) {
    for (bits, out) in bits.iter().zip(out) {
        let set: S::Set = bits.__to_set();
        debug_assert!(
            (set - Set::from_slice(S::LAYOUT.board)).is_empty(),
            "the bitboard has a bit set that is off the board"
        );
        *out = S::has_line(set);
    }
}

#[inline]
#[track_caller]
pub fn check_cells(cells: usize, per_board: usize, results: usize) {
    assert!(
        per_board.checked_mul(results) == Some(cells),
        "`cells` has length {cells}, but `out` is for {results} boards of {per_board} cells"
    );
}

#[inline]
#[track_caller]
pub fn check_bitboards(bitboards: usize, results: usize) {
    assert!(bitboards == results, "`bits` has length {bitboards}, but `out` has length {results}");
}
