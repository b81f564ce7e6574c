//! A board as the queries see it.

use winline_geometry::Strategy;

use crate::kernel::{Nearby, Set, Shape};

/// A cell is *owned* if it has a mark that can win. Each `T` is the set that the board's shape works with.
pub trait Source: Copy {
    type Mark: Clone + PartialEq;
    /// A cell that has been read, to compare others with.
    type Pivot;
    /// How many players there are, if they are known and at most four; else 0.
    const FEW_PLAYERS: usize;
    /// Whether the cells lie together, so that many can be read at once.
    const IS_BLOCK: bool;
    /// What the board's own keys ask for.
    const STRATEGY: Option<Strategy> = None;

    /// The player at an index below `FEW_PLAYERS`, unless a vacant mark was listed there.
    fn player(self, index: usize) -> Option<Self::Mark>;
    /// Whether the mark is neither vacant nor left out of `players`.
    fn can_win(self, mark: &Self::Mark) -> bool;

    fn pivot(self, cell: usize) -> Self::Pivot;
    fn is_owned(self, pivot: &Self::Pivot) -> bool;
    /// Whether `cell` has the pivot's mark. The answer matters only if the pivot is owned.
    fn same(self, pivot: &Self::Pivot, cell: usize) -> bool;
    /// The pivot's mark if it has `won`, and else `None`. A pivot that has won must be owned.
    fn mark_if(self, won: bool, pivot: &Self::Pivot) -> Option<Self::Mark>;

    fn vacant_cells<T: Set>(self) -> T;
    fn owned_cells<T: Set>(self) -> T;
    /// The answer matters only if `mark` can win.
    fn cells_of<T: Set>(self, mark: &Self::Mark) -> T;
    /// The cells with the pivot's mark. The answer matters only if the pivot is owned.
    fn cells_like<T: Set>(self, pivot: &Self::Pivot) -> T;
    /// The same for the cells around one, if that costs less than reading a few singly.
    fn nearby_like<const W: usize>(self, pivot: &Self::Pivot, cell: usize) -> Option<Nearby<W>>;

    /// The answer matters only if `mark` can win.
    #[inline(always)]
    fn has_line_of<T: Set>(self, shape: impl Shape, mark: &Self::Mark) -> bool {
        shape.has_line(self.cells_of::<T>(mark))
    }
}

/// Holds only if both types are one. It lets a wrong mark be reported in plain words.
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
