//! The cells that the checkers see, and what a row may say about its result.

use winline::Outcome;

pub const CROSS: char = 'X';
pub const NOUGHT: char = 'O';
pub const BLANK: char = '.';
pub const PLAYERS: [char; 2] = [CROSS, NOUGHT];

#[derive(Default)]
pub struct Board {
    pub cells: Vec<char>,
    pub expected: Option<Expected>,
}

pub fn result_name(outcome: Outcome<char>) -> &'static str {
    match outcome {
        Outcome::Win(CROSS) => "Crosses",
        Outcome::Win(_) => "Noughts",
        Outcome::Draw => "Draw",
        Outcome::InProgress => "InProgress",
    }
}

#[derive(Clone, Copy)]
pub enum Expected {
    Result(Outcome<char>),
    NotCrosses,
}

impl Expected {
    pub fn allows(self, outcome: Outcome<char>) -> bool {
        match self {
            Self::Result(expected) => outcome == expected,
            Self::NotCrosses => outcome != Outcome::Win(CROSS),
        }
    }

    pub fn name(self) -> &'static str {
        if let Self::Result(outcome) = self { result_name(outcome) } else { "anything but Crosses" }
    }
}
