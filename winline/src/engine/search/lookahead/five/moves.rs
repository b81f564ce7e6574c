//! The threats and the candidate moves of a [`FiveBoard`], and its worth.

use alloc::vec::Vec;
use core::ops::Range;

use super::FiveBoard;
use super::kind::{Threat, unpacked, with_pattern};
use super::pattern::{NEAR_SLOTS, Pattern, stone, vacant_slots};
use crate::Side;
use crate::engine::search::forcing::{self, Forcible};
use crate::engine::search::lookahead::{Candidate, Evaluated, Worth};
use crate::engine::search::meter::Work;

impl FiveBoard<'_> {
    /// The mover's danger: 0, or else 1 to 3 for the worst of these threats that the other side could make.
    pub(super) fn danger(&self) -> usize {
        let threats = [Threat::DoubleThree, Threat::FourThree, Threat::OpenFour];
        threats
            .iter()
            .rposition(|&threat| self.count(self.mover.other(), threat) > 0)
            .map_or(0, |place| place + 1)
    }

    fn has_four(&self, side: Side) -> bool {
        [Threat::Four, Threat::FourThree, Threat::OpenFour].iter().any(|&threat| self.count(side, threat) > 0)
    }

    /// Where the other side must reply to the mover's four on this point.
    fn block_of_four(&mut self, point: usize) -> Option<usize> {
        let patterns = unpacked(self.points[point].patterns[self.mover as usize]);
        let direction = patterns.iter().position(|&pattern| pattern == Pattern::Four as usize)?;
        let (window, side) = (self.points[point].windows[direction], self.mover);
        // Under `caro` a four can have two fives, and only one of their cells may stop both.
        let slot = vacant_slots(window, NEAR_SLOTS)
            .find(|&slot| self.patterns.of(window | stone(side.other(), slot), side) < Pattern::Four)?;
        Some(self.neighbour(point, direction, slot))
    }

    /// The points that take the other side's open four away from `point`.
    fn defences_of(&mut self, point: usize) -> Vec<usize> {
        let (attacker, mut defences) = (self.mover.other(), Vec::from([point]));
        let packed = self.points[point].patterns[attacker as usize];
        for (direction, _) in
            unpacked(packed).into_iter().enumerate().filter(|found| found.1 >= Pattern::Four as usize)
        {
            let window = self.points[point].windows[direction];
            for slot in vacant_slots(window, self.patterns.slots) {
                let pattern = self.patterns.number(window | stone(self.mover, slot), attacker);
                let after = self.kinds.of(with_pattern(packed, direction, pattern), attacker);
                if self.kinds.threats[usize::from(after)] < Threat::OpenFour {
                    defences.push(self.neighbour(point, direction, slot));
                }
            }
        }
        defences
    }

    /// The points that leave the other side no open four, and the mover's own fours.
    fn list_defences(&mut self) -> Vec<usize> {
        let open_fours = Vec::from_iter(self.points_with(self.mover.other(), Threat::OpenFour));
        let shared = |mut common: Vec<usize>, others: Vec<usize>| {
            common.retain(|point| others.contains(point));
            common
        };
        let mut points =
            open_fours.into_iter().map(|point| self.defences_of(point)).reduce(shared).unwrap_or_default();
        points.retain(|&point| self.threat(point, self.mover) < Threat::Four);
        points.extend(self.points_with(self.mover, Threat::Four));
        points
    }

    /// Adds the moves on a stretch of points to the list.
    #[inline(always)]
    fn offer(&self, points: Range<usize>, danger: usize, candidates: &mut Vec<Candidate>) {
        let (priorities, mover) = (&self.kinds.priorities[danger][..], self.mover as usize);
        let [last, before] = self.nearness.of(points.clone(), self.latest());
        candidates.extend(self.points[points].iter().zip(last).zip(before).map(|((spot, last), before)| {
            let of_kind = |side: usize| priorities[usize::from(spot.kinds[side])];
            Candidate {
                cell: spot.cell,
                priority: (of_kind(mover)[0] + of_kind(1 - mover)[1] + last + before).into(),
            }
        }));
    }
}

impl Forcible for FiveBoard<'_> {
    #[inline(always)]
    fn threat_work(&self) -> Work {
        300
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
        let anchor = anchors.last().filter(|_| !must_block).map(|&anchor| self.point_of(anchor));
        let is_allowed = |&point: &usize| match anchor {
            Some(anchor) => self.is_in_line(anchor, point),
            None => !must_block || self.threat(point, mover.other()) == Threat::Five,
        };
        let fours = self.points_with(mover, Threat::Four).filter(is_allowed);
        threats.extend(fours.map(|point| forcing::ForcingMove {
            cell: self.points[point].cell,
            reply: 0,
            is_barren: false,
        }));
        for threat in &mut threats[first..] {
            let point = self.point_of(threat.cell.into());
            let block = self.block_of_four(point).filter(|_| self.threat(point, mover) < Threat::OpenFour);
            match block.filter(|&block| self.threat(block, mover.other()) != Threat::Foul) {
                Some(block) => threat.reply = self.points[block].cell,
                None => return Some(threat.cell.into()),
            }
            let patterns = unpacked(self.points[point].patterns[mover as usize]);
            threat.is_barren = !must_block
                && patterns.iter().filter(|&&pattern| pattern >= Pattern::Three as usize).count() < 2;
        }
        None
    }
}

impl Evaluated for FiveBoard<'_> {
    const IS_FITTED: bool = true;

    fn listing_work(&self) -> Work {
        600
    }

    #[inline]
    fn evaluate(&mut self) -> Worth {
        self.network.worth(self.totals())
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
        let danger = self.danger();
        if self.is_threatened() {
            self.list_defences()
                .into_iter()
                .for_each(|point| self.offer(point..point + 1, danger, candidates));
        } else {
            self.busy_rows().for_each(|points| self.offer(points, danger, candidates));
        }
    }
}
