//! A grid and a board together, which answer the queries.

use core::fmt;

use super::Grid;
use crate::Board;
use crate::kernel::{AtRunTime, Plan, Shape};
use crate::query::{Cells, Lines};
use crate::read::{ByTrait, FromFn, Legend, Source, from_fn, read};
use crate::win_check::View;

/// A board on a [`Grid`]. It has each [`WinCheck`](trait@crate::WinCheck) query, with the same meaning.
///
/// [`Grid::on`] and [`Grid::on_fn`] make one. Lines borrow the grid, and nothing returned borrows the board.
///
/// # Panics
///
/// Every query panics if a container in the board has the wrong length. `check_lengths` tells beforehand.
#[derive(Clone, Copy)]
pub struct GridView<'g, B> {
    pub(super) grid: &'g Grid,
    pub(super) board: B,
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
