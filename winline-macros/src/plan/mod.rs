//! Chooses the kernels for a shape, and builds their masks and tables.

mod chain;
mod direction;
mod line_test;
mod mask;
mod position;
mod through;

pub use chain::{Chain, Group};
pub use direction::DirectionPlan;
pub use line_test::{LineTest, Run, Shifts, Table};
pub use mask::Mask;
pub use position::{Gravity, State};
pub use through::Through;

use crate::shape::{Fault, Shape};

#[derive(Clone, Copy, PartialEq)]
pub enum Strategy {
    Chain,
    Packed,
}

/// What the keys ask for, apart from the shape.
#[derive(Clone, Copy)]
pub struct Request {
    pub strategy: Option<Strategy>,
    pub has_players: bool,
    pub is_rule_set: bool,
}

pub struct Plan {
    pub shape: Shape,
    pub board: Mask,
    pub directions: Vec<DirectionPlan>,
    pub listed: Vec<Mask>,
    pub chain: Option<Chain>,
    pub line_test: LineTest,
    pub through: Through,
    pub gravity: Option<Gravity>,
    pub state: State,
}

impl Plan {
    pub fn new(shape: Shape, request: Request) -> Result<Self, Fault> {
        let chain = Chain::new(&shape, request)?;
        let directions = DirectionPlan::all(&shape);
        let line_test = LineTest::new(&shape, &directions);
        let listed = shape.listed().iter();
        Ok(Self {
            board: Mask::of_cells(&shape, 0..shape.cells),
            listed: listed.map(|line| Mask::of_cells(&shape, line.cells.iter().copied())).collect(),
            through: Through::new(&shape, &directions, &line_test),
            gravity: Gravity::new(&shape),
            state: State::new(&shape),
            chain,
            directions,
            line_test,
            shape,
        })
    }

    pub fn words(&self) -> usize {
        self.board.words.len()
    }
}

/// The width of the smallest unsigned integer with this many bits.
pub fn integer_width(bits: usize) -> usize {
    bits.next_power_of_two().max(8)
}
