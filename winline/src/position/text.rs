//! A position's text form. Users store it, so whatever parses today must always parse.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::{ParsePositionError as Error, Position, SetOf, SetupError};
use crate::bits::from_set;
use crate::kernel::Set;
use crate::query::Cells;
use crate::state::State;
use crate::{Rules, Side};

impl<R: Rules> Position<R> {
    fn write_rows(&self, f: &mut fmt::Formatter<'_>, separator: char) -> fmt::Result {
        for row in 0..Self::GEOMETRY.rows() {
            if row > 0 {
                f.write_char(separator)?;
            }
            for col in 0..Self::GEOMETRY.cols() {
                match self.get(Self::GEOMETRY.cell_at(row, col)) {
                    Some(side) => write!(f, "{side}")?,
                    None => f.write_char('.')?,
                }
            }
        }
        let (mover, [x, o]) =
            (self.side_to_move(), [Side::X, Side::O].map(|side| self.cells_of_side(side).len()));
        if mover_by_counts(x, o) != Ok(mover) || self.has_late_win() {
            write!(f, "{separator}{mover} to move")?;
        }
        Ok(())
    }

    /// X's cells and O's.
    fn read_sets(text: &str) -> Result<[SetOf<R>; 2], Error> {
        let (height, width) = (Self::GEOMETRY.rows(), Self::GEOMETRY.cols());
        let rows = Self::rows(text);
        let found = rows.clone().count();
        let is_one_row =
            found == 1 && rows.clone().flat_map(|row| symbols(row, R::CELLS)).count() == R::CELLS;
        if found != height && !is_one_row {
            return Err(Error::RowCount { found, expected: height });
        }
        let (expected, mut sets) = (if is_one_row { R::CELLS } else { width }, [SetOf::<R>::EMPTY; 2]);
        for (index, row) in rows.enumerate() {
            let found = symbols(row, expected).count();
            if found != expected {
                return Err(Error::RowLength { row: index + 1, found, expected });
            }
            for (place, symbol) in (index * width..).zip(symbols(row, expected)) {
                let (row, col) = (place / width, place % width);
                let bit = Self::bit(Self::GEOMETRY.cell_at(row, col));
                match symbol {
                    'X' | 'x' => sets[0].toggle(bit),
                    'O' | 'o' => sets[1].toggle(bit),
                    '.' | '-' | '_' => {}
                    found => return Err(Error::Symbol { row: row + 1, col: col + 1, found }),
                }
            }
        }
        Ok(sets)
    }

    /// A blank line is a row, and so an error, unless it parts two layers.
    fn rows(text: &str) -> impl Iterator<Item = &str> + Clone {
        let (mut count, layer) = (0_usize, Self::GEOMETRY.sides[2]);
        let lines = text.lines().map(str::trim).map(|line| line.strip_suffix('/').unwrap_or(line));
        lines.flat_map(|line| line.split('/')).map(str::trim).filter(move |row| {
            let is_gap = row.is_empty() && Self::GEOMETRY.rank > 2 && count.is_multiple_of(layer);
            count += usize::from(!is_gap);
            !is_gap
        })
    }

    /// Whether the last mover has a line, but no one move of theirs can have made all their lines.
    pub(super) fn has_late_win(&self) -> bool {
        let mut last_moves = Cells::<R::__Shape>::new(self.state.of_last_mover());
        self.state.has_line() && !last_moves.any(|cell| { *self }.undo(cell).is_ok())
    }
}

/// A row's symbols, less its spaces if they stand between all of `width` cells.
fn symbols(row: &str, width: usize) -> impl Iterator<Item = char> {
    let mut words = row.split_whitespace();
    let is_spaced = words.clone().count() == width && words.all(|word| word.chars().count() == 1);
    row.chars().filter(move |symbol| !(is_spaced && symbol.is_whitespace()))
}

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
        let [x, o] = Self::read_sets(text)?;
        let mover = stated.map_or_else(|| mover_by_counts(x.len(), o.len()), Ok)?;
        match Self::from_bits(from_set(x), from_set(o), mover) {
            Ok(position) if stated.is_some() || !position.has_late_win() => Ok(position),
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
        self.write_rows(f, '\n')
    }
}

impl<R: Rules> fmt::Debug for Position<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Position(")?;
        self.write_rows(f, '/')?;
        f.write_char(')')
    }
}
