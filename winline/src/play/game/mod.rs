//! The rules of play, written once for `Position` and `GridGame`: which moves are legal, and how a game ends.
//!
//! | File | Job |
//! |---|---|
//! | `play`, `moves`, `fouls` | making a move; listing them; what `renju` adds |
//! | `set_up`, `from_board`, `turn` | a state from sets, from a board that play must reach, and from any board |
//! | `order`, `same_rules` | what `from_board` checks |
//! | `text`, `notation`, `move_list` | boards and moves as text |
//! | `source`, `landing` | a state as a board for the queries; where a piece lands on any board |
//! | `error`, `board_error`, `counted` | the types that are returned |

mod board_error;
mod counted;
mod error;
mod fouls;
mod from_board;
mod landing;
mod move_list;
mod moves;
mod notation;
mod order;
mod play;
mod same_rules;
mod set_up;
mod source;
mod text;
#[cfg(feature = "alloc")]
mod turn;

use core::ops::Deref;

pub use board_error::BoardError;
pub use error::{MoveError, ParsePositionError, SetupError};
pub use from_board::{checked_state, from_board};
pub use landing::landing_cell;
pub use move_list::{ParseMovesError, read_record};
pub use notation::MoveName;
pub use set_up::set_up;
pub use text::parse_state;
#[cfg(feature = "alloc")]
pub use turn::{TurnCells, state_for_turn};

use crate::base::panics::check_cell;
use crate::kernel::variant::Variant;
use crate::kernel::{Plan, Set, Shape, gravity};
use crate::play::state::State;
use crate::{Outcome, Side};

/// A [`State`] under the rules of a plan. `P` is a reference to the state, which is mutable if moves are to be made.
#[derive(Clone, Copy)]
pub struct Game<'a, S, P> {
    pub plan: Plan<'a, S>,
    pub state: P,
}

impl<'a, S: Shape, T: State, P: Deref<Target = T>> Game<'a, S, P> {
    /// Another state under the same rules.
    #[inline(always)]
    pub fn with_state<Q>(&self, state: Q) -> Game<'a, S, Q> {
        Game { plan: self.plan, state }
    }

    #[inline(always)]
    #[track_caller]
    pub fn get(&self, cell: usize) -> Option<Side> {
        check_cell(self.plan.geometry(), cell);
        let (bit, mover) = (self.plan.bit(cell), self.state.mover());
        let side = if self.state.is_last_movers(bit) { mover.other() } else { mover };
        self.state.is_occupied(bit).then_some(side)
    }

    #[inline(always)]
    pub fn winner(&self) -> Option<Side> {
        self.state.has_line().then(|| self.winner_by_line_of(self.state.mover().other()))
    }

    #[inline(always)]
    pub fn outcome(&self) -> Outcome<Side> {
        self.outcome_given(self.state.has_line())
    }

    /// Who wins when this side has a line.
    #[inline(always)]
    pub fn winner_by_line_of(&self, side: Side) -> Side {
        let plan = self.plan;
        if holds!(plan: S => plan.geometry().flags.misere) { side.other() } else { side }
    }

    #[inline(always)]
    fn outcome_given(&self, has_line: bool) -> Outcome<Side> {
        if has_line {
            Outcome::Win(self.winner_by_line_of(self.state.mover().other()))
        } else if self.state.is_full(self.plan) {
            Outcome::Draw
        } else {
            Outcome::InProgress
        }
    }

    #[inline(always)]
    pub fn vacant(&self) -> T::Set {
        gravity::vacant(self.plan, self.state.occupied()) - self.state.walls()
    }

    /// The vacant cells that gravity allows.
    #[inline(always)]
    pub fn playable(&self) -> T::Set {
        gravity::playable(self.plan, self.state.occupied()) - self.state.walls()
    }

    #[inline(always)]
    pub fn variant(&self) -> Variant<'a, S, T::Set> {
        let plan = self.plan;
        let black = if holds!(plan: S => plan.geometry().flags.renju) {
            self.state.of_side(Side::X)
        } else {
            Set::EMPTY
        };
        Variant { plan, owned: self.state.occupied(), black }
    }
}
