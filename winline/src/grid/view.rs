//! A grid and a board together, which answer the queries.

use core::fmt;
use core::iter::FusedIterator;

use super::Grid;
use crate::kernel::{Plan, Shape};
use crate::query::{self, Source};
use crate::storage::{Access, ByTrait, Contained, FromFn, Stored};
use crate::{Board, BoardCell, Outcome};

/// A board on a [`Grid`]. It has each [`WinCheck`](trait@crate::WinCheck) query, with the same meaning.
///
/// [`Grid::on`] and [`Grid::on_fn`] make one. Lines borrow the grid, and nothing returned borrows the board.
///
/// # Panics
///
/// Every query panics if a container in the board has the wrong length.
#[derive(Clone, Copy)]
pub struct GridView<'g, B> {
    pub(super) grid: &'g Grid,
    pub(super) board: B,
}

/// A reference to a [`Board`], or a function of cell numbers.
pub trait Viewed {
    type Mark: Clone + PartialEq;

    #[track_caller]
    fn source(&self, plan: &Plan) -> impl Source<Mark = Self::Mark>;
}

impl<B: Board + ?Sized> Viewed for &B {
    type Mark = B::Mark;

    #[inline(always)]
    fn source(&self, plan: &Plan) -> impl Source<Mark = B::Mark> {
        let access = Contained::<ByTrait, B>::new(self);
        access.check(plan);
        Stored::new(plan, access)
    }
}

impl<C: BoardCell, F: Fn(usize) -> C> Viewed for FromFn<F> {
    type Mark = C::Mark;

    #[inline(always)]
    fn source(&self, plan: &Plan) -> impl Source<Mark = C::Mark> {
        Stored::new(plan, FromFn(&self.0))
    }
}

/// Cell numbers, ascending.
type Cells = <crate::kernel::Widest<&'static Plan<'static>> as IntoIterator>::IntoIter;

/// Runs a query on a view.
macro_rules! ask {
    ($view:ident, $query:ident $(, $argument:expr)*) => {{
        let plan = &$view.grid.plan();
        query::$query(plan, $view.board.source(plan) $(, $argument)*)
    }};
}

impl<'g, B: Viewed> GridView<'g, B> {
    /// The owner of the first complete line in [`Grid::lines`].
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn winner(&self) -> Option<B::Mark> {
        ask!(self, winner)
    }

    /// A win for the [`winner`](Self::winner); else a draw if no cell is vacant; else in progress.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn outcome(&self) -> Outcome<B::Mark> {
        ask!(self, outcome_given, self.winner())
    }

    /// Whether `mark` has a complete line.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn has_won(&self, mark: &B::Mark) -> bool {
        ask!(self, has_won, mark)
    }

    /// The owner of a complete line through `cell`.
    ///
    /// # Panics
    ///
    /// If `cell` is not below [`Grid::cells`].
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn winner_through(&self, cell: usize) -> Option<B::Mark> {
        ask!(self, winner_through, cell)
    }

    /// The owner of a complete line through the cell in this row and column.
    ///
    /// # Panics
    ///
    /// If the grid is not 2D, or the row or the column is out of range.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn winner_at(&self, row: usize, col: usize) -> Option<B::Mark> {
        self.winner_through(self.grid.cell_at(row, col))
    }

    /// The first complete line in [`Grid::lines`].
    #[must_use]
    #[track_caller]
    pub fn winning_line(&self) -> Option<&'g [usize]> {
        ask!(self, first_line).map(|(line, _)| self.grid.line(line))
    }

    /// Every complete line, in the order of [`Grid::lines`].
    #[track_caller]
    pub fn winning_lines(&self) -> GridLines<'g> {
        GridLines { grid: self.grid, lines: ask!(self, complete_lines).into_iter() }
    }

    /// The vacant cells that would complete a line for `mark`, ascending.
    #[track_caller]
    pub fn threats(&self, mark: &B::Mark) -> Cells {
        ask!(self, threats, mark).into_iter()
    }

    /// How many lines hold `n` of `mark` and are otherwise vacant.
    #[must_use]
    #[track_caller]
    pub fn open_lines(&self, mark: &B::Mark, n: usize) -> usize {
        ask!(self, open_lines, mark, n)
    }

    /// The vacant cells of the lines that [`open_lines`](Self::open_lines) counts, ascending.
    #[track_caller]
    pub fn open_cells(&self, mark: &B::Mark, n: usize) -> Cells {
        ask!(self, open_cells, mark, n).into_iter()
    }

    /// Whether nobody has won, and each line with a vacant cell holds two different marks or nobody's cell.
    #[must_use]
    #[track_caller]
    pub fn is_dead_draw(&self) -> bool {
        ask!(self, is_dead_draw)
    }
}

impl<B> fmt::Debug for GridView<'_, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GridView").field("grid", self.grid).finish_non_exhaustive()
    }
}

/// Some of a grid's lines, in order. It is a type of its own so that it borrows no board.
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct GridLines<'g> {
    grid: &'g Grid,
    lines: <<&'static Plan<'static> as Shape>::LineSet as IntoIterator>::IntoIter,
}

impl<'g> Iterator for GridLines<'g> {
    type Item = &'g [usize];

    fn next(&mut self) -> Option<Self::Item> {
        self.lines.next().map(|line| self.grid.line(line))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.lines.size_hint()
    }
}

impl ExactSizeIterator for GridLines<'_> {}

impl FusedIterator for GridLines<'_> {}
