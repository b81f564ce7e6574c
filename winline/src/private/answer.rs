//! Holds the mark that the user named against the one that the board has, so that a mistake is told in plain words.

use crate::Outcome;
use crate::board::read::Source;
use crate::kernel::Shape;
use crate::query;

/// Holds only if both types are one.
#[diagnostic::on_unimplemented(
    message = "the marks on this board are `{Self}`, not `{Named}`",
    label = "write `{Self}` as the mark"
)]
pub trait IsMark<Named> {
    type Same<B: Source<Mark = Self>>: Source<Mark = Named>;

    fn same<B: Source<Mark = Self>>(board: B) -> Self::Same<B>;
}

impl<M> IsMark<M> for M {
    type Same<B: Source<Mark = M>> = B;

    #[inline(always)]
    fn same<B: Source<Mark = M>>(board: B) -> B {
        board
    }
}

#[inline(always)]
pub fn with_mark<Named, B: Source<Mark = Found>, Found: IsMark<Named>>(board: B) -> Found::Same<B> {
    Found::same(board)
}

/// What a `#[winner]` function may return.
#[diagnostic::on_unimplemented(
    message = "a `#[winner]` function cannot return `{Self}`",
    label = "return `Option<Mark>` or `Outcome<Mark>`"
)]
pub trait Answer {
    type Mark;

    #[track_caller]
    fn of<S: Shape, B: Source<Mark = Found>, Found: IsMark<Self::Mark>>(board: B) -> Self;
}

macro_rules! answers {
    ($($answer:ident: $query:ident),*) => {$(
        #[diagnostic::do_not_recommend]
        impl<M> Answer for $answer<M> {
            type Mark = M;

            #[inline(always)]
            fn of<S: Shape, B: Source<Mark = Found>, Found: IsMark<M>>(board: B) -> Self {
                query::$query(S::PLAN, Found::same(board).checked())
            }
        }
    )*};
}

answers!(Option: winner, Outcome: outcome);
