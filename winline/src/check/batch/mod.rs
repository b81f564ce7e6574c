//! Many boards in one call. With `std`, each batch picks AVX2 once, if the processor has it.

mod one_board;
mod outcomes;
#[cfg(feature = "rayon")]
mod parallel;
mod several_to_a_word;

#[cfg(feature = "rayon")]
pub use parallel::in_parallel;

use crate::base::Private;
use crate::base::panics::check_player;
use crate::board::read::Legend;
use crate::kernel::bits::{Bits, on_board, to_set};
use crate::kernel::{Set, Shape};
use crate::{Board, Outcome};

/// Judges as many boards as `out` has room for, from the one with index `first` on.
#[inline]
pub fn outcomes_from<S: Shape, B: Board + ?Sized>(
    boards: &B,
    first: usize,
    players: &[B::Mark],
    out: &mut [Outcome<B::Mark>],
) {
    let cells =
        &B::__block(boards, Private(()))[first * S::GEOMETRY.cells..][..out.len() * S::GEOMETRY.cells];
    outcomes::outcomes::<S, _, _>(cells, B::__legend(boards, Private(())), players, out);
}

#[cfg_attr(feature = "std", multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2")))]
pub fn has_lines<S: Shape, B: Bits>(bits: &[B], out: &mut [bool]) {
    let board = S::Set::from_slice(S::PLAN.board());
    for (bits, out) in bits.iter().zip(out) {
        *out = (to_set::<S::Set>(*bits) & board).has_line(S::PLAN);
    }
}

#[inline]
#[track_caller]
pub fn check_boards<B: Board + ?Sized>(boards: &B, per_board: usize, players: &[B::Mark], results: usize) {
    const { assert!(B::__LENGTHS.is_block(), "a batch needs its boards in one block, such as one flat `Vec`") };
    let (cells, legend) = (B::__block(boards, Private(())).len(), B::__legend(boards, Private(())));
    assert!(
        per_board.checked_mul(results) == Some(cells),
        "`cells` has length {cells}, but `out` is for {results} boards of {per_board} cells"
    );
    for (index, player) in players.iter().enumerate() {
        check_player(legend.can_win(player), index);
    }
}

#[inline]
#[track_caller]
pub fn check_bitboards<S: Shape>(bits: &[impl Bits], results: usize) {
    assert!(bits.len() == results, "`bits` has length {}, but `out` has length {results}", bits.len());
    if cfg!(debug_assertions) {
        on_board::<S>(bits.iter().copied().reduce(|union, bits| union | bits).unwrap_or_default());
    }
}
