use core::error::Error;
use core::fmt;

use winline_geometry::AXES;

use super::{Lengths, Needs};

/// A slice or `Vec` in a board has the wrong length. [`check_lengths`](crate::WinCheck::check_lengths) returns it.
///
/// ```
/// use winline::{Rules, WinCheck, games::TicTacToe};
///
/// let ragged = vec![vec![false; 3], vec![false; 4], vec![false; 3]];
/// let error = TicTacToe::on(&ragged).check_lengths().unwrap_err();
/// assert_eq!(error.to_string(), "board[1] has length 4, but its shape needs 3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct LengthError {
    pub(crate) misfit: Misfit,
    pub(crate) needs: Needs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Misfit {
    /// The containers are not nested as the axes are.
    Nesting(&'static Lengths),
    /// The container at `board[path[1]]...[path[level]]` has the wrong length.
    Container { path: [u16; AXES], level: usize, found: usize, needed: usize },
    /// The rows agree with each other, but hold the wrong number of cells.
    Total(usize),
}

impl fmt::Display for LengthError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (found, needed) = match self.misfit {
            Misfit::Nesting(lengths) => return f.write_str(self.needs.explain(lengths).as_str()),
            Misfit::Total(found) => {
                write!(f, "the board has {found} cells")?;
                (found, self.needs.cells)
            }
            Misfit::Container { path, level, found, needed } => {
                f.write_str("board")?;
                path[1..=level].iter().try_for_each(|index| write!(f, "[{index}]"))?;
                write!(f, " has length {found}")?;
                (found, needed)
            }
        };
        let is_whole_board = needed == self.needs.cells;
        write!(
            f,
            ", but its shape needs {needed}{}",
            if is_whole_board { self.needs.hint(found) } else { "" }
        )
    }
}

impl Error for LengthError {}
