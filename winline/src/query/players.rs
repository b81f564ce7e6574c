//! Answers from the bit set of each player on the board, however many players there are.

use core::hint::select_unpredictable as select;
use core::mem::needs_drop;

use winline_geometry::CellKind;

use crate::board::read::Source;
use crate::kernel::variant::Variant;
use crate::kernel::{Plan, Set, Shape, open, visit_lines};

/// Reads as much of the board as the plan's variant needs, which is nothing if it has none.
#[inline(always)]
pub fn variant<'a, T: Set, S: Shape>(plan: Plan<'a, S>, board: &impl Source) -> Variant<'a, S, T> {
    let owned = if holds!(plan: S => plan.geometry().flags.caro) { board.owned() } else { T::EMPTY };
    Variant { plan, owned, black: board.black() }
}

/// The owner of `cell` if the caller found a line through it, and else `None`.
#[inline(always)]
pub fn owner_if<B: Source>(board: &B, has_line: bool, cell: usize) -> Option<B::Mark> {
    // A mark of a few plain bytes costs less to copy than a branch costs to mispredict.
    if const { !matches!(B::CELLS, CellKind::Other) && !needs_drop::<B::Mark>() } {
        select(has_line, board.mark(&board.at(cell)), None)
    } else if has_line {
        board.mark(&board.at(cell))
    } else {
        None
    }
}

/// The index of the first complete line, and a cell of its owner's.
///
/// This is the way that serves every board. It takes a copy of the source, so that the usual ways can keep theirs
/// in registers.
#[cold]
#[inline(never)]
pub fn first_line<S: Shape>(plan: Plan<S>, board: impl Source) -> Option<(usize, usize)> {
    let mut first = None;
    visit_all_lines(plan, &board, &mut |line, cell| {
        first = Some(first.unwrap_or((line, cell)).min((line, cell)))
    });
    first
}

/// Gives `visit` each complete line, and a cell of its owner's.
#[inline]
pub fn visit_all_lines<S: Shape>(plan: Plan<S>, board: &impl Source, visit: &mut dyn FnMut(usize, usize)) {
    #[inline]
    fn find<T: Set, S: Shape, B: Source>(plan: Plan<S>, board: &B, visit: &mut dyn FnMut(usize, usize)) {
        let variant = variant(plan, board);
        for (mine, cell) in players::<T>(plan, board) {
            if mine.len() >= plan.geometry().shortest_line && mine.has_line(plan) {
                visit_lines(mine, plan, variant.keep(mine), &mut |line| visit(line, cell));
            }
        }
    }
    at_width!(plan: S, find(plan, board, visit))
}

/// Whether some player has a line, or could get one from the vacant cells.
#[inline(never)]
pub fn has_open_line<S: Shape>(plan: Plan<S>, board: impl Source) -> bool {
    #[inline]
    fn find<T: Set, S: Shape, B: Source>(plan: Plan<S>, board: &B) -> bool {
        let (vacant, variant, mut present) = (board.vacant::<T>(), variant(plan, board), 0);
        let can_win = |mine: T| {
            (mine | vacant).len() >= plan.geometry().shortest_line
                && open::any(plan, [mine, vacant], variant.keep(mine))
        };
        for (mine, _) in players(plan, board) {
            if can_win(mine) {
                return true;
            }
            present += 1;
        }
        // A player who has not moved yet flanks no line.
        (present == 0 || present != board.count_players()) && can_win(T::EMPTY)
    }
    at_width!(plan: S, find(plan, &board))
}

/// Each player on the board: their cells, and the number of one of them.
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

/// Runs `work` out of line, on a copy of the board, so that the usual way can keep its own in registers.
#[cold]
#[inline(never)]
pub fn rarely<B, A>(board: B, work: impl FnOnce(&B) -> A) -> A {
    work(&board)
}
