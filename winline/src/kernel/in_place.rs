//! What the algorithms that read in place ask of a board, and what they report.

use core::hint::select_unpredictable as select;
use core::ops::Deref;

/// A board whose cells are compared where they lie. A cell is *owned* if it has a mark that can win.
pub trait InPlace {
    type Cell;
    type Mark: Clone + PartialEq;

    /// The cell with this number.
    fn at(&self, cell: usize) -> impl Deref<Target = Self::Cell>;
    /// The cell at place `inner` of the last axis, in the run of that axis with the number `outer`. Rows that lie
    /// apart in memory need no division to find it.
    fn at_place(&self, outer: usize, inner: usize) -> impl Deref<Target = Self::Cell>;

    fn is_vacant(&self, cell: &Self::Cell) -> bool;
    fn is_owned(&self, cell: &Self::Cell) -> bool;
    /// Whether `cell` has `mark`, which can win.
    fn has_mark(&self, cell: &Self::Cell, mark: &Self::Mark) -> bool;
    /// Whether `cell` has the mark of `owned`.
    fn same_mark(&self, cell: &Self::Cell, owned: &Self::Cell) -> bool;
    fn mark(&self, owned: &Self::Cell) -> Option<Self::Mark>;

    /// Whether the cell with this number has the mark of `owned`.
    #[inline(always)]
    fn same(&self, cell: usize, owned: &Self::Cell) -> bool {
        self.same_mark(&self.at(cell), owned)
    }

    /// Whether the cell with this number belongs to another player than `owned` does.
    #[inline(always)]
    fn is_rival(&self, cell: usize, owned: &Self::Cell) -> bool {
        self.is_owned(&self.at(cell)) && !self.same(cell, owned)
    }
}

/// A cell that a function has computed, as [`InPlace::at`] returns it.
#[derive(Debug)]
pub struct Value<C>(pub C);

impl<C> Deref for Value<C> {
    type Target = C;

    #[inline(always)]
    fn deref(&self) -> &C {
        &self.0
    }
}

/// A board on which only the lines of `mark`, which can win, are looked for.
#[derive(Debug)]
pub struct OnePlayer<'a, B: InPlace> {
    pub board: &'a B,
    pub mark: &'a B::Mark,
}

impl<B: InPlace> InPlace for OnePlayer<'_, B> {
    type Cell = B::Cell;
    type Mark = B::Mark;

    answers! { self;
        at(cell: usize) -> impl Deref<Target = B::Cell> = self.board.at(cell);
        at_place(outer: usize, inner: usize) -> impl Deref<Target = B::Cell> = self.board.at_place(outer, inner);
        is_vacant(cell: &B::Cell) -> bool = self.board.is_vacant(cell);
        is_owned(cell: &B::Cell) -> bool = self.board.has_mark(cell, self.mark);
        has_mark(cell: &B::Cell, mark: &B::Mark) -> bool = self.board.has_mark(cell, mark);
        same_mark(cell: &B::Cell, _owned: &B::Cell) -> bool = self.board.has_mark(cell, self.mark);
        same(cell: usize, _owned: &B::Cell) -> bool = self.board.has_mark(&self.board.at(cell), self.mark);
        mark(owned: &B::Cell) -> Option<B::Mark> = self.board.mark(owned);
        is_rival(cell: usize, owned: &B::Cell) -> bool = self.board.is_rival(cell, owned);
    }
}

/// The places where a look at the whole board found complete lines.
///
/// A chain or a scan tests a few cells that between them lie on every line. It does not meet the lines in their
/// order, so it goes on to the end. If it has one hit, every complete line passes through that cell.
#[derive(Clone, Copy, Debug)]
pub struct Hits {
    pub count: usize,
    /// The cell of the last hit, or 0 if there is none.
    pub cell: usize,
    /// The index of the first complete line, if the lines were tested in their order.
    pub first_line: Option<usize>,
}

impl Hits {
    pub const NONE: Self = Self { count: 0, cell: 0, first_line: None };

    /// The first complete line has this index, and this cell.
    #[inline(always)]
    pub const fn line(line: usize, cell: usize) -> Self {
        Self { count: 1, cell, first_line: Some(line) }
    }

    #[inline(always)]
    pub const fn add(&mut self, cell: usize) {
        (self.count, self.cell) = (self.count + 1, cell);
    }

    /// [`add`](Self::add) if `has_line`, without a branch.
    #[inline(always)]
    pub fn add_if(&mut self, cell: usize, has_line: bool) {
        (self.count, self.cell) = (self.count + usize::from(has_line), select(has_line, cell, self.cell));
    }
}
