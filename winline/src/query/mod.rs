//! Each query, written once over a [`Shape`]'s kernels and a [`Source`] of cells.

mod lines;
mod source;
mod winner;

pub use lines::{has_won, open_lines, threats, winner_through, winning_lines};
pub use source::Source;
pub use winner::{outcome, winner};

use crate::Outcome;
use crate::kernel::{Shape, Tag};

/// What a `#[winner]` function may return.
#[diagnostic::on_unimplemented(
    message = "a `#[winner]` function cannot return `{Self}`",
    label = "return `Option<Mark>` or `Outcome<Mark>`"
)]
pub trait Answer {
    type Mark;
    fn of<S: Shape, B: Source<Mark = Self::Mark>>(board: B) -> Self;
}

#[diagnostic::do_not_recommend]
impl<M> Answer for Option<M> {
    type Mark = M;

    #[inline(always)]
    fn of<S: Shape, B: Source<Mark = M>>(board: B) -> Self {
        winner(Tag::<S>::NEW, board)
    }
}

#[diagnostic::do_not_recommend]
impl<M> Answer for Outcome<M> {
    type Mark = M;

    #[inline(always)]
    fn of<S: Shape, B: Source<Mark = M>>(board: B) -> Self {
        outcome(Tag::<S>::NEW, board)
    }
}
