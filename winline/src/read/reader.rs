//! A user's board, with all that the keys say about it.

use core::marker::PhantomData;
use core::ops::Deref;

use winline_geometry::each;

use super::legend::Listed;
use super::{Among, ByBlank, ByPattern, ByTrait, FromFn, Legend, Private, Storage};
use crate::blank::Word;
use crate::kernel::{Plan, Shape};
use crate::lengths::Needs;

/// `P` points to a `Storage<N>`, and `L` is the [`Legend`] of its cells.
#[derive(Debug)]
pub struct Reader<'a, S, N, P, L> {
    pub(super) plan: Plan<'a, S>,
    pub(super) board: P,
    pub(super) legend: L,
    nesting: PhantomData<N>,
}

impl<S: Copy, N, P: Clone, L: Clone> Clone for Reader<'_, S, N, P, L> {
    #[inline(always)]
    fn clone(&self) -> Self {
        Self { board: self.board.clone(), legend: self.legend.clone(), ..*self }
    }
}

type Cell<N, P> = <<P as Deref>::Target as Storage<N>>::__Cell;

/// Stands in for a reference to a board that has no other owner, which is a closure.
#[derive(Clone, Debug)]
pub struct Owned<B>(B);

impl<B> Deref for Owned<B> {
    type Target = B;

    #[inline(always)]
    fn deref(&self) -> &B {
        &self.0
    }
}

/// Wraps a board. It fails to build if the board's type cannot have a constant shape `S`.
#[inline(always)]
pub fn read<'a, 'b, S: Shape, N, B: Storage<N> + ?Sized>(
    plan: Plan<'a, S>,
    board: &'b B,
) -> Reader<'a, S, N, &'b B, B::__Legend> {
    const {
        if let Some(plan) = Plan::<S>::KNOWN {
            Needs::of(plan.geometry(), plan.list()).insist_on(&B::__LENGTHS);
        }
    }
    Reader { plan, board, legend: B::__legend(board, Private(())), nesting: PhantomData }
}

/// `read` for a constant shape.
#[inline(always)]
pub fn read_as<S: Shape, N, B: Storage<N> + ?Sized>(board: &B) -> Reader<'static, S, N, &B, B::__Legend> {
    read(S::PLAN, board)
}

type Getter<'a, S, F> = Reader<'a, S, FromFn<()>, Owned<FromFn<F>>, ByTrait>;

/// The board that `get` reads from `game`.
#[inline(always)]
pub fn from_getter<'a, 'g, S: Shape, G: ?Sized, C>(
    plan: Plan<'a, S>,
    game: &'g G,
    get: impl Fn(&'g G, usize) -> C + Clone,
) -> Getter<'a, S, impl Fn(usize) -> C + Clone> {
    const {
        if let Some(plan) = Plan::<S>::KNOWN {
            Needs::of(plan.geometry(), plan.list()).insist_on(&crate::lengths::Lengths::FUNCTION);
        }
    }
    Reader { plan, board: Owned(FromFn(move |cell| get(game, cell))), legend: ByTrait, nesting: PhantomData }
}

/// What the keys add.
impl<'a, S: Shape, N, P: Deref<Target: Storage<N>>, L> Reader<'a, S, N, P, L> {
    #[inline(always)]
    pub fn empty<F: Fn(&Cell<N, P>) -> bool>(
        self,
        is_vacant: F,
        only: Option<Cell<N, P>>,
    ) -> Reader<'a, S, N, P, ByPattern<F, Cell<N, P>>> {
        Reader {
            plan: self.plan,
            board: self.board,
            legend: ByPattern { is_vacant, only },
            nesting: PhantomData,
        }
    }

    #[inline(always)]
    #[track_caller]
    pub fn players<const COUNT: usize>(
        self,
        players: [L::Mark; COUNT],
    ) -> Reader<'a, S, N, P, Among<L, Listed<L::Mark, COUNT>, COUNT>>
    where
        L: Legend<Cell<N, P>>,
    {
        // The macros refuse this wherever they can see it. A hand-written `is_vacant_mark` runs only now.
        each!(index in 0, COUNT => { crate::panics::check_player(self.legend.can_win(&players[index]), index) });
        Reader {
            plan: self.plan,
            board: self.board,
            legend: Among { legend: self.legend, players: Listed(players) },
            nesting: PhantomData,
        }
    }

    #[inline(always)]
    pub(crate) fn with_legend<K>(self, legend: K) -> Reader<'a, S, N, P, K> {
        Reader { plan: self.plan, board: self.board, legend, nesting: PhantomData }
    }
}

impl<'a, S: Shape, N, P, F, W: Word> Reader<'a, S, N, P, ByPattern<F, W>> {
    /// Lets `char`s and integers be read as words. Any other cell gets the method of this name in `Otherwise`.
    #[inline(always)]
    pub fn in_words(self) -> Reader<'a, S, N, P, ByBlank<ByPattern<F, W>>> {
        Reader { plan: self.plan, board: self.board, legend: ByBlank(self.legend), nesting: PhantomData }
    }
}
