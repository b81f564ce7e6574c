//! `winner` and `outcome` on a macro's shape, which may have a chain to run instead.

use winline_geometry::{Chain, Strategy};

use super::{IsMark, Source, outcome_given, winner};
use crate::Outcome;
use crate::kernel::Constant;

pub trait Chained: Constant {
    const CHAIN: Chain;

    /// The winner. It is emitted wherever `CHAIN` lets it run.
    fn chain<B: Source>(_board: B) -> Option<B::Mark> {
        unreachable!("this shape has no chain")
    }

    #[inline(always)]
    fn winner<B: Source>(self, board: B) -> Option<B::Mark> {
        const {
            if let (Some(Strategy::Chain), Some(message)) = (B::STRATEGY, Self::CHAIN.refusal()) {
                panic!("{}", message.as_str());
            }
        }
        if const { Self::CHAIN.runs(B::STRATEGY, B::FEW_PLAYERS > 0 && B::IS_BLOCK) } {
            Self::chain(board)
        } else {
            winner(self, board)
        }
    }

    #[inline(always)]
    fn outcome<B: Source>(self, board: B) -> Outcome<B::Mark> {
        outcome_given(self, board, self.winner(board))
    }
}

/// The mark of the pivot that a chain has chosen, if any, without a branch.
#[inline(always)]
pub fn mark_of<B: Source>(board: B, winner: Option<B::Pivot>) -> Option<B::Mark> {
    board.mark_if(winner.is_some(), &winner.unwrap_or(board.pivot(0)))
}

/// What a `#[winner]` function may return.
#[diagnostic::on_unimplemented(
    message = "a `#[winner]` function cannot return `{Self}`",
    label = "return `Option<Mark>` or `Outcome<Mark>`"
)]
pub trait Answer {
    type Mark;

    fn of<S: Chained, B: Source<Mark = Found>, Found: IsMark<Self::Mark>>(board: B) -> Self;
}

#[diagnostic::do_not_recommend]
impl<M> Answer for Option<M> {
    type Mark = M;

    #[inline(always)]
    fn of<S: Chained, B: Source<Mark = Found>, Found: IsMark<M>>(board: B) -> Self {
        S::VALUE.winner(Found::same(board))
    }
}

#[diagnostic::do_not_recommend]
impl<M> Answer for Outcome<M> {
    type Mark = M;

    #[inline(always)]
    fn of<S: Chained, B: Source<Mark = Found>, Found: IsMark<M>>(board: B) -> Self {
        S::VALUE.outcome(Found::same(board))
    }
}
