//! Who has won, from the packed board. The usual cases take no branch that depends on the board.

use winline_geometry::LineTest;

use super::{Source, first_line};
use crate::Outcome;
use crate::hints::select;
use crate::kernel::{Set, Shape, Widths, line_rank};

#[inline(always)]
pub fn winner<S: Shape, B: Source>(shape: S, board: B) -> Option<B::Mark> {
    if const { B::FEW_PLAYERS > 0 }
        && holds!(shape: S, |plan| matches!(plan.choice.line_test, LineTest::Lookup { .. }))
    {
        by_rank(shape, board)
    } else if const { B::FEW_PLAYERS > 0 } {
        at_width!(shape: S, among_known(shape, board))
    } else {
        at_width!(shape: S, among_unknown(shape, board))
    }
}

#[inline(always)]
pub fn outcome_given<S: Shape, B: Source>(shape: S, board: B, winner: Option<B::Mark>) -> Outcome<B::Mark> {
    #[inline(always)]
    fn is_full<T: Set, S, B: Source>(_: S, board: B) -> bool {
        board.vacant_cells::<T>().is_empty()
    }
    let unwon = select(at_width!(shape: S, is_full(shape, board)), Outcome::Draw, Outcome::InProgress);
    winner.map_or(unwon, Outcome::Win)
}

/// A look-up tells whose line comes first, so two winners need no second look.
#[inline(always)]
fn by_rank<S: Shape, B: Source>(shape: S, board: B) -> Option<B::Mark> {
    let (mut first, mut lines) = ((None, 0), 0);
    for_few!(index in 0..B::FEW_PLAYERS => {
        if let Some(player) = board.player(index) {
            let rank = line_rank(board.cells_of::<<S::Widths as Widths>::Small>(&player), shape.plan());
            first = select(first.0.is_none() || rank > first.1, (returned(player, rank > first.1), rank), first);
            lines |= rank;
        }
    });
    select(lines != 0, first.0, None)
}

#[inline(always)]
fn among_known<T: Set, S: Shape, B: Source>(shape: S, board: B) -> Option<B::Mark> {
    let (mut winner, mut winners) = (None, 0);
    for_few!(index in 0..B::FEW_PLAYERS => {
        if let Some(player) = board.player(index) {
            let has_won = board.has_line_of::<T>(shape, &player);
            winner = select(has_won, returned(player, has_won), winner);
            winners |= u32::from(has_won) << index;
        }
    });
    if is_several(winners) { by_line_order(shape, board) } else { winner }
}

/// A mark that is returned has been through its type's `Clone`, on this path as on the others.
#[inline(always)]
fn returned<M: Clone>(player: M, has_won: bool) -> Option<M> {
    Some(if has_won { M::clone(&player) } else { player })
}

/// Splits the marks into the first one found and the rest, which are nearly always one player's.
#[inline(always)]
fn among_unknown<T: Set, S: Shape, B: Source>(shape: S, board: B) -> Option<B::Mark> {
    let geometry = shape.plan().geometry;
    let owned: T = board.owned_cells();
    let first = board.pivot(geometry.cell_of_bit(owned.first()?));
    let firsts = owned & board.cells_like(&first);
    let rest = owned - firsts;
    let first_won = shape.has_line(firsts);
    let rest_won = shape.has_line(rest);
    // Under `exact`, a third player's mark at the end of a line hides it from that test.
    if !(rest_won || geometry.exact) {
        return board.mark_if(first_won, &first);
    }
    let Some(bit) = rest.first() else {
        return board.mark_if(first_won, &first);
    };
    let second = board.pivot(geometry.cell_of_bit(bit));
    let is_mixed = !(rest - board.cells_like(&second)).is_empty();
    if is_mixed || is_several(u32::from(first_won) | u32::from(rest_won) << 1) {
        return by_line_order(shape, board);
    }
    board.mark_if(first_won | rest_won, &select(first_won, first, second))
}

/// Whether two bits are set. Written as `a & b`, it would compile to two branches, the first unpredictable.
#[inline(always)]
fn is_several(bits: u32) -> bool {
    bits & bits.wrapping_sub(1) != 0
}

#[cold]
#[inline(never)]
fn by_line_order<S: Shape, B: Source>(shape: S, board: B) -> Option<B::Mark> {
    let (_, owner) = first_line(shape, board)?;
    board.mark_if(true, &board.pivot(owner))
}
