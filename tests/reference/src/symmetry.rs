//! Tries every way to reorder and reverse the axes, and keeps those that change no rule.

use std::collections::BTreeSet;

use crate::{Game, Line};

impl Game {
    /// Each as the image of every cell. A plain list of lines has no grid to turn.
    pub fn symmetries(&self, is_grid: bool) -> BTreeSet<Vec<usize>> {
        let (axes, identity) = (self.sides.len(), Vec::from_iter(0..self.cells));
        let mut found = BTreeSet::from([identity.clone()]);
        let orders = (0..axes.pow(axes as u32))
            .map(|code| Vec::from_iter((0..axes).map(|axis| code / axes.pow(axis as u32) % axes)));
        let fits = |order: &Vec<usize>| {
            BTreeSet::from_iter(order).len() == axes
                && (0..axes).all(|axis| self.sides[order[axis]] == self.sides[axis])
        };
        let lines = self.lines_under(&identity);
        for order in orders.filter(fits).filter(|_| is_grid) {
            for flips in 0..1 << axes {
                let image = |cell: usize| {
                    let point = self.point(cell);
                    let place = |axis: usize| match flips >> axis & 1 {
                        0 => point[order[axis]],
                        _ => self.sides[axis] - 1 - point[order[axis]],
                    };
                    self.cell(&Vec::from_iter((0..axes).map(place)))
                };
                let map = Vec::from_iter((0..self.cells).map(image));
                let keeps_rows = (0..self.cells).all(|cell| self.point(cell)[0] == self.point(map[cell])[0]);
                if (keeps_rows || !self.gravity) && self.lines_under(&map) == lines {
                    found.insert(map);
                }
            }
        }
        found
    }

    fn lines_under(&self, map: &[usize]) -> BTreeSet<[BTreeSet<usize>; 3]> {
        let mapped = |line: &Line| {
            [&line.cells, &line.next_cells, &line.ends]
                .map(|cells| cells.iter().map(|&cell| map[cell]).collect())
        };
        self.lines.iter().map(mapped).collect()
    }
}
