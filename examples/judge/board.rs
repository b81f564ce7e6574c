//! The cells that the checkers see, and what a row may say about its result.

use std::fmt;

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
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Result(outcome) => result_name(*outcome),
            Self::NotCrosses => "anything but Crosses",
        })
    }
}
