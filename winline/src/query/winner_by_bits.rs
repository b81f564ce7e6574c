//! Who has won, from a bit set for each player. Nearly every board has two players, so that case is made quick.

use core::hint::select_unpredictable as select;

use winline_geometry::LineTest;

use super::players::{first_line, owner_if, rarely, variant};
use crate::CellSet;
use crate::board::read::Source;
use crate::kernel::variant::caro;
use crate::kernel::{Plan, Set, Shape, VectorSet, line_rank};

#[inline(always)]
pub fn winner<S: Shape, B: Source>(plan: Plan<S>, board: &B) -> Option<B::Mark> {
    #[cfg_attr(debug_assertions, inline)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn find<T: Set, S: Shape, B: Source>(plan: Plan<S>, board: &B) -> Option<B::Mark> {
        if const { !B::HAS_CONTENDERS } {
            return among_anyone::<T, S, B>(plan, board);
        }
        if const { Plan::<S>::TESTS_IN_VECTORS } {
            if let Some([first, second]) = board.contenders::<T, VectorSet>() {
                let won = [
                    has_line_in_vectors(plan, first.cells, second.cells),
                    has_line_in_vectors(plan, second.cells, first.cells),
                ];
                return one_of_two(plan, board, won, [first.mark, second.mark]);
            }
        } else if let Some([first, second]) = board.contenders::<T, T>() {
            return between_two(plan, board, [first.cells, second.cells], [first.mark, second.mark]);
        }
        rarely(board.clone(), move |board| among_anyone::<T, S, B>(plan, board))
    }
    at_width!(plan: S, find(plan, board))
}

/// The index of the first complete line, or `Some(None)` if there is none. It gives up on a board without a look-up.
#[inline(always)]
pub fn first_line_by_lookup<S: Shape, B: Source>(plan: Plan<S>, board: &B) -> Option<Option<usize>> {
    if !(const { B::HAS_CONTENDERS } && holds!(plan: S => ranks_lines(plan))) {
        return None;
    }
    let [first, second] = board.contenders::<CellSet<1>, CellSet<1>>()?;
    let ranks = line_rank(first.cells.words()[0], plan) | line_rank(second.cells.words()[0], plan);
    Some((ranks != 0).then_some(ranks.leading_zeros() as usize))
}

/// Whether `line_rank` alone tells which lines count.
#[inline(always)]
const fn ranks_lines(plan: Plan<impl Shape>) -> bool {
    matches!(plan.choice().line_test, LineTest::Lookup { .. }) && !plan.geometry().flags.caro
}

/// `mark` can win.
#[inline(always)]
pub fn has_won<S: Shape, B: Source>(plan: Plan<S>, board: &B, mark: &B::Mark) -> bool {
    #[inline]
    fn find<T: Set, S: Shape, B: Source>(plan: Plan<S>, board: &B, mark: &B::Mark) -> bool {
        variant(plan, board).has_line(board.cells_of::<T>(mark))
    }
    at_width!(plan: S, find(plan, board, mark))
}

#[inline(always)]
fn between_two<T: Set, S: Shape, B: Source>(
    plan: Plan<S>,
    board: &B,
    [firsts, seconds]: [T; 2],
    [first, second]: [Option<B::Mark>; 2],
) -> Option<B::Mark> {
    if const { T::WORDS == 1 } && holds!(plan: S => ranks_lines(plan)) {
        // The player with the earlier line has the higher rank, and a player without a line has rank 0.
        let ranks = [line_rank(firsts.as_slice()[0], plan), line_rank(seconds.as_slice()[0], plan)];
        return select(ranks[1] > ranks[0], second, select(ranks[0] > 0, first, None));
    }
    let won = [firsts.has_line(plan), seconds.has_line(plan)];
    if holds!(plan: S => plan.geometry().flags.caro) && won != [false; 2] {
        return by_line_order(plan, board);
    }
    one_of_two(plan, board, won, [first, second])
}

#[inline(always)]
fn one_of_two<S: Shape, B: Source>(
    plan: Plan<S>,
    board: &B,
    [first_won, second_won]: [bool; 2],
    [first, second]: [Option<B::Mark>; 2],
) -> Option<B::Mark> {
    if first_won & second_won {
        return by_line_order(plan, board);
    }
    select(first_won, first, select(second_won, second, None))
}

#[inline(always)]
fn has_line_in_vectors<S: Shape>(plan: Plan<S>, mine: VectorSet, theirs: VectorSet) -> bool {
    mine.has_line(
        plan,
        #[inline(always)]
        |lines, along| {
            if holds!(plan: S => plan.geometry().flags.caro) {
                caro::unblocked(lines, theirs.flanks(along))
            } else {
                lines
            }
        },
    )
}

/// Splits the owned cells into those of the first player found and the rest, which are nearly always one player's.
#[inline(always)]
fn among_anyone<T: Set, S: Shape, B: Source>(plan: Plan<S>, board: &B) -> Option<B::Mark> {
    let owned: T = board.owned();
    let first = plan.cell_of_bit(owned.first()?);
    let firsts = owned & board.cells_like(first);
    let rest = owned - firsts;
    let (first_won, rest_won) = (firsts.has_line(plan), rest.has_line(plan));
    if holds!(plan: S => plan.geometry().flags.caro || plan.geometry().flags.renju) && (first_won || rest_won)
    {
        return by_line_order(plan, board);
    }
    // Under `exact`, a third player's mark at the end of a line hides that line from the test of the rest.
    if !rest_won && !holds!(plan: S => plan.geometry().flags.exact) {
        return owner_if(board, first_won, first);
    }
    let Some(bit) = rest.first() else { return owner_if(board, first_won, first) };
    let second = plan.cell_of_bit(bit);
    let is_mixed = !(rest - board.cells_like(second)).is_empty();
    if is_mixed || (first_won && rest_won) {
        return by_line_order(plan, board);
    }
    owner_if(board, first_won | rest_won, select(first_won, first, second))
}

#[inline(always)]
fn by_line_order<S: Shape, B: Source>(plan: Plan<S>, board: &B) -> Option<B::Mark> {
    board.mark(&board.at(first_line(plan, board.clone())?.1))
}
