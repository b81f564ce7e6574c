//! A position's text form. Users store it, so whatever parses today must always parse.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::{ParsePositionError as Error, Position, SetOf, Side, State};
use crate::Rules;
use crate::kernel::{Cells, Set, Shape};

impl<R: Rules> Position<R> {
    fn write_rows(&self, f: &mut fmt::Formatter<'_>, separator: char) -> fmt::Result {
        for row in 0..Self::LAYOUT.rows() {
            if row > 0 {
                f.write_char(separator)?;
            }
            for col in 0..Self::LAYOUT.cols() {
                match self.get(Self::LAYOUT.cell_at(row, col)) {
                    Some(side) => write!(f, "{side}")?,
                    None => f.write_char('.')?,
                }
            }
        }
        Ok(())
    }

    fn read_sets(text: &str) -> Result<[SetOf<R>; 2], Error> {
        let text = text.trim_start_matches('\u{feff}').trim();
        let rows = text.lines().flat_map(|line| line.split('/')).map(str::trim);
        let (found, expected) = (rows.clone().count(), Self::LAYOUT.rows());
        if found != expected {
            return Err(Error::RowCount { found, expected });
        }
        let mut sets = [SetOf::<R>::EMPTY; 2];
        for (row, symbols) in rows.enumerate() {
            let (found, expected) = (symbols.chars().count(), Self::LAYOUT.cols());
            if found != expected {
                return Err(Error::RowLength { row: row + 1, found, expected });
            }
            for (col, symbol) in symbols.chars().enumerate() {
                let bit = Self::bit(Self::LAYOUT.cell_at(row, col));
                match symbol {
                    'X' | 'x' => sets[0].toggle(bit),
                    'O' | 'o' => sets[1].toggle(bit),
                    '.' => {}
                    found => return Err(Error::Symbol { row: row + 1, col: col + 1, found }),
                }
            }
        }
        Ok(sets)
    }

    fn check_support(&self) -> Result<(), Error> {
        let floating = self.state.occupied::<R::__Shape>() - self.supported();
        let Some(cell) = Cells::<R::__Shape>::new(floating).next() else {
            return Ok(());
        };
        let (outer, inner) = (cell / Self::LAYOUT.inner() + 1, cell % Self::LAYOUT.inner() + 1);
        let (row, col) = if Self::LAYOUT.column_major { (inner, outer) } else { (outer, inner) };
        Err(Error::Floating { row, col })
    }

    /// A win must be the last mover's, and some move of theirs must have made all of it.
    fn check_last_move(&self) -> Result<(), Error> {
        let mut last_moves = Cells::<R::__Shape>::new(self.state.of_last_mover::<R::__Shape>());
        let is_late = self.state.is_won() && !last_moves.any(|cell| { *self }.undo(cell).is_ok());
        if is_late || R::__Shape::has_line(self.state.of_mover::<R::__Shape>()) {
            return Err(Error::PlayAfterWin);
        }
        Ok(())
    }
}

impl<R: Rules> FromStr for Position<R> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let sets = Self::read_sets(text)?;
        let [x, o] = sets.map(|set| set.into_iter().len());
        if x != o && x != o + 1 {
            return Err(Error::PieceCount { x, o });
        }
        let state = State::from_sets::<R::__Shape>(sets[Side::X as usize], sets[Side::O as usize]);
        let mut position = Self { state };
        position.record(R::__Shape::has_line(position.state.of_last_mover::<R::__Shape>()));
        position.check_support()?;
        position.check_last_move()?;
        Ok(position)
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
