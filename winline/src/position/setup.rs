//! Positions that come from somewhere other than play: from bitboards, or from a symmetry.

use super::{Position, SetOf, SetupError};
use crate::bits::to_set;
use crate::kernel::{Set, gravity, image, least_image, motions};
use crate::state::State;
use crate::{Rules, Side, Symmetry};

impl<R: Rules> Position<R> {
    /// The position with these pieces, in the layout of [`bits`](Self::bits), and in any numbers.
    ///
    /// ```
    /// use winline::{Position, Side, games::TicTacToe};
    ///
    /// let handicap = Position::<TicTacToe>::from_bits(0b000_010_001, 0, Side::O)?;
    /// assert_eq!(handicap.to_string(), "X..\n.X.\n...\nO to move");
    /// assert!(handicap.safe_moves().eq([8]));
    /// # Ok::<(), winline::SetupError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a bit is off the board, the sides overlap, a piece floats, or the side to move has a line.
    pub fn from_bits(x: R::Bits, o: R::Bits, to_move: Side) -> Result<Self, SetupError> {
        let (x, o): (SetOf<R>, SetOf<R>) = (to_set(x), to_set(o));
        let first_cell = |set: SetOf<R>| set.first().map(|bit| Self::GEOMETRY.cell_of_bit(bit));
        if let Some(bit) = ((x | o) - Set::from_slice(Self::PLAN.board())).first() {
            return Err(SetupError::OffBoard { bit });
        }
        if let Some(cell) = first_cell(x & o) {
            return Err(SetupError::Overlap { cell });
        }
        if let Some(cell) = first_cell((x | o) - gravity::supported(Self::PLAN, x | o)) {
            return Err(SetupError::Floating { cell });
        }
        let position = Self::from_sides([x, o], to_move);
        if position.variant().has_line(position.state.of_mover()) {
            Err(SetupError::MoverHasLine)
        } else {
            Ok(position)
        }
    }

    /// From X's pieces and O's. It does not check that the side to move has no line.
    pub(super) fn from_sides([x, o]: [SetOf<R>; 2], mover: Side) -> Self {
        let mut position = Self::from_sets(if mover == Side::X { [o, x] } else { [x, o] }, mover, false);
        position.state.set_has_line(position.variant().has_line(position.state.of_last_mover()));
        position
    }

    /// The position with each piece moved to the cell that `symmetry` [gives](Symmetry::apply).
    ///
    /// ```
    /// # use winline::{*, games::*};
    /// let mirror = ConnectFour::symmetries().last().unwrap();
    /// assert_eq!(Position::from_moves("12")?.transformed(mirror), Position::from_moves("76")?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry<R>) -> Self {
        self.with_sets(self.sets().map(|set| image(set, Self::PLAN, symmetry.motion)))
    }

    /// The least of this position's images under `Ord`, and a symmetry that gives it.
    ///
    /// Positions that are the same but for a symmetry have the same canonical one. Which image that is
    /// may change from one release to the next.
    ///
    /// ```
    /// use winline::{Position, games::TicTacToe};
    ///
    /// let corner: Position<TicTacToe> = "..X/.../...".parse()?;
    /// let (canonical, symmetry) = corner.canonical();
    /// assert_eq!(canonical, ".../.../X..".parse::<Position<TicTacToe>>()?.canonical().0);
    /// assert_eq!(canonical.transformed(symmetry.inverse()), corner);
    /// # Ok::<(), winline::ParsePositionError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn canonical(&self) -> (Self, Symmetry<R>) {
        let (sets, motion) = least_image(Self::PLAN, self.sets(), motions::<R::__Shape>(&mut None));
        (self.with_sets(sets), Symmetry::new(motion))
    }

    /// The last mover's pieces, then those of the side to move.
    #[inline(always)]
    pub(crate) fn sets(&self) -> [SetOf<R>; 2] {
        [self.state.of_last_mover(), self.state.of_mover()]
    }

    #[inline(always)]
    fn with_sets(&self, sets: [SetOf<R>; 2]) -> Self {
        Self::from_sets(sets, self.side_to_move(), self.state.has_line())
    }

    #[inline(always)]
    pub(crate) fn from_sets(sets: [SetOf<R>; 2], mover: Side, has_line: bool) -> Self {
        let mut position = Self { state: State::from_sets(sets, mover) };
        position.state.set_has_line(has_line);
        position
    }
}
