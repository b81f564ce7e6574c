//! A board as the queries see it: sets of cells, and the marks that own them.

use winline_geometry::Packing;

use crate::LengthError;
use crate::kernel::{Plan, Set, Shape, VectorSet};
use crate::variant::Variant;

/// A cell is *owned* if it has a mark that can win. Each `T` is the set that the board's plan works with.
pub trait Source: Clone {
    type Mark: Clone + PartialEq;
    const PACKING: Packing = Packing::Free;

    /// Whether [`contenders`](Self::contenders) may be called.
    const HAS_CONTENDERS: bool = false;

    /// Whether each container has the right length. Only then may the sets and cells be asked for.
    #[inline(always)]
    fn fits(&self) -> bool {
        true
    }

    /// Why the board does not fit.
    fn misfit(&self) -> LengthError {
        unreachable!("this board has no lengths to get wrong")
    }

    #[inline(always)]
    fn check_lengths(&self) -> Result<(), LengthError> {
        if self.fits() { Ok(()) } else { Err(self.misfit()) }
    }

    /// How many players there are, or 0 if that is not known.
    fn count_players(&self) -> usize;

    fn vacant<T: Set>(&self) -> T;
    fn owned<T: Set>(&self) -> T;
    /// `None` if `mark` cannot win.
    fn cells_of<T: Set>(&self, mark: &Self::Mark) -> Option<T>;
    /// The cells with the same owner as `cell`, which is owned.
    fn cells_like<T: Set>(&self, cell: usize) -> T;

    fn is_owned(&self, cell: usize) -> bool;
    /// Whether `other` has the same owner as `cell`. The answer matters only if `cell` is owned.
    fn has_same_owner(&self, cell: usize, other: usize) -> bool;
    /// The owner of `cell` if the caller found a line through it, and else `None`.
    fn owner_if(&self, has_line: bool, cell: usize) -> Option<Self::Mark>;

    /// The winner, found by comparing cells one by one. It is not asked of a board whose packing is free.
    fn winner_by_chain(&self) -> Option<Self::Mark> {
        unreachable!("this board has no cells but its bits")
    }

    /// Whether no cell is vacant, found in the same way.
    fn is_full_by_chain(&self) -> bool {
        unreachable!("this board has no cells but its bits")
    }

    /// Whether `cell`, which is owned, lies in a run that is long enough for a line. `None` if a walk costs less.
    #[inline(always)]
    fn has_run_at(&self, _cell: usize) -> Option<bool> {
        None
    }

    /// All the players on the board, if there are at most two and they can be found in one pass.
    #[inline(always)]
    fn contenders<T: Set>(&self) -> Option<[Contender<T, Self::Mark>; 2]> {
        None
    }

    /// Under `renju`, Black's cells.
    #[inline(always)]
    fn black<T: Set>(&self) -> T {
        T::EMPTY
    }
}

/// One player's cells: in `vectors` if a constant plan `tests_in_vectors`, and else in `bits`.
#[derive(Clone, Debug)]
pub struct Contender<T, M> {
    /// `None` if there is no such player. Then both sets are empty.
    pub mark: Option<M>,
    pub bits: T,
    pub vectors: VectorSet,
}

impl<T: Set, M> Contender<T, M> {
    pub const NOBODY: Self = Self { mark: None, bits: T::EMPTY, vectors: VectorSet::EMPTY };

    /// Whichever of the two is a player. They must not both be.
    #[inline(always)]
    pub fn or(self, other: Self) -> Self {
        Self {
            mark: self.mark.or(other.mark),
            bits: self.bits | other.bits,
            vectors: self.vectors | other.vectors,
        }
    }
}

/// The same board, once its lengths have been checked.
#[inline(always)]
#[track_caller]
pub fn checked<B: Source>(board: &B) -> &B {
    #[cold]
    #[inline(never)]
    #[track_caller]
    fn refuse(board: impl Source) -> ! {
        panic!("{}", board.misfit())
    }
    if !board.fits() {
        refuse(board.clone());
    }
    board
}

/// Reads as much of the board as the plan's variant needs, which is nothing if it has none.
#[inline(always)]
pub(super) fn variant<'a, T: Set, S: Shape>(plan: Plan<'a, S>, board: &impl Source) -> Variant<'a, S, T> {
    let owned = if holds!(plan: S => plan.geometry().caro) { board.owned() } else { T::EMPTY };
    Variant { plan, owned, black: board.black() }
}
