//! Which moves the exact search tries on [`Columns`], and in what order.

use core::ops::{Add, Sub};

use super::follow_up;
use super::walk::{Known, Node, Solvable};
use crate::engine::search::board::{Columns, Pieces, SearchBoard, single};
use crate::engine::search::meter::Work;
use crate::engine::search::score::{Bounds, Scale, Score};
use crate::kernel::bits::Bits;

#[inline(always)]
fn with_words<T: Into<u128>, R>(key: T, look: impl FnOnce(&[u64]) -> R) -> R {
    let wide: u128 = key.into();
    look(&[wide as u64, (wide >> 64) as u64][..size_of::<T>() / 8])
}

impl<T: Bits + From<u64> + Into<u128> + Add<Output = T> + Sub<Output = T>, const IS_BYTES: bool> Solvable
    for Columns<T, IS_BYTES>
{
    type Scratch = ();

    fn work(&self) -> Work {
        (self.cols * if IS_BYTES { 12 } else { 3 * size_of::<T>() }) as Work
    }

    #[inline(always)]
    fn is_misere(&self) -> bool {
        false
    }

    #[inline(always)]
    fn with_key<R>(&mut self, look: impl FnOnce(&[u64]) -> R) -> R {
        with_words(self.key_of(self.now.mine, self.now.occupied), look)
    }

    /// The parent has tried `follow_up` on this position already.
    #[inline(always)]
    fn narrow(&self, (): &mut (), _: Score, _: &mut Bounds) {}

    #[inline(always)]
    fn offer_moves(&mut self, (): &mut (), known: Known, node: &mut Node) {
        let Pieces { mine, occupied, my_threats, their_threats } = self.now;
        let (theirs, safe) = (mine ^ occupied, self.safe(occupied, their_threats));
        let child_key = |bit| self.key_of(theirs, occupied | single::<T>(bit));
        safe.iter().for_each(|bit| with_words(child_key(bit), |key| known.table.prefetch(key)));

        // A move is as good as the threats that it leaves, except those above a threat of the other side's, which
        // seldom come into play. A move just under a threat of the mover's only gets that threat blocked.
        let (useless, wasteful, mut gains) = (self.above(their_threats), my_threats >> 1, [0_u8; 64]);
        for (bit, gain) in safe.iter().zip(&mut gains) {
            let (mine, occupied) = (mine | single::<T>(bit), occupied | single::<T>(bit));
            let threats = self.threats(mine, occupied);
            if self.safe(occupied, threats) == T::EMPTY {
                return node.best = Scale::Halved.of_win(self.vacant() - 2);
            }
            if let Some(high) = follow_up::bound(self, [mine, theirs], threats, self.vacant() - 1, -node.goal)
            {
                return node.best = -high;
            }
            *gain = (threats & !useless).len() as u8 + 2 * u8::from(wasteful & single::<T>(bit) == T::EMPTY);
        }

        // By now the children's entries have arrived.
        for (bit, &gain) in safe.iter().zip(&gains) {
            match with_words(child_key(bit), |key| known.bounds(key)).settle(1 - node.goal) {
                Some(bound) if -bound >= node.goal => return node.best = -bound,
                Some(bound) => node.best = node.best.max(-bound),
                None => {
                    let merit = u64::from(gain) << 8 | u64::from(self.centrality[bit]);
                    node.moves.offer(self.cell_of_bit[bit].into(), merit);
                }
            }
        }
    }
}
