//! Lays each picture on every cell, turning its text a quarter at a time.

use std::collections::BTreeSet;

use crate::keys::Keys;
use crate::{Game, Line};

type Picture = Vec<Vec<char>>;

fn turned(picture: &Picture) -> Picture {
    (0..picture[0].len()).map(|col| picture.iter().rev().map(|row| row[col]).collect()).collect()
}

impl Game {
    pub(crate) fn add_placements(&mut self, keys: &Keys) {
        for text in keys.text("patterns").unwrap_or("").split('"').skip(1).step_by(2) {
            let mut pictures: Vec<Picture> = vec![text.split('/').map(|row| row.chars().collect()).collect()];
            if keys.has("any_orientation") {
                (0..3).for_each(|last| pictures.push(turned(&pictures[last])));
                (0..4).for_each(|index| pictures.push(pictures[index].iter().rev().cloned().collect()));
            }
            let everywhere =
                pictures.iter().flat_map(|picture| (0..self.cells).map(move |cell| (picture, cell)));
            let placements: BTreeSet<BTreeSet<usize>> = everywhere
                .filter_map(|(picture, cell)| self.place(picture, cell, keys.has("wrap")))
                .collect();
            for cells in placements {
                if !self.lines.iter().any(|line| BTreeSet::from_iter(line.cells.clone()) == cells) {
                    self.lines.push(Line::plain(Vec::from_iter(cells)));
                }
            }
        }
    }

    fn place(&self, picture: &Picture, corner: usize, wrap: bool) -> Option<BTreeSet<usize>> {
        let (corner, mut cells) = (self.point(corner), BTreeSet::new());
        for (down, symbols) in picture.iter().enumerate() {
            for (across, &symbol) in symbols.iter().enumerate() {
                let (row, col) = (corner[0] + down, corner[1] + across);
                let is_inside = wrap || (row < self.sides[0] && col < self.sides[1]);
                if !is_inside
                    || (symbol == 'X'
                        && !cells.insert(self.cell(&[row % self.sides[0], col % self.sides[1]])))
                {
                    return None;
                }
            }
        }
        Some(cells)
    }
}
