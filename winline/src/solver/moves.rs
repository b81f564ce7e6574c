//! The moves of one position, best first.
//!
//! It holds only the best few, and is filled again if they all fail. So a frame of the search
//! is small on any board, and a search 4,096 moves deep fits the stack.

const HELD: usize = 8;
/// A rank is a merit above a bit's number, so no two are equal.
const BIT_WIDTH: u32 = 14;

pub struct Moves {
    /// The best last.
    ranks: [u64; HELD],
    count: usize,
    /// Moves of this rank and above have been tried.
    tried: u64,
    has_dropped: bool,
}

impl Moves {
    #[inline(always)]
    pub fn new() -> Self {
        Self { ranks: [0; HELD], count: 0, tried: u64::MAX, has_dropped: false }
    }

    #[inline(always)]
    pub fn offer(&mut self, bit: usize, merit: u64) {
        let rank = merit.min(u64::MAX >> BIT_WIDTH >> 1) << BIT_WIDTH | bit as u64;
        if rank >= self.tried {
            return;
        }
        if self.count == HELD {
            self.has_dropped = true;
            if rank < self.ranks[0] {
                return;
            }
            self.ranks.copy_within(1.., 0);
            self.count -= 1;
        }
        let mut place = self.count;
        while place > 0 && self.ranks[place - 1] > rank {
            self.ranks[place] = self.ranks[place - 1];
            place -= 1;
        }
        self.ranks[place] = rank;
        self.count += 1;
    }

    /// The bit of the best move that is left.
    #[inline(always)]
    pub fn take(&mut self) -> Option<usize> {
        self.count = self.count.checked_sub(1)?;
        self.tried = self.ranks[self.count % HELD];
        Some(self.tried as usize % (1 << BIT_WIDTH))
    }

    /// Whether there are moves to be offered again. It says so once.
    #[inline(always)]
    pub fn needs_more(&mut self) -> bool {
        self.count == 0 && core::mem::take(&mut self.has_dropped)
    }
}
