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
}
