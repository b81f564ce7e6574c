//! Which moves a position has.

use super::counted::Counted;
use super::{Position, SetOf};
use crate::Rules;
use crate::kernel::{Set, gravity};
use crate::query::Cells;
use crate::state::State;
use crate::variant::caro;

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
        let cells = Cells::<R::__Shape>::new(self.legal());
        let must_count = R::GRAVITY || Self::GEOMETRY.renju || self.state.has_line();
        let left = if must_count { cells.len() } else { R::CELLS - self.pieces() };
        Counted { cells, left }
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
        Cells::<R::__Shape>::new(self.winning())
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
        Cells::<R::__Shape>::new(self.safe() | self.winning())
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
        let legal = self.legal();
        let (parent, completing) = (*self, self.completing(legal));
        Cells::<R::__Shape>::new(legal).map(
            #[inline(always)]
            move |cell| {
                let mut child = parent;
                child.state.place(Self::bit(cell));
                child.state.set_has_line(completing.has(Self::bit(cell)));
                (cell, child)
            },
        )
    }

    /// The cells that gravity allows, unless a line has ended the game.
    #[inline(always)]
    fn open(&self) -> SetOf<R> {
        if self.state.has_line() { Set::EMPTY } else { self.playable() }
    }

    #[inline(always)]
    pub(crate) fn legal(&self) -> SetOf<R> {
        self.without_fouls(self.open())
    }

    /// A move that makes five is never a foul, so fouls need no test here.
    #[inline(always)]
    pub(crate) fn winning(&self) -> SetOf<R> {
        if const { Self::GEOMETRY.misere } { Set::EMPTY } else { self.completing(self.open()) }
    }

    #[inline(always)]
    fn completing(&self, cells: SetOf<R>) -> SetOf<R> {
        self.variant().threats(self.state.of_mover(), cells, true)
    }

    /// The cells on which the last mover would complete a line.
    #[inline(always)]
    pub(crate) fn dangers(&self) -> SetOf<R> {
        self.variant().threats(self.state.of_last_mover(), self.vacant(), true)
    }

    /// Whether the last mover could win at once if it were their turn again.
    #[cfg(feature = "solver")]
    #[inline]
    pub(crate) fn is_threatened(&self) -> bool {
        !(self.dangers() & self.playable()).is_empty()
    }

    /// The safe moves. It may leave out those that win at once.
    #[inline]
    pub(crate) fn safe(&self) -> SetOf<R> {
        let open = self.open();
        if const { Self::GEOMETRY.misere } {
            return open - self.completing(open);
        }
        let dangers = self.dangers();
        if const { Self::GEOMETRY.caro } && !dangers.is_empty() {
            // A threat can also be stopped from the end of its line, so each likely move is tried.
            let ends = if R::GRAVITY || (dangers & open).is_empty() {
                open
            } else {
                caro::ends(Self::PLAN, self.state.of_last_mover())
            };
            let is_safe = |&bit: &usize| self.with_piece(bit).winning().is_empty();
            return (open & (dangers | ends))
                .into_iter()
                .filter(is_safe)
                .fold(Set::EMPTY, |safe, bit| safe | Set::only(bit));
        }
        self.without_fouls(gravity::parrying(Self::PLAN, open, dangers))
    }

    /// The position after a legal move that completes no line.
    #[inline(always)]
    pub(crate) fn with_piece(mut self, bit: usize) -> Self {
        self.state.place(bit);
        self
    }
}
