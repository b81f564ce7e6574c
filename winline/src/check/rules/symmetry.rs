use core::fmt;
use core::hash::{Hash, Hasher};
use core::marker::PhantomData;

use winline_geometry::Motion;

use super::Rules;
use crate::base::panics::check_cell;
use crate::kernel::{Shape, motions};

/// A rotation or reflection of the board that keeps the rules `R`. [`Rules::symmetries`] lists them.
///
/// Map a position's moves by the same symmetry as its pieces:
///
/// ```
/// use winline::{Position, Rules, games::TicTacToe};
///
/// let position: Position<TicTacToe> = "XX./OO./...".parse()?;
/// for symmetry in TicTacToe::symmetries() {
///     assert!(position.transformed(symmetry).winning_moves().eq([symmetry.apply(2)]));
/// }
/// # Ok::<(), winline::ParsePositionError>(())
/// ```
pub struct Symmetry<R> {
    pub(crate) motion: Motion,
    rules: PhantomData<fn() -> R>,
}

impl<R: Rules> Symmetry<R> {
    #[inline(always)]
    pub(crate) fn new(motion: Motion) -> Self {
        Self { motion, rules: PhantomData }
    }

    #[inline]
    pub(super) fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        let mut room = None;
        let count = motions::<R::__Shape>(&mut room).len();
        (0..count).map(move |index| Self::new(motions::<R::__Shape>(&mut room)[index]))
    }

    /// Where `cell` goes.
    ///
    /// # Panics
    ///
    /// If `cell` is not below [`Rules::CELLS`].
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn apply(self, cell: usize) -> usize {
        check_cell(R::__Shape::GEOMETRY, cell);
        self.motion.apply(R::__Shape::GEOMETRY, cell)
    }

    /// The symmetry that takes this one back.
    #[inline]
    #[must_use]
    pub fn inverse(self) -> Self {
        Self::new(self.motion.inverse())
    }
}

impl<R> Copy for Symmetry<R> {}

impl<R> Clone for Symmetry<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R> PartialEq for Symmetry<R> {
    fn eq(&self, other: &Self) -> bool {
        self.motion == other.motion
    }
}

impl<R> Eq for Symmetry<R> {}

impl<R> Hash for Symmetry<R> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.motion.hash(state);
    }
}

impl<R> fmt::Debug for Symmetry<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Symmetry").field(&self.motion).finish()
    }
}
