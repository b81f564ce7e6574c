//! A board as the queries see it.

use winline_geometry::CellKind;

use super::PlayerSet;
use crate::kernel::{InPlace, Set};
use crate::{LengthError, Outcome};

/// A board that has both readers.
pub trait Source: InPlace + AsBits + Clone {
    /// What the cells cost to read.
    const CELLS: CellKind;
    /// Whether the cells lie in one block of memory.
    const IS_BLOCK: bool = false;

    /// Whether each container has the right length. Only then may the board be read.
    #[inline(always)]
    fn check_lengths(&self) -> Result<(), LengthError> {
        Ok(())
    }

    /// The same board, after a panic if a length is wrong.
    #[inline(always)]
    #[track_caller]
    fn checked(&self) -> &Self {
        self
    }

    /// How the game stands, if this is a game state. Under `misere`, its winner is not the owner of its line.
    #[inline(always)]
    fn known_outcome(&self) -> Option<Outcome<Self::Mark>> {
        None
    }

    /// How many players there are, or 0 if that is not known.
    fn count_players(&self) -> usize;
    /// Whether `mark` is a player's, and not a blank or nobody's.
    fn can_win(&self, mark: &Self::Mark) -> bool;
    /// Whether `test` holds for some cell. It is asked in the order of the cells, until it does.
    fn any_cell(&self, test: impl FnMut(&Self::Cell) -> bool) -> bool;
}

/// A board as sets of cells. Each `T` is the type of set that the board's plan works with.
pub trait AsBits: InPlace {
    /// Whether [`contenders`](Self::contenders) is worth asking.
    const HAS_CONTENDERS: bool = false;

    fn vacant<T: Set>(&self) -> T;
    fn owned<T: Set>(&self) -> T;
    /// The cells of `mark`, which can win.
    fn cells_of<T: Set>(&self, mark: &Self::Mark) -> T;
    /// The cells with the same owner as `cell`, which is owned.
    fn cells_like<T: Set>(&self, cell: usize) -> T;

    /// All the players on the board, if there are at most two and one pass can find them.
    ///
    /// `T` says how much room the board needs, and `P` is the form in which each player's cells are wanted.
    #[inline(always)]
    fn contenders<T: Set, P: PlayerSet>(&self) -> Option<[Contender<P, Self::Mark>; 2]> {
        None
    }

    /// Under `renju`, Black's cells.
    #[inline(always)]
    fn black<T: Set>(&self) -> T {
        T::EMPTY
    }
}

/// One player, and that player's cells.
#[derive(Clone, Debug)]
pub struct Contender<P, M> {
    /// `None` if there is no such player. Then the set is empty.
    pub mark: Option<M>,
    pub cells: P,
}

impl<P: PlayerSet, M> Contender<P, M> {
    pub const NOBODY: Self = Self { mark: None, cells: P::NO_CELLS };

    /// Whichever of the two is a player. They must not both be.
    #[inline(always)]
    pub fn or(self, other: Self) -> Self {
        Self { mark: self.mark.or(other.mark), cells: self.cells | other.cells }
    }
}
