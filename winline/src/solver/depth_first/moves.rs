//! The moves of one position, best first.
//!
//! It holds only the best few, and is filled again if they all fail. So a frame of the search
//! is small on any board, and a search 4,096 moves deep fits the stack.

const HELD: usize = 8;
/// A rank is one more than a merit, above a bit's number. So no two are equal, and none is 0.
const BIT_WIDTH: u32 = 14;

pub struct Moves {
    /// In no order, since most positions need only the best; and then zeros.
    ranks: [u64; HELD],
    offered: usize,
    taken: usize,
    /// Moves of this rank and above have been tried.
    tried: u64,
}

impl Moves {
    #[inline(always)]
    pub fn new() -> Self {
        Self { ranks: [0; HELD], offered: 0, taken: 0, tried: u64::MAX }
    }

    #[inline(always)]
    pub fn offer(&mut self, bit: usize, merit: u64) {
        let mut rank = (merit.min(u64::MAX >> BIT_WIDTH >> 1) + 1) << BIT_WIDTH | bit as u64;
        if rank >= self.tried {
            return;
        }
        match self.ranks.get_mut(self.offered) {
            Some(free) => *free = rank,
            None => self.ranks.iter_mut().for_each(|held| (*held, rank) = (rank.max(*held), rank.min(*held))),
        }
        self.offered += 1;
    }

    /// The bit of the best move that is left.
    #[inline(always)]
    pub fn take(&mut self) -> Option<usize> {
        if self.taken == self.offered.min(HELD) {
            return None;
        }
        // By wrapping, the ranks that have been tried come out furthest away.
        let last = self.tried - 1;
        self.tried =
            last - self.ranks.iter().fold(last, |nearest, &rank| nearest.min(last.wrapping_sub(rank)));
        self.taken += 1;
        Some(self.tried as usize % (1 << BIT_WIDTH))
    }

    /// Whether there are moves to be offered again. It says so once.
    #[inline(always)]
    pub fn needs_more(&mut self) -> bool {
        let needs_more = self.offered > HELD && self.taken == HELD;
        if needs_more {
            *self = Self { tried: self.tried, ..Self::new() };
        }
        needs_more
    }
}
