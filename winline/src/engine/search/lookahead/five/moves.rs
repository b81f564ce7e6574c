//! The threats and the candidate moves of a [`FiveBoard`], and its worth.

use alloc::vec::Vec;

use super::FiveBoard;
use super::kind::{FEATURES, Threat, unpacked};
use super::pattern::{Pattern, stone, vacant_slots};
use super::weights::WORTHS;
use crate::Side;
use crate::engine::search::forcing::{self, Forcible};
use crate::engine::search::lookahead::{Candidate, Evaluated, MOST_ESTIMATE, Worth};
use crate::engine::search::meter::Work;

/// The weights of the worths are in such parts of a `Worth`.
pub const WORTH_PARTS: i32 = 16;

/// Besides its cells, a position has a feature for each mix of these that the mover has, and one for the other side's.
const NOTED_THREATS: [Threat; 5] =
    [Threat::Three, Threat::DoubleThree, Threat::Four, Threat::FourThree, Threat::OpenFour];
/// How many features a position can have.
pub const POSITION_FEATURES: usize = 2 * FEATURES + (2 << NOTED_THREATS.len());

impl FiveBoard<'_> {
    pub(super) fn threat_features(&self) -> [usize; 2] {
        [self.mover, self.mover.other()].map(|side| {
            let add = |mix, &threat| 2 * mix + usize::from(self.count(side, threat) > 0);
            2 * FEATURES + NOTED_THREATS.iter().fold(usize::from(side != self.mover), add)
        })
    }

    fn has_four(&self, side: Side) -> bool {
        [Threat::Four, Threat::FourThree, Threat::OpenFour].iter().any(|&threat| self.count(side, threat) > 0)
    }

    /// Where the other side must reply to the mover's four on this point.
    fn block_of_four(&mut self, point: usize) -> Option<usize> {
        let patterns = unpacked(self.points[point].patterns(self.mover));
        let direction = patterns.iter().position(|&pattern| pattern == Pattern::Four as usize)?;
        let (window, side) = (self.points[point].windows[direction], self.mover);
        let slot = vacant_slots(window)
            .find(|&slot| self.patterns.of(window | stone(side, slot), side) == Pattern::Five)?;
        Some(self.neighbour(point, direction, slot))
    }

    /// The points that take the other side's open four away from `point`.
    fn defences_of(&mut self, point: usize) -> Vec<usize> {
        let (attacker, mut defences) = (self.mover.other(), Vec::from([point]));
        let packed = self.points[point].patterns(attacker);
        for (direction, _) in
            unpacked(packed).into_iter().enumerate().filter(|found| found.1 >= Pattern::Four as usize)
        {
            let window = self.points[point].windows[direction];
            for slot in (0..self.patterns.slots).filter(|slot| window >> (2 * slot) & 3 == 0) {
                let pattern = self.patterns.number(window | stone(self.mover, slot), attacker);
                let after = packed & !(15 << (4 * direction)) | pattern << (4 * direction);
                if self.kinds[attacker as usize].of(after).threat < Threat::OpenFour {
                    defences.push(self.neighbour(point, direction, slot));
                }
            }
        }
        defences
    }

    /// The points that leave the other side no open four, and the mover's own fours.
    fn list_defences(&mut self) -> Vec<usize> {
        let (mut open_fours, mut own_fours) = (Vec::new(), Vec::new());
        self.visit_busy(|point| {
            if self.kind(point, self.mover.other()).threat == Threat::OpenFour {
                open_fours.push(point);
            }
            if self.kind(point, self.mover).threat >= Threat::Four {
                own_fours.push(point);
            }
        });
        let shared = |mut common: Vec<usize>, others: Vec<usize>| {
            common.retain(|point| others.contains(point));
            common
        };
        let mut points =
            open_fours.into_iter().map(|point| self.defences_of(point)).reduce(shared).unwrap_or_default();
        points.retain(|point| !own_fours.contains(point));
        points.extend(own_fours);
        points
    }

    #[inline(always)]
    fn offer(&self, point: usize, candidates: &mut Vec<Candidate>) {
        let [mine, theirs] = [self.mover, self.mover.other()].map(|side| self.kind(point, side));
        if self.points[point].is_vacant() && mine.threat != Threat::Foul {
            let priority = mine.priorities[0] + theirs.priorities[1];
            candidates.push(Candidate { cell: self.points[point].cell.into(), priority });
        }
    }
}

impl Forcible for FiveBoard<'_> {
    #[inline(always)]
    fn threat_work(&self) -> Work {
        400
    }

    #[inline(always)]
    fn hash_after(&self, moves: &[usize]) -> u64 {
        self.index.hash_after(self.hash(), self.mover, moves)
    }

    /// Of the anchors it uses only the last.
    fn list_threats(&mut self, anchors: &[usize], threats: &mut Vec<forcing::ForcingMove>) -> Option<usize> {
        let (mover, first) = (self.mover, threats.len());
        if !self.has_four(mover) || self.count(mover.other(), Threat::Five) > 1 {
            return None;
        }
        let must_block = self.count(mover.other(), Threat::Five) == 1;
        let mut note = |point: usize| {
            let is_allowed = !must_block || self.kind(point, mover.other()).threat == Threat::Five;
            if self.kind(point, mover).threat >= Threat::Four && is_allowed {
                threats.push(forcing::ForcingMove {
                    cell: self.points[point].cell,
                    reply: 0,
                    is_barren: false,
                });
            }
        };
        match anchors.last() {
            Some(&anchor) if !must_block => self.in_line_with(self.point_of(anchor)).for_each(note),
            _ => self.visit_busy(&mut note),
        }
        for threat in &mut threats[first..] {
            let point = self.point_of(threat.cell.into());
            let block =
                self.block_of_four(point).filter(|_| self.kind(point, mover).threat < Threat::OpenFour);
            match block.filter(|&block| self.kind(block, mover.other()).threat != Threat::Foul) {
                Some(block) => threat.reply = self.points[block].cell,
                None => return Some(threat.cell.into()),
            }
            let patterns = unpacked(self.points[point].patterns(mover));
            threat.is_barren = !must_block
                && patterns.iter().filter(|&&pattern| pattern >= Pattern::Three as usize).count() < 2;
        }
        None
    }
}

impl Evaluated for FiveBoard<'_> {
    const IS_FITTED: bool = true;

    fn listing_work(&self) -> Work {
        1000
    }

    #[inline]
    fn evaluate(&mut self) -> Worth {
        let threats: i32 = self.threat_features().iter().map(|&feature| i32::from(WORTHS[feature])).sum();
        ((self.worth(Side::X) + self.worth(Side::O) + threats) / WORTH_PARTS)
            .clamp(-MOST_ESTIMATE, MOST_ESTIMATE)
    }

    /// Two threats at once win, unless the other side can gain time by a four.
    #[inline]
    fn plain_win(&self) -> Option<Worth> {
        let has = |threat| self.count(self.mover, threat) > 0;
        if has(Threat::OpenFour) {
            return Some(3);
        }
        ((has(Threat::FourThree) || has(Threat::DoubleThree)) && !self.has_four(self.mover.other()))
            .then_some(5)
    }

    #[inline]
    fn is_threatened(&self) -> bool {
        self.count(self.mover.other(), Threat::OpenFour) > 0
    }

    fn list_candidates(&mut self, candidates: &mut Vec<Candidate>) {
        if self.is_threatened() {
            self.list_defences().into_iter().for_each(|point| self.offer(point, candidates));
        } else {
            self.visit_busy(|point| self.offer(point, candidates));
        }
    }
}
