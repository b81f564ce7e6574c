//! What has been proved about a move.

use std::fmt;

use winline::{Outcome, Side};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Value {
    /// For the side that makes the move.
    pub ending: Option<Ending>,
    /// The moves of both sides to the end, this one included.
    pub plies: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ending {
    Loss,
    Draw,
    Win,
}

impl Value {
    pub fn new(outcome: Outcome<Side>, plies_after: Option<usize>, mover: Side) -> Self {
        let ending = outcome
            .winner()
            .map_or(Ending::Draw, |side| if side == mover { Ending::Win } else { Ending::Loss });
        Self {
            ending: Some(ending),
            plies: plies_after.filter(|_| ending != Ending::Draw).map(|plies| plies + 1),
        }
    }

    pub fn is_finished(self) -> bool {
        self.plies.is_some() || self.ending == Some(Ending::Draw)
    }

    /// Greater is better. A game whose length is not known counts as a long one.
    pub fn rank(self) -> impl Ord {
        let plies = self.plies.map_or(isize::MAX, |plies| plies as isize);
        (self.ending, if self.ending == Some(Ending::Win) { -plies } else { plies })
    }

    /// One symbol, for a large board.
    pub fn initial(self) -> String {
        self.to_string()[..1].to_uppercase()
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.ending.map_or("?", |ending| ["loss", "draw", "win"][ending as usize]))?;
        self.plies.map_or(Ok(()), |plies| write!(f, " in {plies}"))
    }
}
