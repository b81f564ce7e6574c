//! What every other folder uses.
//!
//! | File | Job |
//! |---|---|
//! | `loops` | macros for loops that are written out, and for conditions on a constant shape |
//! | `mix` | a hash of one word |
//! | `panics` | the panics for an argument that is out of range |
//! | `outcome`, `side` | how a game stands, and its two players |
//! | `cell_set` | a set of cells |
//! | `lengths` | whether a board's containers fit a shape |

#[macro_use]
mod loops;

pub mod cell_set;
pub mod lengths;
pub mod mix;
pub mod outcome;
pub mod panics;
pub mod side;

/// Only this crate can make or name one. So only this crate can call or implement a hidden function that takes one.
#[derive(Clone, Copy, Debug)]
pub struct Private(pub(crate) ());
