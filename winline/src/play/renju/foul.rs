use core::fmt;

/// Why Black may not play on a cell: the first of these that applies.
///
/// Only lines through the move count, and a move that makes exactly five is never a foul.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two fours, which may share a line, as in `X.X*X.X`.
    ///
    /// A four is four stones that one more makes exactly five. A straight four, which has two such cells, is one four.
    DoubleFour,
    /// Two threes.
    ///
    /// A three is three stones that one more makes a straight four, by a move that makes no five and is itself no foul.
    DoubleThree,
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double four",
            Self::DoubleThree => "double three",
        })
    }
}
