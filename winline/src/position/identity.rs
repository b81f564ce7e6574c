//! Copying, comparing and hashing a position. Derives would ask the same of `R`.

use core::cmp::Ordering;
use core::hash::{Hash, Hasher};

use super::{Position, SetOf};
use crate::base::mix::mix;
use crate::kernel::Set;
use crate::play::state::State;
use crate::{Rules, Side};

impl<R: Rules> Position<R> {
    /// A hash for transposition tables, mixed over all 64 bits.
    ///
    /// Two positions may share a key, and keys may change from one version to the next.
    ///
    /// ```
    /// # use winline::{*, games::*};
    /// let key = |moves| Position::<TicTacToe>::from_moves(moves).map(|position| position.key());
    /// assert_eq!(key("a1 b2 c3")?, key("c3 b2 a1")?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn key(&self) -> u64 {
        let (sets, o_to_move) = self.identity();
        let words = sets.iter().flat_map(Set::as_slice);
        let seed = if o_to_move { 0xc2b2_ae3d_27d4_eb4f } else { 0x9e37_79b9_7f4a_7c15 };
        words.fold(seed, |key, word| mix(key ^ word))
    }

    /// All that tells one position from another.
    #[inline(always)]
    fn identity(&self) -> ([SetOf<R>; 2], bool) {
        (self.state.sets(), self.side_to_move() == Side::O)
    }
}

impl<R: Rules> Copy for Position<R> {}

impl<R: Rules> Clone for Position<R> {
    #[inline(always)]
    fn clone(&self) -> Self {
        *self
    }
}

impl<R: Rules> PartialEq for Position<R> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl<R: Rules> Eq for Position<R> {}

/// Some total order, which may change from one release to the next.
impl<R: Rules> Ord for Position<R> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.identity().cmp(&other.identity())
    }
}

impl<R: Rules> PartialOrd for Position<R> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<R: Rules> Hash for Position<R> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}
