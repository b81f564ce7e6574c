use alloc::string::{String, ToString};
use core::error::Error;
use core::fmt;

use winline_geometry::{Culprit, Fault};

/// Why a [`Grid`](crate::Grid) was refused. It says which argument is at fault, and what to change.
///
/// ```
/// let error = winline::Grid::new(3, 0, 3).unwrap_err();
/// assert_eq!(error.to_string(), "`dims[1]`: this cannot be 0; use 1 or more");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GridError {
    culprit: Culprit,
    cause: String,
}

impl GridError {
    pub(super) fn new(fault: Fault) -> Self {
        Self { culprit: fault.culprit, cause: fault.message().as_str().to_string() }
    }
}

impl fmt::Display for GridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.culprit {
            Culprit::Side(index) => write!(f, "`dims[{index}]`: ")?,
            Culprit::InARow => f.write_str("`in_a_row`: ")?,
            Culprit::Cells => f.write_str("`cells`: ")?,
            Culprit::Direction(index) => write!(f, "`directions[{index}]`: ")?,
            Culprit::Pattern(index) => write!(f, "`patterns[{index}]`: ")?,
            Culprit::Line(line) => write!(f, "`lines[{line}]`: ")?,
            Culprit::LineCell { line, place } => write!(f, "`lines[{line}][{place}]`: ")?,
            _ => {}
        }
        f.write_str(&self.cause)
    }
}

impl Error for GridError {}
