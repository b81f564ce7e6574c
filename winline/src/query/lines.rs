//! The queries that look at every player on the board.

use super::source::variant;
use super::{Lines, Source};
use crate::kernel::{Plan, Set, Shape, open, visit_lines};

#[inline]
pub fn winning_line<'a, S: Shape>(plan: Plan<'a, S>, board: &impl Source) -> Option<&'a [usize]> {
    first_line(plan, board).map(|(line, _)| plan.line(line))
}

#[inline]
pub fn winning_lines<'a, S: Shape>(plan: Plan<'a, S>, board: &impl Source) -> Lines<'a, S> {
    let mut lines = S::LineSet::EMPTY;
    at_width!(plan: S, each_line(plan, board, &mut |line, _| lines.toggle(line)));
    Lines::new(plan, lines)
}

/// The index of the first complete line, and a cell of its owner's.
#[inline]
pub(super) fn first_line<S: Shape>(plan: Plan<S>, board: &impl Source) -> Option<(usize, usize)> {
    let mut first = None;
    let keep_least = &mut |line, cell| first = Some(first.unwrap_or((line, cell)).min((line, cell)));
    at_width!(plan: S, each_line(plan, board, keep_least));
    first
}

/// Gives `visit` each complete line, and a cell of its owner's.
#[inline]
fn each_line<T: Set, S: Shape, B: Source>(plan: Plan<S>, board: &B, visit: &mut dyn FnMut(usize, usize)) {
    let variant = variant(plan, board);
    for (mine, cell) in players::<T>(plan, board) {
        if mine.len() >= plan.geometry().shortest_line && mine.has_line(plan) {
            visit_lines(mine, plan, variant.keep(mine), &mut |line| visit(line, cell));
        }
    }
}

#[inline]
pub fn is_dead_draw<S: Shape>(plan: Plan<S>, board: &impl Source) -> bool {
    #[inline]
    fn find<T: Set, S: Shape, B: Source>(plan: Plan<S>, board: &B) -> bool {
        let (vacant, variant, mut present) = (board.vacant::<T>(), variant(plan, board), 0);
        let can_win = |mine: T| {
            (mine | vacant).len() >= plan.geometry().shortest_line
                && open::any(plan, [mine, vacant], variant.keep(mine))
        };
        if players(plan, board).inspect(|_| present += 1).any(|(mine, _)| can_win(mine)) {
            return false;
        }
        // A player who has not moved yet flanks no line.
        present == board.count_players() && present > 0 || !can_win(T::EMPTY)
    }
    at_width!(plan: S, find(plan, board))
}

/// Each player on the board, however many there are: their cells, and the number of one of them.
#[inline]
fn players<T: Set>(plan: Plan<impl Shape>, board: &impl Source) -> impl Iterator<Item = (T, usize)> {
    let mut rest: T = board.owned();
    core::iter::from_fn(move || {
        let bit = rest.first()?;
        let cell = plan.cell_of_bit(bit);
        // Adding `bit` ends the loop even for a mark that does not equal itself.
        let mine = (rest & board.cells_like(cell)) | T::only(bit);
        rest = rest - mine;
        Some((mine, cell))
    })
}
