//! Fits the priorities of moves to the moves that the search chose.
//!
//! A move has the sum of its weights, and is chosen with a chance in proportion to the exponential of that sum.

use winline::__private::fitting::{DANGERS, DISTANCES, FEATURES, ODDS_UNIT, Sample};

use crate::table::Table;

const RATE: f32 = 0.1;

pub struct Order {
    priorities: Table<{ 2 * DANGERS }>,
    nearness: Table<2>,
}

impl Order {
    pub fn new() -> Self {
        Self { priorities: Table::new(FEATURES, 0.0), nearness: Table::new(DISTANCES, 0.0) }
    }

    pub fn learn(&mut self, sample: &Sample, chosen: usize) {
        if sample.moves.iter().all(|&(cell, _)| cell != chosen) {
            return;
        }
        let weights = [self.priorities.rows.as_flattened(), self.nearness.rows.as_flattened()].concat();
        let odds = |places: &[usize]| places.iter().map(|&place| weights[place]).sum::<f32>().exp();
        let odds = Vec::from_iter(sample.moves.iter().map(|(_, places)| odds(places)));
        let (total, mut slopes) = (odds.iter().sum::<f32>(), vec![0.0; weights.len()]);
        for ((cell, places), odds) in sample.moves.iter().zip(odds) {
            places.iter().for_each(|&place| slopes[place] += f32::from(*cell == chosen) - odds / total);
        }
        let (priorities, nearness) = slopes.split_at(FEATURES * 2 * DANGERS);
        (0..)
            .zip(priorities.as_chunks().0)
            .for_each(|(row, slopes)| self.priorities.climb(row, slopes, 1.0, RATE));
        (0..)
            .zip(nearness.as_chunks().0)
            .for_each(|(row, slopes)| self.nearness.climb(row, slopes, 1.0, RATE));
    }

    pub fn print(&self) {
        let about =
            "For each feature of a move's cell and each danger: as the mover's, and as the other side's.";
        self.priorities.print(about, "PRIORITIES", ODDS_UNIT as f32);
        let about = "For each distance of a move: from the last move, and from the one before it.";
        self.nearness.print(about, "NEARNESS", ODDS_UNIT as f32);
    }
}
