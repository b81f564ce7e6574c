//! Maps of the cells that take every line to a line. There can be more than rotations and reflections: a 4×4×4
//! cube has 192, of which those are 48.
//!
//! Each map is checked against all the lines. Missing some only costs time, so the search for them is cut short.

use alloc::vec;
use alloc::vec::Vec;

use crate::engine::search::board::{LineCounts, LineIndex};
use crate::engine::search::meter::{Halt, Meter, Work};
use crate::kernel::bits::Bits;

const MOST_CELLS: usize = 128;
const MOST_LINES: usize = 2048;
const MOST_MAPS: usize = 400;
const MOST_STEPS: usize = 200_000;

pub struct Symmetries {
    /// For each map, the image of each cell.
    maps: Vec<Vec<u8>>,
}

impl Symmetries {
    pub fn find(index: &LineIndex, meter: &mut Meter) -> Result<Self, Halt> {
        let (cells, mut maps) = (index.geometry.cells, Vec::new());
        if cells > MOST_CELLS
            || index.geometry.lines() > MOST_LINES
            || !index.walls.is_empty()
            || !index.is_plain()
        {
            return Ok(Self { maps });
        }
        let as_bits = |line| index.line(line).map(<u128 as Bits>::single).sum::<u128>();
        let (mut lines, mut shared) =
            (Vec::from_iter((0..index.geometry.lines()).map(as_bits)), vec![0_u16; cells * cells]);
        lines.sort_unstable();
        for line in &lines {
            line.iter().for_each(|cell| line.iter().for_each(|other| shared[cell * cells + other] += 1));
        }
        // A map is built cell by cell. Two cells must share as many lines as their images do.
        let (mut map, mut is_used, mut next) = (Vec::<u8>::new(), vec![false; cells], 0);
        for _ in 0..MOST_STEPS {
            let cell = map.len();
            meter.spend(4 * if cell == cells { index.geometry.line_cells } else { cells } as Work)?;
            let fits = |&image: &usize| {
                let agrees = |other: usize, its_image: usize| {
                    shared[cell * cells + other] == shared[image * cells + its_image]
                };
                !is_used[image]
                    && agrees(cell, image)
                    && (0..cell).rev().all(|other| agrees(other, map[other].into()))
            };
            if let Some(image) = (next..cells).find(fits) {
                map.push(image as u8);
                (is_used[image], next) = (true, 0);
                continue;
            }
            let image_of = |line: u128| line.iter().map(|cell| u128::single(map[cell].into())).sum();
            if cell == cells && lines.iter().all(|&line| lines.binary_search(&image_of(line)).is_ok()) {
                maps.push(map.clone());
            }
            let Some(last) = map.pop().filter(|_| maps.len() < MOST_MAPS) else { break };
            (is_used[usize::from(last)], next) = (false, usize::from(last) + 1);
        }
        Ok(Self { maps })
    }

    /// Drops each move that some symmetry of this position takes to a lower cell.
    pub fn keep_distinct(&self, board: &LineCounts, moves: &mut Vec<usize>) {
        let pieces = Vec::from_iter((0..board.owners.len()).filter(|&cell| board.owners[cell].is_some()));
        for map in &self.maps {
            if pieces.iter().all(|&cell| board.owners[usize::from(map[cell])] == board.owners[cell]) {
                moves.retain(|&cell| usize::from(map[cell]) >= cell);
            }
        }
    }
}
