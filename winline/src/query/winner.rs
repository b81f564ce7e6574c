//! Who has won. The usual cases take no branch that depends on the board.

use super::{Source, lines};
use crate::Outcome;
use crate::hints::select;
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
    let unwon = select(is_full, Outcome::Draw, Outcome::InProgress);
    winner(shape, board).map_or(unwon, Outcome::Win)
}

#[inline(always)]
fn among_listed<S: Shape, B: Source>(board: B) -> Option<B::Mark> {
    let (mut winner, mut winners) = (None, 0);
    unrolled!(index in 0..B::FEW_PLAYERS => {
        if let Some(player) = board.player(index) {
            let has_won = board.has_line_of::<S>(&player);
            winner = select(has_won, Some(player), winner);
            winners |= (has_won as u32) << index;
        }
    });
    if is_several(winners) { by_line_order::<S, B>(board) } else { winner }
}

/// Splits the marks into the first one found and the rest, which are nearly always one player's.
#[inline(always)]
fn among_unknown<S: Shape, B: Source>(board: B) -> Option<B::Mark> {
    let owned: S::Set = board.owned_cells();
    let first = S::LAYOUT.cell(owned.first()?);
    let firsts = owned & board.cells_like(first);
    let rest = owned - firsts;
    let first_won = S::has_line(firsts);
    // Under `exact`, a third player's mark at the end of a line hides it from this test.
    if !(S::has_line(rest) || S::LAYOUT.exact) {
        return board.mark_if(first_won, first);
    }
    let Some(second) = rest.first().map(|bit| S::LAYOUT.cell(bit)) else {
        return board.mark_if(first_won, first);
    };
    let rest_won = !S::LAYOUT.exact || S::has_line(rest);
    let is_mixed = !(rest - board.cells_like(second)).is_empty();
    if is_mixed || is_several(first_won as u32 | (rest_won as u32) << 1) {
        return by_line_order::<S, B>(board);
    }
    board.mark_if(first_won | rest_won, select(first_won, first, second))
}

/// Whether two bits are set. Written as `a & b`, it would compile to two branches, the first unpredictable.
#[inline(always)]
fn is_several(bits: u32) -> bool {
    bits & bits.wrapping_sub(1) != 0
}

#[cold]
#[inline(never)]
fn by_line_order<S: Shape, B: Source>(board: B) -> Option<B::Mark> {
    let line = lines::complete_lines::<S, B>(board).first()?;
    board.mark_if(true, S::LINES[line][0])
}
