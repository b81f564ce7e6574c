//! Asks Renju's referee about a board of the search.

use alloc::boxed::Box;

use winline_geometry::{Geometry, Spec};

use super::cell_word::CellWord;
use crate::CellSet;
use crate::kernel::{AtRunTime, Plan, Set, Tables};
use crate::play::renju::Referee;

pub struct Fouls(Box<Tables>);

impl Fouls {
    /// The referee gets the board without any `stride`, since the search has none.
    pub fn new(geometry: &Geometry) -> Self {
        let keys =
            Spec { dims: Some(geometry.dims()), in_a_row: Some(5), flags: geometry.flags, ..Spec::NO_KEYS };
        Self(Box::new(Tables::masks_only(Geometry::new(&keys).expect("it is a Renju board"), &keys)))
    }

    /// Whether Black would foul on this vacant cell.
    pub fn has(&self, board: &[CellWord], cell: usize) -> bool {
        let plan = Plan::<AtRunTime>::new(&self.0);
        match plan.width() {
            ..=4 => judge::<4>(plan, board, cell),
            5..=16 => judge::<16>(plan, board, cell),
            _ => judge::<64>(plan, board, cell),
        }
    }
}

fn judge<const W: usize>(plan: Plan<AtRunTime>, board: &[CellWord], cell: usize) -> bool {
    let [mut black, mut vacant] = [CellSet::<W>::EMPTY; 2];
    for (index, word) in board.iter().enumerate() {
        (black.as_mut_slice()[index], vacant.as_mut_slice()[index]) = (word.pieces[0], word.playable());
    }
    Referee::new(plan, [black, vacant]).foul(cell).is_some()
}
