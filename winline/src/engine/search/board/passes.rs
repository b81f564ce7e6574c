//! Under `renju`, Black passes when each vacant cell is a foul. White may then win sooner than taking turns allows.

use super::{LineCounts, SearchBoard};
use crate::Side;

/// A foul has at least this many black stones in line with it, and within this many steps.
const STONES_FOR_FOUL: usize = 4;

impl LineCounts<'_> {
    /// Whether the side to move is Black, and has only fouls.
    #[inline]
    pub fn must_pass(&self) -> bool {
        self.mover == Side::X
            && (1..=self.most_vacant_at_pass).contains(&self.vacant())
            && self.playable().all(|cell| self.is_foul(cell))
    }

    /// Black can pass in no later position that has more vacant cells than this.
    ///
    /// The vacant cells lack some stones in all before each could be a foul. A black stone is in reach of 32 cells,
    /// and any stone fills a cell that lacks at most 4. So two plies make up for at most 40, and one for 36.
    pub(super) fn find_most_vacant_at_pass(&self) -> usize {
        let geometry = &self.index.geometry;
        if !geometry.flags.renju {
            return 0;
        }
        let lack = |cell| {
            let (point, reach) = (geometry.point(cell), STONES_FOR_FOUL as isize);
            let in_line = geometry.directions[..4].iter().flat_map(|direction| {
                (-reach..=reach).filter_map(move |place| geometry.along(point, &direction.step, place))
            });
            STONES_FOR_FOUL.saturating_sub(in_line.filter(|&cell| self.owners[cell] == Some(Side::X)).count())
        };
        self.vacant().saturating_sub(self.playable().map(lack).sum::<usize>().saturating_sub(16) / 20)
    }
}
