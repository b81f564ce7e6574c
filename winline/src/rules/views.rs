//! A rule set and a board together, which answer the [`WinCheck`] queries.

use core::fmt;
use core::marker::PhantomData;

use super::Rules;
use crate::kernel::{Cells, Constant};
use crate::query::{self, Chained, Source, WinningLines};
use crate::storage::{ByTrait, FromFn, Stored, stored};
use crate::{Board, BoardCell, WinCheck};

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
    cell: F,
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
        Self { cell, rules: PhantomData }
    }
}

/// The trait's iterators capture the view's type, and with it the borrow of the board. These do not.
macro_rules! view {
    ([$($generics:tt)*] $view:ty, $mark:ty, |$self:ident| $source:expr) => {
        impl<R: Rules, $($generics)*> WinCheck for $view {
            type Mark = $mark;
            const CELLS: usize = R::CELLS;
            const LINES: &'static [&'static [usize]] = R::LINES;

            #[inline(always)]
            fn __shape() -> impl Chained {
                R::__Shape::VALUE
            }

            #[inline(always)]
            fn __source(&$self) -> impl Source<Mark = $mark> {
                $source
            }
        }

        impl<R: Rules, $($generics)*> $view {
            /// [`WinCheck::winning_lines`], as an iterator that does not borrow the board.
            #[inline]
            #[track_caller]
            pub fn winning_lines(&self) -> WinningLines<R::__Shape> {
                WinningLines::on(R::__Shape::VALUE, self.__source())
            }

            /// [`WinCheck::threats`], as an iterator that does not borrow the board.
            #[inline]
            #[track_caller]
            pub fn threats(&self, mark: &$mark) -> Cells<R::__Shape> {
                Cells::new(R::__Shape::VALUE, query::threats(R::__Shape::VALUE, self.__source(), mark))
            }

            /// [`WinCheck::open_cells`], as an iterator that does not borrow the board.
            #[inline]
            #[track_caller]
            pub fn open_cells(&self, mark: &$mark, n: usize) -> Cells<R::__Shape> {
                Cells::new(R::__Shape::VALUE, query::open_cells(R::__Shape::VALUE, self.__source(), mark, n))
            }
        }
    };
}

view!([B: Board + ?Sized] BoardView<'_, R, B>, B::Mark, |self| stored::<R::__Shape, ByTrait, B>(self.board));
view!([C: BoardCell, F: Fn(usize) -> C] FnView<R, F>, C::Mark, |self| Stored::new(R::__Shape::VALUE, FromFn(&self.cell)));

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
        Self::new(self.cell.clone())
    }
}

impl<R, F> fmt::Debug for FnView<R, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("FnView").finish_non_exhaustive()
    }
}
