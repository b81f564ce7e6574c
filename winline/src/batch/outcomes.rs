//! Judges a stream of cells, packing several small boards into each word.

use crate::kernel::{Set, Shape, Tag};
use crate::storage::{ByTrait, pack_word, stored};
use crate::{BoardCell, Outcome, query};

#[cfg_attr(feature = "std", multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2")))]
pub fn outcomes<S: Shape, C: BoardCell>(cells: &[C], players: &[C::Mark], out: &mut [Outcome<C::Mark>]) {
    let mut done = 0;
    if let [first, second] = players
        && !C::is_vacant_mark(first)
        && !C::is_vacant_mark(second)
    {
        done = two_players::<S, C>(cells, [first, second], out);
    }
    let boards = cells.chunks_exact(S::LAYOUT.cells).zip(out).skip(done);
    for (board, out) in boards {
        *out = one_board::<S, C>(board, players);
    }
}

/// Judges as many boards as it can, from the front, and tells how many.
#[inline(always)]
fn two_players<S: Shape, C: BoardCell>(
    cells: &[C],
    players: [&C::Mark; 2],
    out: &mut [Outcome<C::Mark>],
) -> usize {
    let size = S::LAYOUT.cells;
    if const { S::LAYOUT.cells > 32 || S::LAYOUT.padding > 0 } {
        for (board, out) in cells.chunks_exact(size).zip(&mut *out) {
            let board = stored::<S, ByTrait, _>(board).with_players(players);
            *out = query::outcome(Tag::<S>::NEW, board);
        }
        return out.len();
    }
    let [first, second] = players;
    let (wins_first, wins_second) = (Outcome::Win(first.clone()), Outcome::Win(second.clone()));
    let unwon = [Outcome::InProgress, Outcome::Draw];
    let (per_word, field) = (64 / size, (1 << size) - 1);
    let mut done = 0;
    while let Some(window) = cells[done * size..].first_chunk::<64>() {
        let firsts = pack_word(
            window,
            #[inline(always)]
            move |cell| cell.has_mark(first),
        );
        let seconds = pack_word(
            window,
            #[inline(always)]
            move |cell| cell.has_mark(second),
        );
        let vacant = pack_word(
            window,
            #[inline(always)]
            move |cell| cell.is_vacant(),
        );
        for (index, out) in out[done..done + per_word].iter_mut().enumerate() {
            let [firsts, seconds, vacant] = [firsts, seconds, vacant].map(
                #[inline(always)]
                |word| word >> (index * size) & field,
            );
            let first_won = S::has_line(Set::from_slice(&[firsts]));
            let second_won = S::has_line(Set::from_slice(&[seconds]));
            *out = if first_won & second_won {
                two_winners::<S, C>(&window[index * size..][..size], players)
            } else {
                let result = &unwon[usize::from(vacant == 0)];
                let result = core::hint::select_unpredictable(first_won, &wins_first, result);
                core::hint::select_unpredictable(second_won, &wins_second, result).clone()
            };
        }
        done += per_word;
    }
    done
}

#[cold]
#[inline(never)]
fn two_winners<S: Shape, C: BoardCell>(board: &[C], players: [&C::Mark; 2]) -> Outcome<C::Mark> {
    query::outcome(Tag::<S>::NEW, stored::<S, ByTrait, _>(board).with_players(players))
}

#[inline(always)]
fn one_board<S: Shape, C: BoardCell>(board: &[C], players: &[C::Mark]) -> Outcome<C::Mark> {
    query::outcome(Tag::<S>::NEW, stored::<S, ByTrait, _>(board).with_players(players))
}
