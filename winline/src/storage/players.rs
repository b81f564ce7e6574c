//! Which marks can win.

/// Up to four players, one pass over the board for each beats finding out who is on it.
pub const fn if_few(players: usize) -> usize {
    if players <= 4 { players } else { 0 }
}

pub trait Players<M>: Copy {
    const IS_LISTED: bool = true;
    /// How many there are, if that is constant and small; else 0.
    const FEW: usize = 0;

    /// Whether `test` holds for a listed mark.
    fn any(self, test: impl Fn(&M) -> bool) -> bool;

    /// The player with this index, which is below `FEW`.
    fn get(self, _index: usize) -> M {
        unreachable!("these players are not few")
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Anyone;

impl<M> Players<M> for Anyone {
    const IS_LISTED: bool = false;

    #[inline(always)]
    fn any(self, _test: impl Fn(&M) -> bool) -> bool {
        false
    }
}

/// Holds a closure from an index to one of the `players` constants. It has no size, and clones nothing.
#[derive(Clone, Copy, Debug)]
pub struct Constants<F, const COUNT: usize>(pub(super) F);

impl<M, F: Fn(usize) -> M + Copy, const COUNT: usize> Players<M> for Constants<F, COUNT> {
    const FEW: usize = if_few(COUNT);

    #[inline(always)]
    fn any(self, test: impl Fn(&M) -> bool) -> bool {
        let mut found = false;
        for_few!(index in 0..COUNT => { found |= test(&self.0(index)) });
        if const { COUNT > 4 } {
            winline_geometry::each!(index in 4, COUNT => { found |= test(&self.0(index)) });
        }
        found
    }

    #[inline(always)]
    fn get(self, index: usize) -> M {
        self.0(index)
    }
}

impl<M> Players<M> for &[M] {
    #[inline(always)]
    fn any(mut self, test: impl Fn(&M) -> bool) -> bool {
        let mut found = false;
        while let [player, rest @ ..] = self {
            found |= test(player);
            self = rest;
        }
        found
    }
}

impl<M: Clone> Players<M> for [&M; 2] {
    const FEW: usize = 2;

    #[inline(always)]
    fn any(self, test: impl Fn(&M) -> bool) -> bool {
        test(self[0]) | test(self[1])
    }

    #[inline(always)]
    fn get(self, index: usize) -> M {
        self[index].clone()
    }
}
