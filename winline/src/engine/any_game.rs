//! The two kinds of game that the solver and the opponent take.

use alloc::vec::Vec;

use crate::board::read::Source;
use crate::engine::search::Snapshot;
use crate::kernel::{Plan, Shape};
use crate::query;
use crate::{Grid, GridGame, Position, Rules, Side};

/// The parameter of a [`Solver`](crate::Solver) or an [`Opponent`](crate::Opponent): a [`Rules`](trait@Rules) type, or [`Grid`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is no rule set",
    label = "name a type with `#[derive(winline::Rules)]`, such as `winline::games::TicTacToe`, or `winline::Grid`",
    note = "a struct with `#[derive(WinCheck)]` is a board; `board.turn_of(&player)?` makes a game of it, for a plain `Solver` or `Opponent`"
)]
pub trait AnyRules: Sized {
    /// [`Position`] for a rule set, and [`GridGame`] for a grid.
    type Game: AnyGame<Self>;
}

#[diagnostic::do_not_recommend]
impl<R: Rules> AnyRules for R {
    type Game = Position<R>;
}

impl AnyRules for Grid {
    type Game = GridGame;
}

/// A game under the rules `R`: a [`Position`] or a [`GridGame`]. Other types cannot implement it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is no game for this solver or opponent",
    label = "give a `Position` of its rule set, or a `GridGame`",
    note = "a struct with `#[derive(WinCheck)]` is a board; `board.turn_of(&player)?` makes a `GridGame` of it"
)]
pub trait AnyGame<R> {
    /// Its type cannot be named outside the crate, which seals the trait.
    #[doc(hidden)]
    fn __snapshot(&self) -> Snapshot<'_>;
}

impl<R: Rules> AnyGame<R> for Position<R> {
    fn __snapshot(&self) -> Snapshot<'_> {
        snapshot(R::__Shape::PLAN, &self.game(), self.side_to_move())
    }
}

impl AnyGame<Grid> for GridGame {
    fn __snapshot(&self) -> Snapshot<'_> {
        snapshot(self.grid().plan(), &self.source(), self.side_to_move())
    }
}

fn snapshot<'a, S: Shape>(plan: Plan<'a, S>, game: &impl Source<Mark = Side>, mover: Side) -> Snapshot<'a> {
    let (geometry, mut walls) = (plan.geometry(), Vec::new());
    let mut owners = Vec::with_capacity(geometry.cells);
    game.any_cell(|cell| {
        walls.extend((!game.is_owned(cell) && !game.is_vacant(cell)).then_some(owners.len()));
        owners.push(game.mark(cell));
        false
    });
    Snapshot { geometry, list: plan.list(), owners, walls, mover, outcome: query::outcome(plan, game) }
}
