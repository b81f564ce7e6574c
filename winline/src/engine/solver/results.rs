//! What the solver returns.

use core::error::Error;
use core::fmt;

use crate::{Outcome, Side};

/// The hook of [`Solver::stop_when`](crate::Solver::stop_when) ended the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stopped;

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the search was stopped")
    }
}

impl Error for Stopped {}

/// How a game ends if the winner hurries and the loser delays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Solution {
    /// A win or a draw.
    pub outcome: Outcome<Side>,
    /// How many moves are still to come. A finished game has 0. For a draw it is the count of vacant cells.
    /// Under `renju`, a pass that Black must make is not counted.
    pub plies: usize,
}
