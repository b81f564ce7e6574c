//! What the lookahead remembers of a position, packed for a [`LossyTable`](crate::engine::search::LossyTable).
//!
//! ```text
//! | kind: 2 bits | depth: 9 | best cell + 1: 13 | worth: 16 |
//! ```

use super::{MOST_ESTIMATE, Worth};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtLeast,
    AtMost,
    Exactly,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub bound: Bound,
    pub depth: i32,
    pub best: Option<usize>,
    pub worth: Worth,
}

impl Entry {
    /// A search counts a win's plies from its root. The table counts them from the position, which is `ply` further on.
    pub fn pack(self, ply: Worth) -> u64 {
        let (best, worth) = (self.best.map_or(0, |cell| cell + 1), moved_nearer(self.worth, ply));
        (self.bound as u64) << 38
            | (self.depth.min(511) as u64) << 29
            | (best as u64) << 16
            | u64::from(worth as u16)
    }

    pub fn unpack(packed: u64, ply: Worth) -> Self {
        Self {
            bound: [Bound::AtLeast, Bound::AtMost, Bound::Exactly][(packed >> 38) as usize % 3],
            depth: (packed >> 29) as i32 & 511,
            best: ((packed >> 16) as usize % (1 << 13)).checked_sub(1),
            worth: moved_nearer((packed as i16).into(), -ply),
        }
    }

    /// Whether it tells on which side of the window the worth lies.
    pub fn settles(self, [alpha, beta]: [Worth; 2]) -> bool {
        (self.bound != Bound::AtMost && self.worth >= beta)
            || (self.bound != Bound::AtLeast && self.worth <= alpha)
    }
}

fn moved_nearer(worth: Worth, plies: Worth) -> Worth {
    if worth.abs() > MOST_ESTIMATE { worth + worth.signum() * plies } else { worth }
}
