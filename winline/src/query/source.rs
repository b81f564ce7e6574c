//! A board as the queries see it.

use crate::kernel::{Set, Shape};

/// A cell is *owned* if its mark can win. Each `T` is the `Set` of the board's shape.
pub trait Source: Copy {
    type Mark: Clone + PartialEq;
    /// A cell that has been read, to compare others with.
    type Pivot: Copy;
    /// How many players there are, if they are listed and few; else 0.
    const FEW_PLAYERS: usize;
    const USES_CHAIN: bool;

    /// The player at an index below `FEW_PLAYERS`, unless a vacant mark was listed there.
    fn player(self, index: usize) -> Option<Self::Mark>;
    /// Whether the mark is neither vacant nor unlisted.
    fn can_win(self, mark: &Self::Mark) -> bool;

    /// If it is `wanted`, the cell is owned.
    fn mark_if(self, wanted: bool, cell: usize) -> Option<Self::Mark>;
    fn owned(self, cell: usize) -> bool;
    fn pivot(self, cell: usize) -> Self::Pivot;
    /// Whether `cell` has the pivot's mark. The answer matters only if the pivot is owned.
    fn same(self, pivot: Self::Pivot, cell: usize) -> bool;

    fn vacant_cells<T: Set>(self) -> T;
    fn owned_cells<T: Set>(self) -> T;
    /// The answer matters only if `mark` can win.
    fn cells_of<T: Set>(self, mark: &Self::Mark) -> T;
    /// The answer matters only if the cell `owned` is.
    fn cells_like<T: Set>(self, owned: usize) -> T;

    /// [`Self::cells_like`] for the 64 cells from `first` on, if that costs less than reading a few singly.
    #[inline(always)]
    fn window_like(self, _owned: usize, _first: usize) -> Option<u64> {
        None
    }

    /// The answer matters only if `mark` can win.
    #[inline(always)]
    fn has_line_of<S: Shape>(self, mark: &Self::Mark) -> bool {
        S::has_line(self.cells_of(mark))
    }
}
