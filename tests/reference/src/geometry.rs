//! Lists the lines by trying every start and direction on coordinates.

use std::collections::BTreeSet;

use crate::keys::{Keys, numbers};

pub struct Line {
    pub cells: Vec<usize>,
    /// The next cell at each end, if `exact` applies.
    pub next_cells: Vec<usize>,
    /// Under `renju`, the next cells matter to mark 0 alone.
    pub(crate) is_exact_for_all: bool,
    /// The cell at each end, if `caro` applies and there are two.
    pub ends: Vec<usize>,
}

impl Line {
    pub(crate) fn plain(cells: Vec<usize>) -> Self {
        Self { cells, next_cells: Vec::new(), is_exact_for_all: true, ends: Vec::new() }
    }
}

pub struct Game {
    pub cells: usize,
    pub lines: Vec<Line>,
    /// Rows before columns, whatever the storage. One side for a list of lines.
    pub sides: Vec<usize>,
    pub in_a_row: usize,
    pub gravity: bool,
    /// The rows from a cell to the one under it: 1, or -1 if pieces fall to the first row.
    pub down: isize,
    pub renju: bool,
    pub misere: bool,
    pub(crate) column_major: bool,
    stride: Option<usize>,
}

impl Game {
    /// `keys` is what the macros take, such as `size = 3, wrap`.
    pub fn new(keys: &str) -> Self {
        let keys = Keys::parse(keys);
        let listed = keys.text("lines").unwrap_or("").split("],").map(numbers);
        let listed: Vec<Vec<usize>> = listed.filter(|line| !line.is_empty()).collect();
        let grid = match (keys.number("size"), keys.number("rows"), keys.text("dims")) {
            (Some(size), ..) => Some(vec![size, size]),
            (_, Some(rows), _) => Some(vec![rows, keys.number("cols").unwrap()]),
            (.., dims) => dims.map(numbers),
        };
        let length = || keys.number("cells").unwrap_or_else(|| listed.iter().flatten().max().unwrap() + 1);
        let sides = grid.clone().unwrap_or_else(|| vec![length()]);
        let mut game = Self {
            cells: sides.iter().product(),
            lines: Vec::new(),
            in_a_row: keys.number("in_a_row").unwrap_or(sides[0]),
            sides,
            gravity: keys.has("gravity"),
            down: if keys.text("gravity") == Some("first_row") { -1 } else { 1 },
            renju: keys.has("renju"),
            misere: keys.has("misere"),
            column_major: keys.has("column_major"),
            stride: keys.number("stride"),
        };
        if grid.is_some() {
            game.add_grid_lines(&keys);
            game.add_placements(&keys);
        }
        game.lines.extend(listed.into_iter().map(Line::plain));
        game
    }

    pub fn cell(&self, point: &[usize]) -> usize {
        if self.column_major {
            return point[1] * self.sides[0] + point[0];
        }
        point.iter().zip(&self.sides).fold(0, |cell, (place, side)| cell * side + place)
    }

    pub fn point(&self, cell: usize) -> Vec<usize> {
        if self.column_major {
            return vec![cell % self.sides[0], cell / self.sides[0]];
        }
        let span = |axis: usize| self.sides[axis + 1..].iter().product::<usize>();
        (0..self.sides.len()).map(|axis| cell / span(axis) % self.sides[axis]).collect()
    }

    /// The cell's place in a bitboard.
    pub fn bit(&self, cell: usize) -> usize {
        match (self.stride, &self.point(cell)[..]) {
            (Some(stride), [row, col]) if self.column_major => col * stride + row,
            (Some(stride), [row, col]) => row * stride + col,
            _ => cell,
        }
    }

    /// Runs of cells that a careless check takes for lines: straight on a torus, or evenly
    /// spaced in storage. Some are real lines.
    pub fn lookalikes(&self) -> BTreeSet<Vec<usize>> {
        let mut runs = BTreeSet::new();
        for direction in self.all_directions() {
            let origin: Vec<usize> = direction.iter().map(|&delta| usize::from(delta < 0)).collect();
            let next: Vec<usize> = direction.iter().map(|&delta| usize::from(delta > 0)).collect();
            let spacing = self.cell(&origin).abs_diff(self.cell(&next));
            for first in 0..self.cells {
                let counts = 0..self.in_a_row;
                let around =
                    counts.clone().filter_map(|count| self.step(first, &direction, count as i64, true));
                runs.insert(around.collect());
                runs.insert(
                    counts.map(|count| first + count * spacing).filter(|&cell| cell < self.cells).collect(),
                );
            }
        }
        runs
    }

    fn step(&self, cell: usize, direction: &[i64], count: i64, wrap: bool) -> Option<usize> {
        let mut point = self.point(cell);
        for (axis, place) in point.iter_mut().enumerate() {
            let (moved, side) = (*place as i64 + direction[axis] * count, self.sides[axis] as i64);
            if !wrap && !(0..side).contains(&moved) {
                return None;
            }
            *place = moved.rem_euclid(side) as usize;
        }
        Some(self.cell(&point))
    }

    fn all_directions(&self) -> Vec<Vec<i64>> {
        let names = match self.sides.len() {
            1 => "1",
            2 if self.column_major => "01 10 11 -1",
            2 => "01 10 11 1-",
            3 => "001 010 100 011 01- 101 10- 110 1-0 111 11- 1-1 1--",
            _ => {
                "0001 0010 0100 1000 0011 001- 0101 010- 0110 01-0 1001 100- 1010 10-0 1100 1-00 \
                 0111 011- 01-1 01-- 1011 101- 10-1 10-- 1101 110- 1-01 1-0- 1110 11-0 1-10 1--0 \
                 1111 111- 11-1 11-- 1-11 1-1- 1--1 1---"
            }
        };
        let delta = |symbol: char| symbol.to_digit(10).map_or(-1, i64::from);
        names.split_whitespace().map(|name| name.chars().map(delta).collect()).collect()
    }

    fn add_grid_lines(&mut self, keys: &Keys) {
        let (wrap, length) = (keys.has("wrap"), self.in_a_row);
        let mut seen = BTreeSet::new();
        for (index, direction) in self.all_directions().iter().enumerate() {
            let is_wanted = keys.text("directions").is_none_or(|list| {
                list.split(['[', ',', ']'])
                    .any(|name| name == ["rows", "cols", "diagonals", "anti_diagonals"][index])
            });
            let is_stuck = direction.iter().zip(&self.sides).any(|(&delta, &side)| delta != 0 && side == 1);
            if !is_wanted || (is_stuck && length > 1) {
                continue;
            }
            for first in 0..self.cells {
                let at = |count: i64| self.step(first, direction, count, wrap);
                let cells: Vec<usize> = (0..length as i64).filter_map(at).collect();
                let distinct: BTreeSet<usize> = cells.iter().copied().collect();
                if distinct.len() == length && seen.insert(distinct) {
                    let ends = [at(-1), at(length as i64)].into_iter().flatten();
                    let ends: Vec<usize> = ends.filter(|cell| !cells.contains(cell)).collect();
                    let ends_if = |applies| if applies { ends.clone() } else { Vec::new() };
                    self.lines.push(Line {
                        next_cells: ends_if(keys.has("exact") || self.renju),
                        is_exact_for_all: !self.renju,
                        ends: ends_if(keys.has("caro") && ends.len() == 2),
                        cells,
                    });
                }
            }
        }
    }
}
