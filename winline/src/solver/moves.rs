//! The moves of one position, best first.
//!
//! It holds only the best few, and is filled again if they all fail. So a frame of the search
//! is small on any board, and a search 4,096 moves deep fits the stack.

const HELD: usize = 8;
/// A rank is one more than a merit, above a bit's number. So no two are equal, and none is 0.
const BIT_WIDTH: u32 = 14;

pub struct Moves {
    /// The best first, and then zeros.
    ranks: [u64; HELD],
    taken: usize,
    /// Moves of this rank and above have been tried.
    tried: u64,
    has_dropped: bool,
}

impl Moves {
    #[inline(always)]
    pub fn new() -> Self {
        Self { ranks: [0; HELD], taken: 0, tried: u64::MAX, has_dropped: false }
    }

    #[inline(always)]
    pub fn offer(&mut self, bit: usize, merit: u64) {
        let mut rank = (merit.min(u64::MAX >> BIT_WIDTH >> 1) + 1) << BIT_WIDTH | bit as u64;
        if rank >= self.tried {
            return;
        }
        for held in &mut self.ranks {
            (*held, rank) = (rank.max(*held), rank.min(*held));
        }
        self.has_dropped |= rank != 0;
    }

    /// The bit of the best move that is left.
    #[inline(always)]
    pub fn take(&mut self) -> Option<usize> {
        self.tried = *self.ranks.get(self.taken).filter(|&&rank| rank != 0)?;
        self.taken += 1;
        Some(self.tried as usize % (1 << BIT_WIDTH))
    }

    /// Whether there are moves to be offered again. It says so once.
    #[inline(always)]
    pub fn needs_more(&mut self) -> bool {
        let needs_more = self.has_dropped && self.taken == HELD;
        if needs_more {
            *self = Self { tried: self.tried, ..Self::new() };
        }
        needs_more
    }
}
