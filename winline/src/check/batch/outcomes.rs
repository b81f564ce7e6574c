//! Judges a stream of boards, by the fastest way that suits the shape and the players.

use super::one_board::one_board;
use super::several_to_a_word;
use crate::Outcome;
use crate::board::read::{Among, Legend};
use crate::kernel::Shape;

#[cfg_attr(feature = "std", multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2")))]
pub fn outcomes<S: Shape, C, L: Legend<C>>(
    cells: &[C],
    legend: L,
    players: &[L::Mark],
    out: &mut [Outcome<L::Mark>],
) {
    let boards = cells.chunks_exact(S::GEOMETRY.cells);
    if let Ok(pair @ [first, second]) = <&[_; 2]>::try_from(players) {
        let mut done = 0;
        if const { S::PLAN.choice().shares_words } {
            done = several_to_a_word::outcomes::<S, C, L>(cells, &legend, [first, second], out);
        }
        let legend = Among::<_, _, 2> { legend, players: pair };
        for (board, out) in boards.zip(out).skip(done) {
            *out = one_board::<S, C, _>(board, legend.clone());
        }
    } else {
        for (board, out) in boards.zip(out) {
            *out = one_board::<S, C, _>(board, Among::<_, _, 0> { legend: legend.clone(), players });
        }
    }
}
