use core::fmt;

/// How a game stands.
///
/// It is also a [`BoardCell`](crate::BoardCell), so a board of finished games
/// can be checked in turn, as in Ultimate tic-tac-toe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Outcome<M> {
    /// This mark has a complete line.
    Win(M),
    /// Nobody has a line, and no cell is vacant.
    Draw,
    /// Nobody has a line, and a cell is vacant.
    #[default]
    InProgress,
}

impl<M> Outcome<M> {
    /// Whether the game is won or drawn.
    #[inline]
    #[must_use]
    pub const fn is_over(&self) -> bool {
        !matches!(self, Self::InProgress)
    }

    /// The mark that won, if any.
    #[inline]
    #[must_use]
    pub fn winner(self) -> Option<M> {
        match self {
            Self::Win(mark) => Some(mark),
            Self::Draw | Self::InProgress => None,
        }
    }

    /// Whether the game is drawn.
    #[inline]
    #[must_use]
    pub const fn is_draw(&self) -> bool {
        matches!(self, Self::Draw)
    }

    /// The same outcome, with the winner's mark changed.
    ///
    /// ```
    /// assert_eq!(winline::Outcome::Win(1).map(|player| ["Ada", "Bob"][player]).to_string(), "Bob wins");
    /// ```
    #[inline]
    #[must_use]
    pub fn map<N>(self, change: impl FnOnce(M) -> N) -> Outcome<N> {
        match self {
            Self::Win(mark) => Outcome::Win(change(mark)),
            Self::Draw => Outcome::Draw,
            Self::InProgress => Outcome::InProgress,
        }
    }
}

/// Writes `X wins`, `draw` or `in progress`.
impl<M: fmt::Display> fmt::Display for Outcome<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(mark) => write!(f, "{mark} wins"),
            Self::Draw => f.write_str("draw"),
            Self::InProgress => f.write_str("in progress"),
        }
    }
}
