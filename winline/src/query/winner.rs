//! Who has won: the owner of the first complete line.

use core::hint::select_unpredictable as select;

use winline_geometry::CellKind;

use super::players::{first_line, owner_if, rarely};
use super::{vacancy, winner_by_bits as by_bits};
use crate::Outcome;
use crate::board::read::Source;
use crate::kernel::{Hits, InPlace, OnePlayer, Plan, Shape, line_loop, skip_scan};

#[inline(always)]
pub fn winner<S: Shape, B: Source>(plan: Plan<S>, board: &B) -> Option<B::Mark> {
    if const { matches!(B::CELLS, CellKind::Bit) }
        && let Some(outcome) = board.known_outcome()
    {
        return outcome.winner();
    }
    if uses!(plan: S, B, Winner by Bits) {
        return by_bits::winner(plan, board);
    }
    if uses!(plan: S, B, Winner by UnbranchedChain) {
        let hits = S::unbranched_chain(board);
        // The usual chain tests few lines in their order, so it can tell which of several is the first.
        let cell =
            if hits.count > 1 { rarely(board.clone(), |board| S::chain(board).cell) } else { hits.cell };
        return owner_if(board, hits.count > 0, cell);
    }
    let hits = hits::<S, B, _>(plan, board);
    if hits.count == 0 {
        return None;
    }
    board.mark(&board.at(if hits.count == 1 { hits.cell } else { first_line(plan, board.clone())?.1 }))
}

#[inline(always)]
pub fn outcome<S: Shape, B: Source>(plan: Plan<S>, board: &B) -> Outcome<B::Mark> {
    if const { matches!(B::CELLS, CellKind::Bit) }
        && let Some(outcome) = board.known_outcome()
    {
        return outcome;
    }
    // Where the winner is found without a branch, so is the rest.
    if uses!(plan: S, B, Winner by Bits | UnbranchedChain) && holds!(plan: S => plan.width() == 1) {
        let unwon = select(vacancy::is_full_unbranched(plan, board), Outcome::Draw, Outcome::InProgress);
        return winner(plan, board).map_or(unwon, Outcome::Win);
    }
    match winner(plan, board) {
        Some(mark) => Outcome::Win(mark),
        None if vacancy::is_full(plan, board) => Outcome::Draw,
        None => Outcome::InProgress,
    }
}

#[inline(always)]
pub fn has_won<S: Shape, B: Source>(plan: Plan<S>, board: &B, mark: &B::Mark) -> bool {
    if const { matches!(B::CELLS, CellKind::Bit) }
        && let Some(outcome) = board.known_outcome()
    {
        return matches!(outcome, Outcome::Win(winner) if winner == *mark);
    }
    if !board.can_win(mark) {
        false
    } else if uses!(plan: S, B, Winner by Bits) {
        by_bits::has_won(plan, board, mark)
    } else {
        has_hit::<S, B>(plan, &OnePlayer { board, mark })
    }
}

/// Whether anyone has a line. In place, it makes no copy of a mark.
#[inline(always)]
pub fn has_winner<S: Shape, B: Source>(plan: Plan<S>, board: &B) -> bool {
    if const { matches!(B::CELLS, CellKind::Bit) }
        && let Some(outcome) = board.known_outcome()
    {
        matches!(outcome, Outcome::Win(_))
    } else if uses!(plan: S, B, Winner by Bits) {
        by_bits::winner(plan, board).is_some()
    } else {
        has_hit::<S, B>(plan, board)
    }
}

#[inline(always)]
fn has_hit<S: Shape, B: Source>(plan: Plan<S>, cells: &impl InPlace) -> bool {
    if uses!(plan: S, B, Winner by UnbranchedChain) {
        S::unbranched_chain(cells)
    } else {
        hits::<S, B, _>(plan, cells)
    }
    .count
        > 0
}

/// Looks for lines in place, by the method for a board `B`. `cells` is that board, or one player's view of it.
#[cfg_attr(debug_assertions, inline)]
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn hits<S: Shape, B: Source, C: InPlace>(plan: Plan<S>, cells: &C) -> Hits {
    if const { S::HAS_CHAIN } {
        return if const { S::IS_OPTIMISED } { S::chain(cells) } else { S::factored_chain(cells) };
    }
    if uses!(plan: S, B, FirstLine by Table) {
        return line_loop::first_line(plan, cells);
    }
    // The grid's lines all come before the listed ones.
    let hits = skip_scan::hits(plan, cells);
    if hits.count > 0 { hits } else { line_loop::first_listed_line(plan, cells) }
}
