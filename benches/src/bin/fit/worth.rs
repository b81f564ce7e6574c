//! Fits the network to the positions' chances of a win, by gradient descent on the cross entropy.

use std::array::from_fn;

use winline::__private::fitting::{FEATURES, INPUTS, PARTS, QUALITY_INPUTS, Sample, UNITS};

use crate::table::Table;

const EPOCHS: usize = 10;
const FIRST_RATE: f32 = 0.08;
const QUALITIES: usize = QUALITY_INPUTS / 2;

pub struct Position {
    /// For the mover and the other side, each feature that occurs, and how often.
    features: [Vec<(u16, u16)>; 2],
    threat_inputs: [usize; 2],
    chance: f32,
}

impl Position {
    pub fn new(sample: &Sample, chance: f32) -> Self {
        let counted = |features: &Vec<usize>| {
            let mut counts = [0; FEATURES];
            features.iter().for_each(|&feature| counts[feature] += 1);
            (0..).zip(counts).filter(|&(_, count)| count > 0).collect()
        };
        Self {
            features: sample.features.each_ref().map(counted),
            threat_inputs: sample.threat_inputs,
            chance,
        }
    }
}

pub struct Network {
    qualities: Table<QUALITIES>,
    hidden: Table<UNITS>,
    output: Table<UNITS>,
}

impl Network {
    pub fn fit(positions: &mut [Position]) -> Self {
        let mut network = Self {
            qualities: Table::new(FEATURES, 0.01),
            hidden: Table::new(INPUTS, 0.4),
            output: Table::new(1, 0.4),
        };
        // A mix of threats that no game has had should add nothing.
        network.hidden.rows[QUALITY_INPUTS..].fill([0.0; UNITS]);
        let mut rng = fastrand::Rng::with_seed(1);
        for epoch in 0..EPOCHS {
            rng.shuffle(positions);
            let rate = FIRST_RATE * (EPOCHS - epoch) as f32 / EPOCHS as f32;
            let loss: f64 = positions.iter().map(|position| f64::from(network.learn(position, rate))).sum();
            eprintln!(
                "{} positions, with a cross entropy of {:.4}",
                positions.len(),
                loss / positions.len() as f64
            );
        }
        network
    }

    /// Returns the position's cross entropy before the step.
    fn learn(&mut self, position: &Position, rate: f32) -> f32 {
        let mut qualities = [[0.0; QUALITIES]; 2];
        for (sums, features) in qualities.iter_mut().zip(&position.features) {
            for &(feature, count) in features {
                add(sums, &self.qualities.rows[usize::from(feature)], count.into());
            }
        }
        let inputs = || {
            let threats = position.threat_inputs.map(|input| (input, 1.0));
            qualities.as_flattened().iter().copied().enumerate().chain(threats)
        };
        let mut units = [0.0; UNITS];
        inputs().for_each(|(input, value)| add(&mut units, &self.hidden.rows[input], value));
        let units = units.map(|unit| unit.max(0.0));
        let chance = 1.0 / (1.0 + (-dot(&units, &self.output.rows[0]).clamp(-14.0, 14.0)).exp());

        let slope = position.chance - chance;
        let unit_slopes =
            from_fn(|unit| if units[unit] > 0.0 { slope * self.output.rows[0][unit] } else { 0.0 });
        for (role, features) in position.features.iter().enumerate() {
            let slopes = from_fn(|quality| dot(&unit_slopes, &self.hidden.rows[role * QUALITIES + quality]));
            for &(feature, count) in features {
                // A quality is a sum over many cells, so its weights are small.
                self.qualities.climb(feature.into(), &slopes, count.into(), rate / 3.0);
            }
        }
        inputs().for_each(|(input, value)| self.hidden.climb(input, &unit_slopes, value, rate));
        self.output.climb(0, &units, slope, rate);
        -position.chance * chance.ln() - (1.0 - position.chance) * (1.0 - chance).ln()
    }

    pub fn print(&self) {
        self.qualities.print("What each feature of a cell adds to the qualities.", "QUALITIES", PARTS);
        self.hidden.print("What each input adds to the hidden units.", "HIDDEN", PARTS);
        self.output.print(
            "What the hidden units add to the logarithm of the odds of a win.",
            "OUTPUT",
            PARTS,
        );
    }
}

fn add<const WIDTH: usize>(sums: &mut [f32; WIDTH], row: &[f32; WIDTH], factor: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += factor * weight);
}

fn dot(left: &[f32; UNITS], right: &[f32; UNITS]) -> f32 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}
