//! A user's own board as a set-up, with a named player to move.

use super::from_board::check_support;
use super::{BoardError, set_up};
use crate::Side;
use crate::board::read::Source;
use crate::kernel::{Plan, Set, Shape};
use crate::play::state::State;

/// A board's cells, as [`state_for_turn`] needs them.
pub struct TurnCells<T> {
    /// Those of the player to move.
    pub mine: T,
    pub theirs: T,
    pub walls: T,
    /// Under `renju`, those of Black.
    pub black: T,
}

impl<T: Set> TurnCells<T> {
    pub fn read<S: Shape, B: Source>(plan: Plan<S>, board: &B, mark: &B::Mark) -> Result<Self, BoardError> {
        fn sets<W: Set, S: Shape, B: Source>(plan: Plan<S>, board: &B, mark: &B::Mark) -> [S::Set; 5] {
            let (owned, mine) = (board.owned::<W>(), board.cells_of::<W>(mark));
            let theirs = (owned - mine)
                .first()
                .map_or(W::EMPTY, |bit| owned & board.cells_like(plan.cell_of_bit(bit)));
            let walls = W::from_slice(plan.board()) - owned - board.vacant();
            [mine, theirs, walls, board.black(), owned - mine - theirs].map(Set::resized)
        }
        board.check_lengths().map_err(BoardError::Length)?;
        if !board.can_win(mark) {
            return Err(BoardError::NotTwoPlayers);
        }
        let [mine, theirs, walls, black, third] = at_width!(plan: S, sets(plan, board, mark));
        if let Some((row, col)) = third.first().map(|bit| plan.geometry().row_col(plan.cell_of_bit(bit))) {
            return Err(BoardError::OtherMark { row, col });
        }
        // A `Grid` has no `stride`, so its bits are the cells' numbers.
        let unpadded = |set: S::Set| {
            let mut cells = T::EMPTY;
            set.into_iter().for_each(|bit| cells.toggle(plan.cell_of_bit(bit)));
            cells
        };
        Ok(Self {
            mine: unpadded(mine),
            theirs: unpadded(theirs),
            walls: unpadded(walls),
            black: unpadded(black),
        })
    }
}

/// The state in which the owner of `turn.mine` is to move, unless that player has won already.
pub fn state_for_turn<T: State, W: Set>(
    plan: Plan<impl Shape>,
    turn: &TurnCells<W>,
) -> Result<T, BoardError> {
    let [mine, theirs, walls, black] =
        [&turn.mine, &turn.theirs, &turn.walls, &turn.black].map(|set| T::Set::from_slice(set.as_slice()));
    if let Some(bit) = walls.first().filter(|_| plan.geometry().flags.gravity) {
        let (row, col) = plan.geometry().row_col(plan.cell_of_bit(bit));
        return Err(BoardError::WallUnderGravity { row, col });
    }
    check_support(plan, mine | theirs)?;
    // Only a board that knows its colours can be under `renju`.
    let is_x = if plan.geometry().flags.renju { mine == black } else { mine.len() >= theirs.len() };
    let (sets, mover) =
        if is_x { ([mine, theirs, walls], Side::X) } else { ([theirs, mine, walls], Side::O) };
    set_up(plan, sets, mover)
        .or_else(|_| set_up(plan, sets, mover.other()))
        .map_err(|_| BoardError::TwoWinners)
}
