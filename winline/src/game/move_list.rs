//! Moves as text.

use core::error::Error;
use core::fmt::{self, Write};
use core::ops::Deref;

use winline_geometry::Geometry;

use super::notation::{Notation, letter};
use super::{Game, MoveError};
use crate::kernel::Shape;
use crate::state::State;

/// Why [`from_moves`](crate::Position::from_moves) or [`parse_move`](crate::Position::parse_move) refused a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ParseMovesError {
    /// Which move of the game it is, counted from 1.
    pub number: usize,
    /// Why it cannot be played. A word that names no move of the game is [`MoveError::OutOfRange`].
    pub cause: MoveError,
    /// The start of the word, and then `None`s.
    word: [Option<char>; 12],
    notation: Notation,
}

impl<S: Shape, T: State, P: Deref<Target = T>> Game<'_, S, P> {
    /// The cell of one move, if it can be played now.
    pub fn parse_move(&self, text: &str) -> Result<usize, ParseMovesError> {
        let word = text.trim_start_matches('\u{feff}').trim();
        let (geometry, notation) = (self.plan.geometry(), Notation::of(self.plan.geometry()));
        let cell = match number_named(geometry, word) {
            Some(col) if geometry.gravity => self.landing_cell(col),
            Some(cell) => self.check_move(cell).map(|()| cell),
            None => Err(MoveError::OutOfRange),
        };
        cell.map_err(|cause| ParseMovesError::new(self.state.pieces() + 1, cause, word, notation))
    }
}

impl ParseMovesError {
    fn new(number: usize, cause: MoveError, word: &str, notation: Notation) -> Self {
        let mut symbols = word.chars();
        Self { number, cause, word: core::array::from_fn(|_| symbols.next()), notation }
    }
}

/// The cell that a word names, or under gravity the column. Either may lie past the board.
fn number_named(geometry: &Geometry, word: &str) -> Option<usize> {
    let from_one =
        |digits: &str| digits.parse::<usize>().ok().filter(|_| !digits.starts_with('+'))?.checked_sub(1);
    match Notation::of(geometry) {
        Notation::Column { .. } | Notation::Cell { .. } => from_one(word),
        Notation::Square { rows, cols } => {
            let (name, digits) = word.split_at_checked(1)?;
            let col = (0..cols).find(|&col| letter(col).eq_ignore_ascii_case(name))?;
            Some(geometry.cell_at((rows - 1).checked_sub(from_one(digits)?)?, col))
        }
    }
}

/// The text of each move in a list of moves.
pub fn words<'t>(geometry: &Geometry, text: &'t str) -> impl Iterator<Item = &'t str> + use<'t> {
    let notation = Notation::of(geometry);
    let is_separator = |symbol: char| matches!(symbol, ',' | ';' | '_') || symbol.is_whitespace();
    text.trim_start_matches('\u{feff}').split(is_separator).flat_map(move |part| run_together(part, notation))
}

/// The moves in a text that has no separators.
fn run_together(mut text: &str, notation: Notation) -> impl Iterator<Item = &str> {
    core::iter::from_fn(move || {
        let first = text.chars().next()?.len_utf8();
        let length = match notation {
            Notation::Column { cols: ..=9 } | Notation::Cell { cells: ..=9 } => first,
            // A move ends where a letter follows a digit.
            Notation::Square { .. } => {
                let mut pairs = text.as_bytes().windows(2);
                pairs
                    .position(|pair| pair[0].is_ascii_digit() && pair[1].is_ascii_alphabetic())
                    .map_or(text.len(), |last| last + 1)
            }
            _ => text.len(),
        };
        let word;
        (word, text) = text.split_at(length);
        Some(word)
    })
}

impl fmt::Display for ParseMovesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut word = self.word.iter().flatten().flat_map(|symbol| symbol.escape_debug());
        let unit = if matches!(self.notation, Notation::Column { .. }) { "column" } else { "cell" };
        write!(f, "move {}, ", self.number)?;
        if self.cause != MoveError::OutOfRange {
            write!(f, "{unit} ")?;
            word.try_for_each(|symbol| f.write_char(symbol))?;
            return write!(f, ": {}", self.cause);
        }
        f.write_char('"')?;
        word.try_for_each(|symbol| f.write_char(symbol))?;
        write!(
            f,
            "{}\", is no {unit} from ",
            if self.word.last().is_some_and(Option::is_some) { "..." } else { "" }
        )?;
        match self.notation {
            Notation::Square { rows, cols } => write!(f, "a1 to {}{rows}", letter(cols - 1)),
            Notation::Column { cols: last } | Notation::Cell { cells: last } => write!(f, "1 to {last}"),
        }
    }
}

impl Error for ParseMovesError {}
