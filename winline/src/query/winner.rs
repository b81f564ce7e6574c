//! Who has won. The usual cases take no branch that depends on the board.

use core::borrow::Borrow;
use core::hint::select_unpredictable as select;

use winline_geometry::LineTest;

use super::lines::first_line;
use super::{Contender, Source};
use crate::Outcome;
use crate::kernel::{Plan, Set, Shape, VectorSet, line_rank, pair};
use crate::variant::caro;

#[inline(always)]
pub fn winner<S: Shape, B: Source>(plan: Plan<S>, board: &B) -> Option<B::Mark> {
    #[cfg_attr(debug_assertions, inline)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn find<T: Set, S: Shape, B: Source>(plan: Plan<S>, board: &B) -> Option<B::Mark> {
        if const { B::HAS_CONTENDERS } {
            match board.contenders::<T>() {
                Some(contenders) => among_contenders(plan, board, contenders),
                None => among_anyone_rarely::<T, S, B>(plan, board.clone()),
            }
        } else {
            among_anyone::<T, S, B>(plan, board)
        }
    }
    if const { S::CHAIN.runs(B::PLAYERS > 0) } {
        at_width!(plan: S, by_chain(plan, board))
    } else {
        at_width!(plan: S, find(plan, board))
    }
}

#[cfg_attr(debug_assertions, inline)]
#[cfg_attr(not(debug_assertions), inline(always))]
fn by_chain<T: Set, S: Shape, B: Source>(plan: Plan<S>, board: &B) -> Option<B::Mark> {
    let winner = if const { B::HAS_CONTENDERS && !Plan::<S>::TESTS_IN_VECTORS } {
        // A derived `==` has branches, and a test of a bit has none.
        let Some([first, second]) = board.contenders::<T>() else {
            return among_anyone_rarely::<T, S, B>(plan, board.clone());
        };
        S::chain(
            None,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |cell, other| {
                let owners = select(first.bits.has(plan.bit(cell)), first.bits, second.bits);
                owners.has(plan.bit(cell)) & owners.has(plan.bit(other))
            },
            #[inline(always)]
            |has_line, cell, won| select(has_line, board.owner_if(has_line, cell), won),
        )
    } else {
        let cell = S::chain(
            None,
            #[inline(always)]
            |cell, other| board.has_same_owner(cell, other),
            #[inline(always)]
            |has_line, cell, won| {
                // Without an optimiser, `select` is a call, and costs more than the branch that it saves.
                if cfg!(unoptimised) && !has_line {
                    return won;
                }
                select(has_line & board.is_owned(cell), Some(cell), won)
            },
        );
        board.owner_if(cell.is_some(), cell.unwrap_or(0))
    };
    if holds!(plan: S => plan.geometry().caro) && winner.is_some() {
        return by_line_order::<S, B>(plan, board);
    }
    winner
}

#[inline(always)]
pub fn outcome<S: Shape, B: Source>(plan: Plan<S>, board: &B) -> Outcome<B::Mark> {
    #[inline(always)]
    fn is_full<T: Set, S, B: Source>(_: Plan<S>, board: &B) -> bool {
        board.vacant::<T>().is_empty()
    }
    let unwon = select(at_width!(plan: S, is_full(plan, board)), Outcome::Draw, Outcome::InProgress);
    winner(plan, board).map_or(unwon, Outcome::Win)
}

#[inline(always)]
fn among_contenders<T: Set, S: Shape, B: Source>(
    plan: Plan<S>,
    board: &B,
    [first, second]: [Contender<T, B::Mark>; 2],
) -> Option<B::Mark> {
    let words = [first.bits.as_slice()[0], second.bits.as_slice()[0]];
    let [first_won, second_won] = if const { T::WORDS == 1 }
        && holds!(plan: S => matches!(plan.choice().line_test, LineTest::Lookup { .. }) && !plan.geometry().caro)
    {
        // A look-up tells whose line comes first, so two winners need no second look.
        let ranks = [line_rank(words[0], plan), line_rank(words[1], plan)];
        // The two forms give the same answer. Each is the one that compiles without a slow branch for its kind of board.
        return if const { B::IS_LISTED } {
            select(ranks[0] | ranks[1] != 0, select(ranks[1] > ranks[0], second.mark, first.mark), None)
        } else {
            select(ranks[1] > ranks[0], second.mark, select(ranks[0] > 0, first.mark, None))
        };
    } else if const { T::WORDS == 1 && pair::is_quick::<S>() }
        && holds!(plan: S => plan.choice().tests_in_pairs)
    {
        pair::has_lines(words, plan)
    } else if const { Plan::<S>::TESTS_IN_VECTORS } {
        [
            has_line_in_vectors(plan, first.vectors, second.vectors),
            has_line_in_vectors(plan, second.vectors, first.vectors),
        ]
    } else {
        let won = [first.bits.has_line(plan), second.bits.has_line(plan)];
        if holds!(plan: S => plan.geometry().caro) && won != [false; 2] {
            return by_line_order::<S, B>(plan, board.clone());
        }
        won
    };
    if both(first_won, second_won) {
        return by_line_order::<S, B>(plan, board.clone());
    }
    select(first_won, first.mark, select(second_won, second.mark, None))
}

/// `first & second`. Written so, it would compile to two branches, and a fresh board would mispredict the first.
#[inline(always)]
fn both(first: bool, second: bool) -> bool {
    let bits = first as u32 | (second as u32) << 1;
    bits & bits.wrapping_sub(1) != 0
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
        return by_line_order::<S, B>(plan, board);
    }
    // Under `exact`, a third player's mark at the end of a line hides that line from the test of the rest.
    if !rest_won && !holds!(plan: S => plan.geometry().exact) {
        return board.owner_if(first_won, first);
    }
    let Some(bit) = rest.first() else { return board.owner_if(first_won, first) };
    let second = plan.cell_of_bit(bit);
    let is_mixed = !(rest - board.cells_like(second)).is_empty();
    if is_mixed || both(first_won, rest_won) {
        return by_line_order::<S, B>(plan, board);
    }
    board.owner_if(first_won | rest_won, select(first_won, first, second))
}

/// The rare paths take a copy of the source, so that the usual ones can keep theirs in registers.
#[inline(never)]
fn among_anyone_rarely<T: Set, S: Shape, B: Source>(plan: Plan<S>, board: B) -> Option<B::Mark> {
    among_anyone::<T, S, B>(plan, &board)
}

#[cold]
#[inline(never)]
fn by_line_order<S: Shape, B: Source>(plan: Plan<S>, board: impl Borrow<B>) -> Option<B::Mark> {
    let board = board.borrow();
    board.owner_if(true, first_line(plan, board)?.1)
}
