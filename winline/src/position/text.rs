//! A position's text form. Users store it, so whatever parses today must always parse.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::{Position, SetOf};
use crate::bits::from_set;
use crate::game::read_rows;
use crate::kernel::Set;
use crate::{ParsePositionError as Error, Rules, SetupError, Side};

/// Splits off a last line or part that says whose turn it is.
fn split_turn(text: &str) -> (&str, Option<Side>) {
    let whole = text.strip_suffix('/').unwrap_or(text);
    let Some((rows, last)) = whole.rsplit_once(['/', '\n']) else { return (text, None) };
    let says = |phrase: &str| last.trim().eq_ignore_ascii_case(phrase);
    match (says("X to move"), says("O to move")) {
        (true, _) => (rows.trim_end(), Some(Side::X)),
        (_, true) => (rows.trim_end(), Some(Side::O)),
        _ => (text, None),
    }
}

fn mover_by_counts(x: usize, o: usize) -> Result<Side, Error> {
    Side::by_counts(x, o).ok_or(Error::PieceCount { x, o })
}

impl<R: Rules> FromStr for Position<R> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (text, stated) = split_turn(text.trim_start_matches('\u{feff}').trim());
        let [x, o]: [SetOf<R>; 2] = read_rows(Self::PLAN, text)?;
        let mover = stated.map_or_else(|| mover_by_counts(x.len(), o.len()), Ok)?;
        match Self::from_bits(from_set(x), from_set(o), mover) {
            Ok(position) if stated.is_some() || !position.game().has_late_win() => Ok(position),
            Err(SetupError::Floating { cell }) => {
                let (row, col) = Self::GEOMETRY.row_col(cell);
                Err(Error::Floating { row: row + 1, col: col + 1 })
            }
            _ => Err(Error::PlayAfterWin),
        }
    }
}

impl<R: Rules> fmt::Display for Position<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.game().write_rows(f, '\n')
    }
}

impl<R: Rules> fmt::Debug for Position<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Position(")?;
        self.game().write_rows(f, '/')?;
        f.write_char(')')
    }
}
