//! Moves as text.

use core::error::Error;
use core::fmt::{self, Write};
use core::ops::Deref;

use winline_geometry::Geometry;

use super::notation::{Notation, letter};
use super::{Game, MoveError, ParsePositionError};
use crate::kernel::Shape;
use crate::play::state::State;

/// Why [`from_moves`](crate::Position::from_moves) or [`parse_move`](crate::Position::parse_move) refused a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ParseMovesError {
    /// Which move it is, counted from 1. It is 0 if the start is at fault.
    pub number: usize,
    /// Why it cannot be played. A word that names no move of the game is [`MoveError::OutOfRange`].
    pub cause: MoveError,
    /// The start of the word, and then `None`s.
    word: [Option<char>; 12],
    notation: Notation,
    /// The fault behind [`MoveError::BadStart`].
    start: Option<ParsePositionError>,
}

impl<S: Shape, T: State, P: Deref<Target = T>> Game<'_, S, P> {
    /// The cell of one move, if it can be played now.
    pub fn parse_move(&self, text: &str) -> Result<usize, ParseMovesError> {
        let word = text.trim_start_matches('\u{feff}').trim();
        let (geometry, notation) = (self.plan.geometry(), Notation::of(self.plan.geometry()));
        let cell = match number_named(geometry, word) {
            Some(col) if geometry.flags.gravity => self.landing_cell(col),
            Some(cell) => self.check_move(cell).map(|()| cell),
            None => Err(MoveError::OutOfRange),
        };
        cell.map_err(|cause| ParseMovesError::new(self.state.pieces() + 1, cause, word, notation))
    }
}

impl ParseMovesError {
    fn new(number: usize, cause: MoveError, word: &str, notation: Notation) -> Self {
        let mut symbols = word.chars();
        Self { number, cause, word: core::array::from_fn(|_| symbols.next()), notation, start: None }
    }

    pub(crate) fn of_start(geometry: &Geometry, fault: ParsePositionError) -> Self {
        Self { start: Some(fault), ..Self::new(0, MoveError::BadStart, "", Notation::of(geometry)) }
    }

    /// The same error about the move at this index of a list.
    pub(crate) fn at_index(self, index: usize) -> Self {
        Self { number: index + 1, ..self }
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

/// The start that stands before a colon, if any, and the text of each move.
pub fn read_record<'t>(
    geometry: &Geometry,
    text: &'t str,
) -> (Option<&'t str>, impl Iterator<Item = &'t str> + use<'t>) {
    let (notation, text) = (Notation::of(geometry), text.trim_start_matches('\u{feff}'));
    let (start, moves) = text.split_once(':').map_or((None, text), |(start, moves)| (Some(start), moves));
    let is_separator = |symbol: char| matches!(symbol, ',' | ';' | '_') || symbol.is_whitespace();
    let parts = moves.split(is_separator).filter(|part| !part.is_empty());
    (start, without_turn_numbers(parts).flat_map(move |part| run_together(part, notation)))
}

/// Drops the `1.`, `1...` and `2)` of a numbered record. A number that is out of sequence, or has no move after it,
/// may be a mistyped move, so it stays to be refused.
fn without_turn_numbers<'t>(parts: impl Iterator<Item = &'t str>) -> impl Iterator<Item = &'t str> {
    let (mut parts, mut last) = (parts.peekable(), 0);
    let split_number = |part: &'t str| {
        let (digits, rest) = part.split_once(['.', ')'])?;
        Some((digits.parse::<usize>().ok()?, rest.starts_with(".."), rest.trim_start_matches('.')))
    };
    core::iter::from_fn(move || {
        let part = parts.next()?;
        let is_followed = parts.peek().is_some_and(|next| split_number(next).is_none());
        match split_number(part) {
            Some((number, is_reply, rest))
                if (number == last + 1 || (is_reply && number == last))
                    && (is_followed || !rest.is_empty()) =>
            {
                last = number;
                Some(rest)
            }
            _ => Some(part),
        }
    })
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
        if let Some(fault) = self.start {
            return write!(f, "the start, before the colon: {fault}");
        }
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
