//! Judges a stream of boards, by the fastest way that suits the shape and the players.

use super::one_board::one_board;
use super::several_to_a_word;
use crate::query::Chained;
use crate::storage::{ByTrait, stored};
use crate::{BoardCell, Outcome};

#[cfg_attr(feature = "std", multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2")))]
pub fn outcomes<S: Chained, C: BoardCell>(cells: &[C], players: &[C::Mark], out: &mut [Outcome<C::Mark>]) {
    let (boards, mut done) = (cells.chunks_exact(S::GEOMETRY.cells), 0);
    if let [first, second] = players
        && !C::is_vacant_mark(first)
        && !C::is_vacant_mark(second)
    {
        if const { S::PLAN.choice.shares_words } {
            done = several_to_a_word::outcomes::<S, C>(cells, [first, second], out);
        }
        for (board, out) in boards.zip(out).skip(done) {
            *out = S::VALUE.outcome(stored::<S, ByTrait, _>(board).with_players([first, second]));
        }
    } else {
        for (board, out) in boards.zip(out) {
            *out = one_board::<S, C>(board, players);
        }
    }
}
