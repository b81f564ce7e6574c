//! How to check only the lines through one cell.

use super::{DirectionPlan, LineTest, Mask, Run};
use crate::shape::Shape;

/// A ray, with its centre and flanks, must fit in 32 bits.
const MAX_RAY_LINE: usize = 15;

pub enum Through {
    /// For each cell, its lines as a set, to filter the answer of a [`super::Table`].
    Table(Vec<u64>),
    /// For each cell and direction, the first cells of its lines, to filter the runs.
    Shifts { runs: Vec<Run>, starts: Vec<Vec<u64>> },
    /// Reads the cells near the move, where packing the board would cost more.
    Gather(Gather),
}

/// Byte strings in the formats that the library's `Gather` documents.
/// As one token each, they cost next to nothing to compile.
pub struct Gather {
    pub windows: Vec<u8>,
    pub rays: Vec<u8>,
    pub offsets: Vec<u8>,
    pub entries: Vec<u8>,
}

impl Through {
    pub fn new(shape: &Shape, directions: &[DirectionPlan], line_test: &LineTest) -> Self {
        match line_test {
            LineTest::Table(_) => {
                let sets = lines_by_cell(shape, 0).into_iter();
                Self::Table(sets.map(|lines| lines.iter().map(|line| 1 << line).sum()).collect())
            }
            LineTest::Shifts(_) if shape.bits() <= 64 && shape.listed().is_empty() => {
                let starts = |lines: &Vec<usize>| {
                    let by_direction = shape.directions.iter().map(|direction| {
                        let lines = lines.iter().filter(|line| direction.lines.contains(line));
                        Mask::of_cells(shape, lines.map(|&line| shape.lines[line].cells[0])).words[0]
                    });
                    by_direction.collect()
                };
                Self::Shifts {
                    runs: directions.iter().map(|direction| Run::new(shape, direction)).collect(),
                    starts: lines_by_cell(shape, 0).iter().map(starts).collect(),
                }
            }
            _ => Self::Gather(Gather::new(shape, directions)),
        }
    }
}

impl Gather {
    fn new(shape: &Shape, directions: &[DirectionPlan]) -> Self {
        let rays = rays(shape, directions);
        let first_line = if rays.is_empty() { 0 } else { shape.first_listed() };
        let (mut offsets, mut entries) = (Vec::new(), Vec::new());
        if first_line < shape.lines.len() {
            offsets.extend(0_u32.to_le_bytes());
            for lines in lines_by_cell(shape, first_line) {
                for line in lines {
                    entries.extend((line as u32).to_le_bytes());
                    for side in 0..2 {
                        let flank = shape.lines[line].flanks.get(side);
                        entries.extend(flank.map_or(u16::MAX, |&cell| cell as u16).to_le_bytes());
                    }
                }
                offsets.extend((entries.len() as u32 / 8).to_le_bytes());
            }
        }
        Self { windows: windows(shape, directions), rays, offsets, entries }
    }
}

fn rays(shape: &Shape, directions: &[DirectionPlan]) -> Vec<u8> {
    let mut rays = Vec::new();
    let Some(grid) = shape.grid.as_ref().filter(|grid| !grid.wrap && grid.in_a_row <= MAX_RAY_LINE) else {
        return rays;
    };
    let reach = grid.in_a_row - usize::from(!grid.exact);
    for cell in 0..shape.cells {
        for (direction, plan) in shape.directions.iter().zip(directions) {
            // Near either end of the board, the ray slides along so as to stay inside it.
            let step = plan.cell_step.max(1);
            let room_ahead = (shape.cells - 1 - cell) / step;
            let back = (2 * reach - room_ahead.min(reach)).min(cell / step);
            let in_line = (0..=2 * reach).rev().fold(0_u32, |mask, place| {
                let count = place as isize - back as isize;
                let is_in_line =
                    count.unsigned_abs() <= reach && grid.walk(cell, &direction.step, count).is_some();
                mask << 1 | u32::from(is_in_line)
            });
            rays.extend(in_line.to_le_bytes());
            rays.extend(((cell - back * step) as u16).to_le_bytes());
        }
    }
    rays
}

fn windows(shape: &Shape, directions: &[DirectionPlan]) -> Vec<u8> {
    let is_plain = !shape.wraps() && !shape.is_exact() && (2..=MAX_RAY_LINE).contains(&shape.in_a_row());
    let Some(grid) = shape.grid.as_ref().filter(|_| is_plain && shape.cells >= 64) else {
        return Vec::new();
    };
    // Each other cell of a line, as a step, a number of steps and a distance in storage.
    let mut neighbours = Vec::new();
    for (direction, plan) in shape.directions.iter().zip(directions) {
        for count in 1..grid.in_a_row {
            let distance = count * plan.cell_step;
            if distance > 64 || neighbours.iter().any(|&(_, _, other)| other == distance) {
                return Vec::new();
            }
            neighbours.push((&direction.step, count as isize, distance));
        }
    }
    let masks = (0..shape.cells).flat_map(|cell| {
        neighbours.iter().fold([0_u64; 2], |[before, after], &(step, count, distance)| {
            let reaches = |count| u64::from(grid.walk(cell, step, count).is_some());
            [before | reaches(-count) << (64 - distance), after | reaches(count) << (distance - 1)]
        })
    });
    masks.flat_map(u64::to_le_bytes).collect()
}

fn lines_by_cell(shape: &Shape, first_line: usize) -> Vec<Vec<usize>> {
    let mut by_cell = vec![Vec::new(); shape.cells];
    for (index, line) in shape.lines.iter().enumerate().skip(first_line) {
        line.cells.iter().for_each(|&cell| by_cell[cell].push(index));
    }
    by_cell
}
