//! Who has won. The usual cases take no branch that depends on the board.

use core::hint::select_unpredictable;

use super::{Source, lines};
use crate::Outcome;
use crate::kernel::{Set, Shape, Tag};

#[inline(always)]
pub fn winner<S: Shape, B: Source>(_: Tag<S>, board: B) -> Option<B::Mark> {
    if const { B::USES_CHAIN } {
        S::chain(board)
    } else if const { B::FEW_PLAYERS > 0 } {
        among_listed::<S, B>(board)
    } else {
        among_unknown::<S, B>(board)
    }
}

#[inline(always)]
pub fn outcome<S: Shape, B: Source>(shape: Tag<S>, board: B) -> Outcome<B::Mark> {
    let is_full = board.vacant_cells::<S::Set>().is_empty();
    let unwon = select_unpredictable(is_full, Outcome::Draw, Outcome::InProgress);
    winner(shape, board).map_or(unwon, Outcome::Win)
}

#[inline(always)]
fn among_listed<S: Shape, B: Source>(board: B) -> Option<B::Mark> {
    let (mut winner, mut winners) = (None, 0);
    unrolled!(index in 0..B::FEW_PLAYERS => {
        let player = board.player(index);
        let has_won = board.can_win(&player) & S::has_line(board.cells_of(&player));
        winner = select_unpredictable(has_won, Some(player), winner);
        winners += has_won as u32;
    });
    if winners > 1 { by_line_order::<S, B>(board) } else { winner }
}

/// Splits the marks into the first one found and the rest, which are nearly always one player's.
#[inline(always)]
fn among_unknown<S: Shape, B: Source>(board: B) -> Option<B::Mark> {
    let owned: S::Set = board.owned_cells();
    let first = first_or_any::<S>(owned);
    let firsts = owned & board.cells_like(first);
    let rest = owned - firsts;
    let second = first_or_any::<S>(rest);
    let (first_won, rest_won) = (S::has_line(firsts), S::has_line(rest));
    // Under `exact`, a third player's mark at the end of a line hides it from `rest_won`.
    let needs_look = S::Set::WORDS == 1 || S::LAYOUT.exact || rest_won;
    let is_mixed = needs_look && !(rest - board.cells_like(second)).is_empty();
    if (is_mixed & (S::LAYOUT.exact | rest_won)) | (first_won & rest_won) {
        return by_line_order::<S, B>(board);
    }
    let cell = select_unpredictable(first_won, first, second);
    if first_won | rest_won { board.mark(cell) } else { None }
}

/// The first cell of `set`, or without a branch the last cell of the board.
#[inline(always)]
fn first_or_any<S: Shape>(set: S::Set) -> usize {
    let last = const { S::LAYOUT.bit(S::LAYOUT.cells - 1) };
    let bit = (set | Set::single(last)).first().unwrap_or(last);
    S::LAYOUT.cell(bit)
}

#[cold]
#[inline(never)]
fn by_line_order<S: Shape, B: Source>(board: B) -> Option<B::Mark> {
    let line = lines::complete_lines::<S, B>(board).first()?;
    board.mark(S::LINES[line][0])
}
