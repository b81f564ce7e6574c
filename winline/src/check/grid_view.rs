//! A grid and a board together, which answer the queries.

use core::fmt;

use crate::board::nested_cell::BlankIsNoPlayer;
use crate::board::read::{ByTrait, FromFn, Legend, Source, from_fn, read};
use crate::check::win_check::View;
use crate::kernel::{AtRunTime, Plan, Shape};
use crate::query::{Cells, Lines};
use crate::{Board, Grid};

/// A board on a [`Grid`]. It has each [`WinCheck`](trait@crate::WinCheck) query, with the same meaning.
///
/// [`Grid::on`] and [`Grid::on_fn`] make one. Lines borrow the grid, and nothing returned borrows the board.
///
/// # Panics
///
/// Every query panics if a container in the board has the wrong length. `check_lengths` tells beforehand.
#[derive(Clone, Copy)]
pub struct GridView<'g, B> {
    grid: &'g Grid,
    board: B,
}

impl Grid {
    /// Gives `board` the queries. Each panics if the board's lengths are not the grid's.
    ///
    /// # Panics
    ///
    /// Under `renju` or `misere`, where a bare board cannot tell who has won. Use a [`GridGame`](crate::GridGame).
    #[inline(always)]
    #[track_caller]
    pub fn on<'b, B: Board + ?Sized, Why>(&self, board: &'b B) -> GridView<'_, &'b B>
    where
        B::__Cell: BlankIsNoPlayer<Why>,
    {
        self.view(board)
    }

    /// The same for a board of any kind: `cell` gives the [`BoardCell`](trait@crate::BoardCell) or the `bool` with each number.
    ///
    /// It is called only with numbers below [`cells`](Self::cells), in any order and any number of times.
    ///
    /// # Panics
    ///
    /// As [`on`](Self::on) does.
    #[inline(always)]
    #[track_caller]
    pub fn on_fn<C: BlankIsNoPlayer<Why>, F: Fn(usize) -> C, Why>(&self, cell: F) -> GridView<'_, FromFn<F>>
    where
        ByTrait: Legend<C>,
    {
        self.view(FromFn(cell))
    }

    #[inline(always)]
    #[track_caller]
    fn view<B>(&self, board: B) -> GridView<'_, B> {
        assert!(
            !self.geometry().flags.renju && !self.geometry().flags.misere,
            "a bare board cannot tell who has won under `renju` or `misere`; use `GridGame::from_board`"
        );
        GridView { grid: self, board }
    }
}

macro_rules! view {
    ([$($generics:tt)*] $(where [$($bound:tt)*])? for $board:ty, $mark:ty, |$self:ident| $source:expr) => {
        impl<'g, $($generics)*> GridView<'g, $board> $(where $($bound)*)? {
            queries!(
                run_queries(without docs pub, |$self| $self.grid.plan(), $source),
                Mark = $mark, Line = &'g [usize], Lines = Lines<'g, AtRunTime>, Cells = Cells<AtRunTime>
            );
        }

        impl<'g, $($generics)*> View for GridView<'g, $board> $(where $($bound)*)? {
            type Mark = $mark;

            #[inline(always)]
            fn __plan(&self) -> Plan<'_, impl Shape> {
                self.grid.plan()
            }

            #[inline(always)]
            fn __source(&$self) -> impl Source<Mark = $mark> {
                $source
            }
        }
    };
}

view!([B: Board + ?Sized] for &B, B::Mark, |self| read::<_, ByTrait, B>(self.grid.plan(), self.board));
view!([C, F: Fn(usize) -> C] where [ByTrait: Legend<C>] for FromFn<F>, <ByTrait as Legend<C>>::Mark, |self| from_fn(self.grid.plan(), &self.board.0));

impl<B> fmt::Debug for GridView<'_, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GridView").field("grid", self.grid).finish_non_exhaustive()
    }
}
