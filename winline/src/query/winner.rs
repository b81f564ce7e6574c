//! Who has won: the owner of the first complete line.

use core::hint::select_unpredictable as select;

use winline_geometry::{LineTest, Strategy};

use super::lines::first_line;
use super::{Contender, Source};
use crate::Outcome;
use crate::kernel::{Plan, Set, Shape, VectorSet, line_rank};
use crate::variant::caro;

#[inline(always)]
pub fn winner<S: Shape, B: Source>(plan: Plan<S>, board: &B) -> Option<B::Mark> {
    if holds!(plan: S => runs_chain::<S, B>(plan)) {
        board.winner_by_chain()
    } else {
        at_width!(plan: S, by_packing(plan, board))
    }
}

#[inline(always)]
pub fn outcome<S: Shape, B: Source>(plan: Plan<S>, board: &B) -> Outcome<B::Mark> {
    #[inline(always)]
    fn is_full<T: Set, S, B: Source>(_: Plan<S>, board: &B) -> bool {
        board.vacant::<T>().is_empty()
    }
    if holds!(plan: S => runs_chain::<S, B>(plan)) {
        match board.winner_by_chain() {
            Some(mark) => Outcome::Win(mark),
            None if board.is_full_by_chain() => Outcome::Draw,
            None => Outcome::InProgress,
        }
    } else {
        let unwon = select(at_width!(plan: S, is_full(plan, board)), Outcome::Draw, Outcome::InProgress);
        at_width!(plan: S, by_packing(plan, board)).map_or(unwon, Outcome::Win)
    }
}

#[inline(always)]
const fn runs_chain<S: Shape, B: Source>(plan: Plan<S>) -> bool {
    matches!(Strategy::of(plan.geometry(), S::HAS_CHAIN, S::STRATEGY, B::PACKING), Strategy::Chain)
}

#[cfg_attr(debug_assertions, inline)]
#[cfg_attr(not(debug_assertions), inline(always))]
fn by_packing<T: Set, S: Shape, B: Source>(plan: Plan<S>, board: &B) -> Option<B::Mark> {
    if const { !B::HAS_CONTENDERS } {
        return among_anyone::<T, S, B>(plan, board);
    }
    match board.contenders::<T>() {
        Some(contenders) => between_two(plan, board, contenders),
        None => among_anyone_rarely::<T, S, B>(plan, board.clone()),
    }
}

#[inline(always)]
fn between_two<T: Set, S: Shape, B: Source>(
    plan: Plan<S>,
    board: &B,
    [first, second]: [Contender<T, B::Mark>; 2],
) -> Option<B::Mark> {
    if const { T::WORDS == 1 }
        && holds!(plan: S => matches!(plan.choice().line_test, LineTest::Lookup { .. }) && !plan.geometry().caro)
    {
        // The player with the earlier line has the higher rank, and a player without a line has rank 0.
        let ranks = [line_rank(first.bits.as_slice()[0], plan), line_rank(second.bits.as_slice()[0], plan)];
        return select(ranks[1] > ranks[0], second.mark, select(ranks[0] > 0, first.mark, None));
    }
    let [first_won, second_won] = if const { Plan::<S>::TESTS_IN_VECTORS } {
        [
            has_line_in_vectors(plan, first.vectors, second.vectors),
            has_line_in_vectors(plan, second.vectors, first.vectors),
        ]
    } else {
        let won = [first.bits.has_line(plan), second.bits.has_line(plan)];
        if holds!(plan: S => plan.geometry().caro) && won != [false; 2] {
            return by_line_order(plan, board.clone());
        }
        won
    };
    if first_won & second_won {
        return by_line_order(plan, board.clone());
    }
    select(first_won, first.mark, select(second_won, second.mark, None))
}

#[inline(always)]
fn has_line_in_vectors<S: Shape>(plan: Plan<S>, mine: VectorSet, theirs: VectorSet) -> bool {
    mine.has_line(
        plan,
        #[inline(always)]
        |lines, along| {
            if holds!(plan: S => plan.geometry().caro) {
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
    if holds!(plan: S => plan.geometry().caro) && (first_won || rest_won) {
        return by_line_order(plan, board.clone());
    }
    // Under `exact`, a third player's mark at the end of a line hides that line from the test of the rest.
    if !rest_won && !holds!(plan: S => plan.geometry().exact) {
        return board.owner_if(first_won, first);
    }
    let Some(bit) = rest.first() else { return board.owner_if(first_won, first) };
    let second = plan.cell_of_bit(bit);
    let is_mixed = !(rest - board.cells_like(second)).is_empty();
    if is_mixed || (first_won && rest_won) {
        return by_line_order(plan, board.clone());
    }
    board.owner_if(first_won | rest_won, select(first_won, first, second))
}

/// The rare paths take a copy of the source, so that the usual ones can keep theirs in registers.
#[inline(never)]
fn among_anyone_rarely<T: Set, S: Shape, B: Source>(plan: Plan<S>, board: B) -> Option<B::Mark> {
    among_anyone::<T, S, B>(plan, &board)
}

/// The general way, which lists the complete lines of every player.
#[cold]
#[inline(never)]
pub fn by_line_order<S: Shape, B: Source>(plan: Plan<S>, board: B) -> Option<B::Mark> {
    board.owner_if(true, first_line(plan, &board)?.1)
}
