//! A rule set and a board together, which answer the [`WinCheck`] queries.

use core::fmt;
use core::marker::PhantomData;

use super::Rules;
use crate::board::read::{ByTrait, FromFn, Legend, Source, from_fn, read};
use crate::kernel::{Plan, Shape};
use crate::query::{Cells, Lines};
use crate::{Board, WinCheck};

/// A borrowed board under the rules `R`, which answers the [`WinCheck`](trait@WinCheck) queries.
///
/// [`Rules::on`] makes one.
pub struct BoardView<'a, R, B: ?Sized> {
    board: &'a B,
    rules: PhantomData<fn() -> R>,
}

/// A function of cell numbers under the rules `R`, which answers the [`WinCheck`](trait@WinCheck) queries.
///
/// [`Rules::on_fn`] makes one.
pub struct FnView<R, F> {
    cell: FromFn<F>,
    rules: PhantomData<fn() -> R>,
}

impl<'a, R, B: ?Sized> BoardView<'a, R, B> {
    #[inline(always)]
    pub(super) fn new(board: &'a B) -> Self {
        Self { board, rules: PhantomData }
    }
}

impl<R, F> FnView<R, F> {
    #[inline(always)]
    pub(super) fn new(cell: F) -> Self {
        Self { cell: FromFn(cell), rules: PhantomData }
    }
}

macro_rules! view {
    ([$($generics:tt)*] $(where [$($bound:tt)*])? for $view:ty, $mark:ty, |$self:ident| $source:expr) => {
        #[expect(refining_impl_trait, reason = "the trait's iterators would capture the view's borrow of the board")]
        impl<R: Rules, $($generics)*> WinCheck for $view $(where $($bound)*)? {
            type Mark = $mark;
            const CELLS: usize = R::CELLS;
            const LINES: &'static [&'static [usize]] = R::LINES;

            #[inline(always)]
            fn __plan() -> Plan<'static, impl Shape> {
                R::__Shape::PLAN
            }

            #[inline(always)]
            fn __source(&$self) -> impl Source<Mark = $mark> {
                $source
            }

            queries!(
                run_queries(without docs, |$self| R::__Shape::PLAN, $source),
                Mark = $mark, Line = &'static [usize], Lines = Lines<'static, R::__Shape>, Cells = Cells<R::__Shape>
            );
        }
    };
}

view!([B: Board + ?Sized] for BoardView<'_, R, B>, B::Mark, |self| read::<_, ByTrait, B>(R::__Shape::PLAN, self.board));
view!([C, F: Fn(usize) -> C] where [ByTrait: Legend<C>] for FnView<R, F>, <ByTrait as Legend<C>>::Mark, |self| from_fn(R::__Shape::PLAN, &self.cell.0));

impl<R, B: ?Sized> Copy for BoardView<'_, R, B> {}

impl<R, B: ?Sized> Clone for BoardView<'_, R, B> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R, B: fmt::Debug + ?Sized> fmt::Debug for BoardView<'_, R, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("BoardView").field(&self.board).finish()
    }
}

impl<R, F: Copy> Copy for FnView<R, F> {}

impl<R, F: Clone> Clone for FnView<R, F> {
    fn clone(&self) -> Self {
        Self::new(self.cell.0.clone())
    }
}

impl<R, F> fmt::Debug for FnView<R, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("FnView").finish_non_exhaustive()
    }
}
