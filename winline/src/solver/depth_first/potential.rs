//! The bound of Erdős and Selfridge: a side whose open lines weigh too little cannot win.
//!
//! A line that lacks `n` cells weighs 2⁻ⁿ, and a cell as much as the lines through it. The defender
//! always takes the heaviest cell, which removes at least as much as the attacker's reply adds. So
//! the total never rises from one turn of the defender's to the next, and a complete line would weigh 1.
//!
//! The defender must be free to take any cell, which rules out `gravity` and `renju`, and a line must
//! win, which rules out `misere`. `exact` and `caro` do no harm: they only take lines away from the attacker.

use super::open_lines::OpenLine;
use crate::kernel::{Plan, Shape};

/// The weight of a complete line.
pub const ONE: u64 = 1 << 24;

pub const fn is_sound(plan: Plan<impl Shape>) -> bool {
    !plan.geometry().gravity && !plan.geometry().renju && !plan.geometry().misere
}

/// Whether the owner of these lines cannot win. If they are to move, they may first double the total.
pub fn is_too_low(lines: &[OpenLine], is_to_move: bool) -> bool {
    total(lines) << u32::from(is_to_move) < ONE
}

pub fn total(lines: &[OpenLine]) -> u64 {
    lines.iter().map(weight).sum()
}

/// Adds each line's weight to its cells'. The search tries heavy cells first.
pub fn weigh_cells(lines: &[OpenLine], weights: &mut [u64]) {
    for line in lines {
        line.cells.iter().for_each(|&cell| weights[cell] += weight(line));
    }
}

/// Rounded up, which errs on the safe side.
fn weight(line: &OpenLine) -> u64 {
    ONE >> line.missing.min(ONE.ilog2() as usize)
}
