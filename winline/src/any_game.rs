//! The two kinds of game that the solver and the opponent take.

use crate::kernel::{Plan, Shape};
use crate::search::Snapshot;
use crate::{Grid, GridGame, Outcome, Position, Rules, Side};

/// The parameter of a [`Solver`](crate::Solver) or an [`Opponent`](crate::Opponent): a [`Rules`](trait@Rules) type, or [`Grid`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is no rule set",
    label = "name a type with `#[derive(winline::Rules)]`, such as `winline::games::TicTacToe`, or `winline::Grid`",
    note = "a struct with `#[derive(WinCheck)]` is a board; `Position::<YourRules>::from_board(&board, &first, &second)` makes a position of it"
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
pub trait AnyGame<R> {
    /// Its type cannot be named outside the crate, which seals the trait.
    #[doc(hidden)]
    fn __snapshot(&self) -> Snapshot<'_>;
}

impl<R: Rules> AnyGame<R> for Position<R> {
    fn __snapshot(&self) -> Snapshot<'_> {
        snapshot(R::__Shape::PLAN, &|cell| self.get(cell), self.side_to_move(), self.outcome())
    }
}

impl AnyGame<Grid> for GridGame {
    fn __snapshot(&self) -> Snapshot<'_> {
        snapshot(self.grid().plan(), &|cell| self.get(cell), self.side_to_move(), self.outcome())
    }
}

fn snapshot<'a>(
    plan: Plan<'a, impl Shape>,
    get: &dyn Fn(usize) -> Option<Side>,
    mover: Side,
    outcome: Outcome<Side>,
) -> Snapshot<'a> {
    let geometry = plan.geometry();
    Snapshot { geometry, list: plan.list(), owners: (0..geometry.cells).map(get).collect(), mover, outcome }
}
