//! Which moves a position has.

use super::Position;
use crate::Rules;
use crate::kernel::Set;
use crate::play::state::State;
use crate::query::Cells;

impl<R: Rules> Position<R> {
    /// The cells that can be played, ascending. None once the game is over.
    ///
    /// ```
    /// # use winline::{Position, games::TicTacToe};
    /// let position: Position<TicTacToe> = "XOX/OX./O..".parse()?;
    /// assert!(position.moves().eq([5, 7, 8]));
    /// # Ok::<(), winline::ParsePositionError>(())
    /// ```
    #[inline(always)]
    pub fn moves(&self) -> impl ExactSizeIterator<Item = usize> + Clone + use<R> {
        self.game().moves()
    }

    /// The [`moves`](Self::moves) that win at once, found without playing them. Under `misere` there are none.
    ///
    /// ```
    /// # use winline::{Position, games::TicTacToe};
    /// let position: Position<TicTacToe> = "XX./OO./...".parse()?;
    /// assert!(position.winning_moves().eq([2]));
    /// # Ok::<(), winline::ParsePositionError>(())
    /// ```
    #[inline(always)]
    pub fn winning_moves(&self) -> impl ExactSizeIterator<Item = usize> + Clone + use<R> {
        Cells::<R::__Shape>::new(self.game().winning())
    }

    /// The [`moves`](Self::moves) that do not lose at once, and after which the other side cannot win at once.
    ///
    /// ```
    /// # use winline::{Position, games::TicTacToe};
    /// let position: Position<TicTacToe> = "XX./.O./...".parse()?;
    /// assert!(position.safe_moves().eq([2]));
    /// # Ok::<(), winline::ParsePositionError>(())
    /// ```
    #[inline]
    pub fn safe_moves(&self) -> impl ExactSizeIterator<Item = usize> + Clone + use<R> {
        Cells::<R::__Shape>::new(self.game().safe() | self.game().winning())
    }

    /// Each of the [`moves`](Self::moves), with the position after it.
    ///
    /// ```
    /// # use winline::{Position, WinCheck, games::TicTacToe};
    /// let position: Position<TicTacToe> = "XX./OO./...".parse()?;
    /// assert_eq!(position.children().filter(|(_, child)| child.outcome().is_over()).count(), 1);
    /// # Ok::<(), winline::ParsePositionError>(())
    /// ```
    #[inline(always)]
    pub fn children(&self) -> impl ExactSizeIterator<Item = (usize, Self)> + Clone + use<R> {
        // One mask of threats serves every child, where `play` would check each.
        let legal = self.game().legal();
        let (parent, completing) = (*self, self.game().completing(legal));
        Cells::<R::__Shape>::new(legal).map(
            #[inline(always)]
            move |cell| {
                let mut child = parent;
                child.state.place(Self::PLAN.bit(cell));
                child.state.set_has_line(completing.has(Self::PLAN.bit(cell)));
                child.game_mut().pass_if_stuck();
                (cell, child)
            },
        )
    }
}
