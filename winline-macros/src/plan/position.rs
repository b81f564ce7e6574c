//! What only `Position` needs: falling pieces, and how to hold the pieces.

use super::{Mask, integer_width};
use crate::shape::{Heading, Shape};

pub struct Gravity {
    pub floor: Mask,
    pub first_column: Mask,
    /// The direction of the columns, if a move there wins just by topping a stack.
    pub stacking: Option<usize>,
}

impl Gravity {
    pub fn new(shape: &Shape) -> Option<Self> {
        let grid = shape.grid.as_ref().filter(|grid| grid.gravity)?;
        let rows = grid.axes[usize::from(grid.column_major)];
        let cols = shape.cells / rows;
        let span = |heading| if grid.step_of(heading)[0] == 1 { grid.inner() } else { 1 };
        let cell = |row: usize, col: usize| row * span(Heading::Cols) + col * span(Heading::Rows);
        let is_plain = !grid.wrap && !grid.exact && grid.in_a_row > 1;
        let columns =
            shape.directions.iter().position(|direction| direction.step == grid.step_of(Heading::Cols));
        Some(Self {
            stacking: columns.filter(|_| is_plain),
            floor: Mask::of_cells(shape, (0..cols).map(|col| cell(rows - 1, col))),
            first_column: Mask::of_cells(shape, (0..rows).map(|row| cell(row, 0))),
        })
    }
}

pub enum State {
    /// Two words, which leave room for two flags.
    Compact,
    Sets,
    Lanes(Lanes),
}

impl State {
    pub fn new(shape: &Shape) -> Self {
        if shape.bits() <= 62 { Self::Compact } else { Lanes::new(shape).map_or(Self::Sets, Self::Lanes) }
    }
}

/// One small mask for each row, column and diagonal, so that a move reads four words.
pub struct Lanes {
    pub width: usize,
    pub count: usize,
    /// For each direction, `[base, a, b]`: a cell's lane is `base + a * outer + b * inner`.
    pub formulas: Vec<[isize; 3]>,
}

impl Lanes {
    fn new(shape: &Shape) -> Option<Self> {
        let [outer, inner] = shape.grid.as_ref()?.axes[..] else {
            return None;
        };
        let fits = shape.bits() > 128 && outer.max(inner) <= 64;
        if !fits || shape.wraps() || !shape.listed().is_empty() {
            return None;
        }
        let (mut count, mut formulas) = (0, Vec::new());
        for direction in &shape.directions {
            let (lanes, base, a, b) = match direction.step[..] {
                [0, _] => (outer, 0, 1, 0),
                [_, 0] => (inner, 0, 0, 1),
                [_, 1] => (outer + inner - 1, inner - 1, 1, -1),
                _ => (outer + inner - 1, 0, 1, 1),
            };
            formulas.push([(count + base) as isize, a, b]);
            count += lanes;
        }
        let width = integer_width(outer.max(inner));
        Some(Self { width, count, formulas })
    }
}
