//! The worth of a position, by a network with one hidden layer.
//!
//! A plain sum over the cells cannot tell that threats count only for the side that has the time to play them.

use alloc::vec::Vec;

use wide::f32x8;

use super::kind::{Threat, Totals};
use super::weights::{HIDDEN, OUTPUT};
use crate::engine::search::lookahead::{MOST_ESTIMATE, ODDS_UNIT, Worth};

/// Every weight of the network, and every quality, is stored in such parts of 1.
pub const PARTS: f32 = 4096.0;

/// The first inputs are the mover's qualities, and then the other side's.
pub const QUALITY_INPUTS: usize = 16;
/// Each side then has an input for each mix of these, which is 1 for the mix that it has on the board.
const NOTED_THREATS: [Threat; 5] =
    [Threat::Three, Threat::DoubleThree, Threat::Four, Threat::FourThree, Threat::OpenFour];
/// How many inputs there are in all.
pub const INPUTS: usize = QUALITY_INPUTS + (2 << NOTED_THREATS.len());
/// The units of the hidden layer.
pub const UNITS: usize = 32;

type Layer = [f32x8; UNITS / 8];

/// The inputs for the threats of the mover, and of the other side.
#[inline(always)]
pub fn threat_inputs(totals: [&Totals; 2]) -> [usize; 2] {
    [0, 1].map(|role| {
        let counts = totals[role].threats.as_array();
        let add = |mix, &threat| 2 * mix + usize::from(counts[threat as usize] > 0);
        QUALITY_INPUTS + NOTED_THREATS.iter().fold(role, add)
    })
}

pub struct Network {
    /// For each input, what it adds to each unit.
    hidden: Vec<Layer>,
    output: Layer,
}

impl Network {
    pub fn new() -> Self {
        let layer = |weights: &[i16; UNITS]| {
            let weights = weights.map(|weight| f32::from(weight) / PARTS);
            core::array::from_fn(|eighth| weights.as_chunks::<8>().0[eighth].into())
        };
        Self { hidden: HIDDEN.iter().map(layer).collect(), output: layer(&OUTPUT[0]) }
    }

    /// The mover's totals come first.
    #[inline]
    pub fn worth(&self, totals: [&Totals; 2]) -> Worth {
        let [mine, theirs] = threat_inputs(totals).map(|input| &self.hidden[input]);
        let mut units: Layer = core::array::from_fn(|eighth| mine[eighth] + theirs[eighth]);
        let qualities =
            [totals[0].qualities.round_float() / PARTS, totals[1].qualities.round_float() / PARTS];
        for (&quality, weights) in
            qualities.iter().flat_map(f32x8::as_array).zip(&self.hidden[..QUALITY_INPUTS])
        {
            units.iter_mut().zip(weights).for_each(|(unit, &weight)| *unit += weight * quality);
        }
        let active = units.iter().zip(self.output).map(|(unit, weight)| unit.fast_max(f32x8::ZERO) * weight);
        // The lanes are summed in order, so that every processor rounds alike.
        let odds: f32 = active.sum::<f32x8>().as_array().iter().sum();
        ((odds * ODDS_UNIT as f32) as Worth).clamp(-MOST_ESTIMATE, MOST_ESTIMATE)
    }
}
