//! Each direction of a grid as shifts and masks.

use std::collections::BTreeMap;

use super::Mask;
use crate::shape::Shape;

pub struct DirectionPlan {
    pub first_line: usize,
    /// The first cell of each line.
    pub starts: Mask,
    pub has_flanks: bool,
    /// From one cell of a line to the next, where no edge is crossed.
    pub cell_step: usize,
    pub bit_step: usize,
    /// The cells that have a next cell, by the distance to it in bits. Only `wrap` gives several.
    pub hops: Vec<(isize, Mask)>,
}

impl DirectionPlan {
    pub fn all(shape: &Shape) -> Vec<Self> {
        let Some(grid) = &shape.grid else {
            return Vec::new();
        };
        let plans = shape.directions.iter().map(|direction| {
            let step = &direction.step;
            let mut hops = BTreeMap::<isize, Vec<usize>>::new();
            for cell in 0..shape.cells {
                if let Some(next) = grid.walk(cell, step, 1) {
                    let distance = shape.bit(next) as isize - shape.bit(cell) as isize;
                    hops.entry(distance).or_default().push(cell);
                }
            }
            let lines = &shape.lines[direction.lines.clone()];
            let (from, to) = match lines[0].cells[..] {
                [from, to, ..] if !grid.wrap => (from, to),
                _ => (0, 0),
            };
            Self {
                first_line: direction.lines.start,
                starts: Mask::of_cells(shape, lines.iter().map(|line| line.cells[0])),
                has_flanks: grid.has_flanks(step),
                cell_step: to - from,
                bit_step: shape.bit(to) - shape.bit(from),
                hops: (hops.into_iter())
                    .map(|(distance, cells)| (distance, Mask::of_cells(shape, cells)))
                    .collect(),
            }
        });
        plans.collect()
    }
}
