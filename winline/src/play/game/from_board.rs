//! A game's state from a board of the user's, which may have come from anywhere.

use super::board_error::OTHER_RULES;
use super::same_rules::{has_no_other_rules, has_same_sides, is_upside_down};
use super::{BoardError, Game, order, set_up};
use crate::Side;
use crate::board::read::Source;
use crate::kernel::variant::Variant;
use crate::kernel::{Plan, Set, Shape, gravity};
use crate::play::state::State;
use crate::query::{Cells, pieces};

/// Comparing two lists of lines that are longer than this would take the compiler too many steps.
const MAX_COMPARED_AT_BUILD: usize = 300;

/// The cells of X and of O, in the layout of `rules`. The board has a plan of its own.
pub fn from_board<T: Set, R: Shape, S: Shape, B: Source>(
    rules: Plan<R>,
    (plan, board): (Plan<S>, &B),
    marks: [&B::Mark; 2],
) -> Result<[T; 2], BoardError> {
    let is_checked = const {
        if let (Some(plan), Some(rules)) = (Plan::<S>::KNOWN, Plan::<R>::KNOWN) {
            let is_quick = plan.list().count() == 0 || rules.list().cells.len() <= MAX_COMPARED_AT_BUILD;
            assert!(
                has_same_sides(plan.geometry(), rules.geometry()),
                "this board's sides are not those of the game's rules"
            );
            assert!(has_no_other_rules(plan, rules, is_quick), "{}", OTHER_RULES);
            is_quick
        } else {
            false
        }
    };
    if !has_same_sides(plan.geometry(), rules.geometry()) {
        return Err(BoardError::OtherSides);
    }
    if !is_checked && !has_no_other_rules(plan, rules, true) {
        return Err(BoardError::OtherRules);
    }
    board.check_lengths().map_err(BoardError::Length)?;
    let ([Some([x, vacant]), Some([o, _])], false) =
        (marks.map(|mark| pieces(plan, board, mark)), marks[0] == marks[1])
    else {
        return Err(BoardError::NotTwoPlayers);
    };
    let places = |set| Cells::<S>::new(set).map(|cell| plan.geometry().row_col(cell));
    if let Some((row, col)) = places(S::Set::from_slice(plan.board()) - (x | o | vacant)).next() {
        return Err(BoardError::OtherMark { row, col });
    }
    Ok([x, o].map(|set| {
        let mut turned = T::EMPTY;
        for (row, col) in places(set) {
            let row = if is_upside_down(plan.geometry(), rules.geometry()) {
                rules.geometry().rows() - 1 - row
            } else {
                row
            };
            turned.toggle(rules.bit(rules.geometry().cell_at(row, col)));
        }
        turned
    }))
}

/// Refuses a piece with nothing below it.
pub(super) fn check_support<T: Set>(plan: Plan<impl Shape>, occupied: T) -> Result<(), BoardError> {
    let Some(bit) = (occupied - gravity::supported(plan, occupied)).first() else { return Ok(()) };
    let (row, col) = plan.geometry().row_col(plan.cell_of_bit(bit));
    Err(if gravity::hangs_from_top(plan, occupied) {
        BoardError::UpsideDown { row, col }
    } else {
        BoardError::Floating { row, col }
    })
}

/// The state with X's pieces and O's, unless play cannot have led to it.
pub fn checked_state<T: State, S: Shape>(plan: Plan<S>, [x, o]: [T::Set; 2]) -> Result<T, BoardError> {
    check_support(plan, x | o)?;
    let by_counts = Side::by_counts(x.len(), o.len());
    let in_turn = by_counts
        .ok_or(BoardError::PieceCount { first: x.len(), second: o.len() })
        .and_then(|mover| checked_turn(plan, [x, o], mover));
    if in_turn.is_ok() || !plan.geometry().flags.renju || o.len() < x.len() {
        return in_turn;
    }
    // Black may have had to pass.
    let mut other_movers = [Side::X, Side::O].into_iter().filter(|&mover| Some(mover) != by_counts);
    other_movers.find_map(|mover| checked_turn(plan, [x, o], mover).ok()).map_or(in_turn, Ok)
}

/// The same with this side to move. No piece floats.
fn checked_turn<T: State, S: Shape>(
    plan: Plan<S>,
    [x, o]: [T::Set; 2],
    mover: Side,
) -> Result<T, BoardError> {
    let place = |bit| plan.geometry().row_col(plan.cell_of_bit(bit));
    let variant = Variant { plan, owned: x | o, black: x };
    let (in_lines, state) =
        ([x, o].map(|set| variant.cells_of_lines(set)), set_up::<T, S>(plan, [x, o, Set::EMPTY], mover));
    if in_lines.iter().all(|cells| !cells.is_empty()) {
        return Err(BoardError::TwoWinners);
    }
    let Some(state) = state.ok().filter(|state| !Game { plan, state }.has_late_win()) else {
        let (row, col) = (in_lines[0] | in_lines[1]).first().map_or((0, 0), place);
        return Err(BoardError::PlayAfterWin { row, col });
    };
    let game = Game { plan, state: &state };
    if holds!(plan: S => plan.geometry().flags.renju)
        && let Some((row, col)) = game.overline().map(place)
    {
        return Err(BoardError::Overline { row, col });
    }
    match order::has_order(game) {
        Some(true) => Ok(state),
        Some(false) => Err(BoardError::Unreachable),
        None => Err(BoardError::Undecided),
    }
}
