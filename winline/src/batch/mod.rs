//! Many boards in one call. With `std`, each batch picks AVX2 once, if the processor has it.

mod one_board;
mod outcomes;
#[cfg(feature = "rayon")]
mod parallel;
mod several_to_a_word;
mod three_words;

pub use outcomes::outcomes;
#[cfg(feature = "rayon")]
pub use parallel::in_parallel;

use crate::bits::{Bits, convert};
use crate::kernel::{Constant, Set, Widest};
use crate::panics::check_on_board;

#[cfg_attr(feature = "std", multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2")))]
pub fn has_lines<S: Constant, B: Bits>(bits: &[B], out: &mut [bool]) {
    // One check for all, since a way out of the loop would keep it from vectorising.
    let union: Widest<S> = convert(bits.iter().fold(B::EMPTY, |union, &bits| union | bits));
    check_on_board(union.as_slice(), S::PLAN.board());
    for (bits, out) in bits.iter().zip(out) {
        *out = convert::<_, Widest<S>>(*bits).has_line(S::PLAN);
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
