//! A game's state from a board of the user's, which may have come from anywhere.

use super::board_error::OTHER_RULES;
use super::same_rules::{has_no_other_rules, has_same_sides};
use super::{BoardError, Game, order, state_of};
use crate::Side;
use crate::kernel::{Plan, Set, Shape, gravity};
use crate::query::{Cells, pieces};
use crate::read::Source;
use crate::state::State;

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
        places(set).for_each(|(row, col)| turned.toggle(rules.bit(rules.geometry().cell_at(row, col))));
        turned
    }))
}

/// The state with X's pieces and O's, unless play cannot have led to it.
pub fn checked_state<T: State, S: Shape>(plan: Plan<S>, [x, o]: [T::Set; 2]) -> Result<T, BoardError> {
    let place = |bit| plan.geometry().row_col(plan.cell_of_bit(bit));
    if let Some((row, col)) = ((x | o) - gravity::supported(plan, x | o)).first().map(place) {
        let hangs = gravity::hangs_from_top(plan, x | o);
        return Err(if hangs {
            BoardError::UpsideDown { row, col }
        } else {
            BoardError::Floating { row, col }
        });
    }
    let Some(mover) = Side::by_counts(x.len(), o.len()) else {
        return Err(BoardError::PieceCount { first: x.len(), second: o.len() });
    };
    let state: T = state_of(plan, [x, o], mover);
    let game = Game { plan, state: &state };
    let [last_movers, movers] = state.sets().map(|set| game.variant().cells_of_lines(set));
    if let Some((row, col)) = (last_movers | movers).first().map(place) {
        if !last_movers.is_empty() && !movers.is_empty() {
            return Err(BoardError::TwoWinners);
        } else if !movers.is_empty() || game.has_late_win() {
            return Err(BoardError::PlayAfterWin { row, col });
        }
    }
    if holds!(plan: S => plan.geometry().renju)
        && let Some((row, col)) = game.overline().map(place)
    {
        return Err(BoardError::Overline { row, col });
    }
    if holds!(plan: S => plan.geometry().gravity) && order::is_unreachable(game) {
        return Err(BoardError::Unreachable);
    }
    Ok(state)
}

#[cfg(feature = "alloc")]
impl<S: Shape, T: State> Game<'_, S, &mut T> {
    /// Takes the [`checked_state`] with these pieces.
    pub fn set_up(&mut self, sides: [T::Set; 2]) -> Result<(), BoardError> {
        checked_state(self.plan, sides).map(|state| *self.state = state)
    }
}
