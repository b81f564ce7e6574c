//! A position from the moves that led to it.

use core::error::Error;
use core::fmt::{self, Write};

use super::{MoveError, Position};
use crate::Rules;
use crate::rules::{Notation, letter};

/// Why [`Position::from_moves`] refused a text. It says which move is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ParseMovesError {
    /// Which move it is, counted from 1.
    pub number: usize,
    /// Why it cannot be played. A word that names no move of the game is [`MoveError::OutOfRange`].
    pub cause: MoveError,
    /// The start of the word, and then `None`s.
    word: [Option<char>; 12],
    notation: Notation,
}

impl<R: Rules> Position<R> {
    /// The position after these moves, from the empty board. [`Rules::move_name`] writes one.
    ///
    /// | Rules | A move is | Example |
    /// |---|---|---|
    /// | with `gravity` | a column, from 1 | `4453` |
    /// | another 2D grid of up to 26 columns | a column's letter, and a row from 1 at the bottom | `h8 i9 g7` |
    /// | any others | a cell, from 1 | `1, 22, 64` |
    ///
    /// Spaces or commas part the moves. They may be left out between letters and rows, and between numbers if
    /// no move of the game has two digits. Case does not matter.
    ///
    /// ```
    /// use winline::{Position, games::{ConnectFour, TicTacToe}};
    ///
    /// assert_eq!(Position::<TicTacToe>::from_moves("b2 A3")?.to_string(), "O..\n.X.\n...");
    /// let error = Position::<ConnectFour>::from_moves("448").unwrap_err();
    /// assert_eq!(error.to_string(), "move 3, \"8\", is no column from 1 to 7");
    /// # Ok::<(), winline::ParseMovesError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// At the first word that is no move, or cannot be played.
    pub fn from_moves(text: &str) -> Result<Self, ParseMovesError> {
        let (notation, mut position) = (Notation::of(Self::GEOMETRY), Self::new());
        let parts =
            text.trim_start_matches('\u{feff}').split(|symbol: char| symbol == ',' || symbol.is_whitespace());
        for (index, word) in parts.flat_map(|part| words(part, notation)).enumerate() {
            position.play_word(word, notation).map_err(|cause| {
                let mut symbols = word.chars();
                ParseMovesError {
                    number: index + 1,
                    cause,
                    word: core::array::from_fn(|_| symbols.next()),
                    notation,
                }
            })?;
        }
        Ok(position)
    }

    fn play_word(&mut self, word: &str, notation: Notation) -> Result<(), MoveError> {
        let from_one = |digits: &str| {
            let number = digits.parse::<usize>().ok().filter(|_| !digits.starts_with('+'));
            number.and_then(|number| number.checked_sub(1)).ok_or(MoveError::OutOfRange)
        };
        match notation {
            Notation::Column { .. } => self.play_column(from_one(word)?),
            Notation::Cell { .. } => self.play(from_one(word)?),
            Notation::Square { rows, cols } => {
                let (name, digits) = word.split_at_checked(1).ok_or(MoveError::OutOfRange)?;
                let col = (0..cols).find(|&col| letter(col).eq_ignore_ascii_case(name));
                let (col, row) =
                    col.zip((rows - 1).checked_sub(from_one(digits)?)).ok_or(MoveError::OutOfRange)?;
                self.play(Self::GEOMETRY.cell_at(row, col))
            }
        }
        .map(drop)
    }
}

/// The moves in a text that has no spaces or commas.
fn words(mut text: &str, notation: Notation) -> impl Iterator<Item = &str> {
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
