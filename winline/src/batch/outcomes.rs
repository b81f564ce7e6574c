//! Judges a stream of boards, by the fastest way that suits the shape and the players.

use super::stacked;
use crate::kernel::{Shape, Tag};
use crate::storage::{ByTrait, stored};
use crate::{BoardCell, Outcome, query};

#[cfg_attr(feature = "std", multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2")))]
pub fn outcomes<S: Shape, C: BoardCell>(cells: &[C], players: &[C::Mark], out: &mut [Outcome<C::Mark>]) {
    let mut done = 0;
    if let [first, second] = players
        && !C::is_vacant_mark(first)
        && !C::is_vacant_mark(second)
    {
        if const { stacked::suits::<S>() } {
            done = stacked::outcomes::<S, C>(cells, [first, second], out);
        }
        for (board, out) in cells.chunks_exact(S::LAYOUT.cells).zip(out).skip(done) {
            *out =
                query::outcome(Tag::<S>::NEW, stored::<S, ByTrait, _>(board).with_players([first, second]));
        }
    } else {
        for (board, out) in cells.chunks_exact(S::LAYOUT.cells).zip(out) {
            *out = one_board::<S, C>(board, players);
        }
    }
}

#[inline(never)]
pub(super) fn one_board<S: Shape, C: BoardCell>(board: &[C], players: &[C::Mark]) -> Outcome<C::Mark> {
    query::outcome(Tag::<S>::NEW, stored::<S, ByTrait, _>(board).with_players(players))
}
