//! The moves of one position, best first.
//!
//! It holds only the best few, and is offered them all again if those fail. So a node is small on any board.

const HELD: usize = 8;
/// A move's rank is one more than its merit, above its cell's number. So no two are equal, and none is 0.
const CELL_BITS: u32 = 13;

#[derive(Clone)]
pub struct Moves {
    /// In no order, since most positions need only the best; and then zeros.
    ranks: [u64; HELD],
    offered: usize,
    taken: usize,
    /// Moves of this rank and above have been tried.
    tried: u64,
}

impl Moves {
    /// It starts as if it had run out of moves, and so asks for some.
    #[inline(always)]
    pub fn new() -> Self {
        Self { ranks: [0; HELD], offered: HELD + 1, taken: HELD, tried: u64::MAX }
    }

    /// Whether the moves must be offered now. It says so once.
    #[inline(always)]
    pub fn needs_offers(&mut self) -> bool {
        let has_run_out = self.offered > HELD && self.taken == HELD;
        if has_run_out {
            *self = Self { ranks: [0; HELD], offered: 0, taken: 0, tried: self.tried };
        }
        has_run_out
    }

    #[inline(always)]
    pub fn offer(&mut self, cell: usize, merit: u64) {
        let mut rank = (merit.min(u64::MAX >> CELL_BITS >> 1) + 1) << CELL_BITS | cell as u64;
        if rank >= self.tried {
            return;
        }
        match self.ranks.get_mut(self.offered) {
            Some(free) => *free = rank,
            None => self.ranks.iter_mut().for_each(|held| (*held, rank) = (rank.max(*held), rank.min(*held))),
        }
        self.offered += 1;
    }

    /// The cell of the best move that is left.
    #[inline(always)]
    pub fn take(&mut self) -> Option<usize> {
        if self.taken == self.offered.min(HELD) {
            return None;
        }
        let untried = |&rank: &u64| if rank < self.tried { rank } else { 0 };
        self.tried = self.ranks.iter().map(untried).fold(0, u64::max);
        self.taken += 1;
        Some(self.tried as usize % (1 << CELL_BITS))
    }
}
