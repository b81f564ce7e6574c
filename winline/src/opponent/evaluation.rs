//! How good a position looks, from its open lines. A line is worth more the fewer cells it lacks.
//!
//! It is an estimate, so it ignores the cells at the ends of a line, which `exact`, `caro` and `renju` look at.

use alloc::vec;
use alloc::vec::Vec;
use core::marker::PhantomData;

use crate::kernel::{Set, Shape};
use crate::{Position, Rules, Side};

pub type Worth = i64;

/// By the cells that a line lacks. Any longer line is worth 1.
const WORTHS: [Worth; 6] = [4000, 240, 80, 28, 10, 3];

pub struct Evaluation<R> {
    /// The lines through cell `i` are `through[starts[i]..starts[i + 1]]`.
    starts: Vec<u32>,
    through: Vec<u32>,
    /// For each line, the pieces of X and of O.
    held: Vec<[u16; 2]>,
    totals: [Worth; 2],
    rules: PhantomData<fn() -> R>,
}

impl<R: Rules> Evaluation<R> {
    pub fn new() -> Self {
        let mut starts = vec![0; R::CELLS + 1];
        R::LINES.iter().copied().flatten().for_each(|&cell| starts[cell] += 1);
        (0..R::CELLS).for_each(|cell| starts[cell + 1] += starts[cell]);
        let mut through = vec![0; starts[R::CELLS] as usize];
        for (line, cells) in R::LINES.iter().enumerate() {
            for &cell in *cells {
                starts[cell] -= 1;
                through[starts[cell] as usize] = line as u32;
            }
        }
        Self { starts, through, held: vec![[0; 2]; R::LINES.len()], totals: [0; 2], rules: PhantomData }
    }

    pub fn start_from(&mut self, position: &Position<R>) {
        self.held.fill([0; 2]);
        self.totals = [R::LINES.iter().map(|line| worth(line.len())).sum(); 2];
        for cell in 0..R::CELLS {
            position.get(cell).into_iter().for_each(|side| self.change(cell, side, 1));
        }
    }

    /// Adds a piece, or with a `step` of -1 takes it back.
    pub fn change(&mut self, cell: usize, side: Side, step: i16) {
        for &line in &self.through[self.starts[cell] as usize..self.starts[cell + 1] as usize] {
            let (held, length) = (&mut self.held[line as usize], R::LINES[line as usize].len());
            let before = worths(*held, length);
            held[side as usize] = held[side as usize].wrapping_add_signed(step);
            let after = worths(*held, length);
            self.totals = [self.totals[0] + after[0] - before[0], self.totals[1] + after[1] - before[1]];
        }
    }

    /// For the side to move, whose lines count for more, since it can add to one first.
    pub fn score(&self, position: &Position<R>) -> Worth {
        let mover = position.side_to_move();
        let score = self.totals[mover as usize] * 5 / 4 - self.totals[mover.other() as usize];
        if R::__Shape::GEOMETRY.misere {
            // What counts is how many moves each side has left that do not lose.
            let spare = |sets| Position::<R>::from_sets(sets, mover).game().safe().len() as Worth;
            let [theirs, mine] = position.sets();
            (spare([theirs, mine]) - spare([mine, theirs])) * WORTHS[1] - score
        } else if R::GRAVITY {
            score + Self::waiting_threats(position)
        } else {
            score
        }
    }

    /// Under gravity, a threat pays when the other side runs out of moves and must play under it. If all the other
    /// columns fill first, the count of cells from the threat upwards says whose turn it is then.
    fn waiting_threats(position: &Position<R>) -> Worth {
        let (plan, vacant) = (R::__Shape::PLAN, position.game().vacant());
        let side = |set, parity| {
            let threats = position.game().variant().threats(set, vacant, true) - position.game().playable();
            let falls_right = |&bit: &usize| {
                (vacant.len() - plan.geometry().row_col(plan.cell_of_bit(bit)).0) % 2 == parity
            };
            threats.into_iter().filter(falls_right).count() as Worth
        };
        let [theirs, mine] = position.sets();
        (side(mine, 1) - side(theirs, 0)) * WORTHS[1] * 2
    }

    /// How much a move there would add to the mover's lines, and keep from the other side's.
    pub fn urge(&self, cell: usize, mover: Side) -> Worth {
        let mut urge = 0;
        for &line in &self.through[self.starts[cell] as usize..self.starts[cell + 1] as usize] {
            let (held, length) = (self.held[line as usize], R::LINES[line as usize].len());
            let (mine, theirs) =
                (usize::from(held[mover as usize]), usize::from(held[mover.other() as usize]));
            urge += if theirs == 0 { 4 * worth(length - mine - 1) } else { 0 };
            urge += if mine == 0 { 3 * worth(length - theirs - 1) } else { 0 };
        }
        if R::__Shape::GEOMETRY.misere { -urge } else { urge }
    }
}

fn worth(lacking: usize) -> Worth {
    WORTHS.get(lacking).copied().unwrap_or(1)
}

/// A line's worth to X and to O.
fn worths([x, o]: [u16; 2], length: usize) -> [Worth; 2] {
    let to = |own: u16, other| if other == 0 { worth(length - usize::from(own)) } else { 0 };
    [to(x, o), to(o, x)]
}
