use core::error::Error;
use core::fmt;
use core::str::FromStr;

/// How well an [`Opponent`](crate::Opponent) plays.
///
/// `Display` and the `serde` form use its name in lower case, and `FromStr` takes the name in any case.
///
/// ```
/// use winline::Level;
///
/// assert_eq!("Casual".parse(), Ok(Level::Casual));
/// assert_eq!(Level::ALL.map(|level| level.to_string()), ["easy", "casual", "medium", "hard"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Level {
    /// Takes a win in one, and blocks a line about four times in five. Otherwise it plays a plausible move.
    Easy,
    /// Always takes a win and always blocks, but does not see a double threat coming.
    Casual,
    /// Never loses in one if it can help it, and sees short tactics. It is quick even in a debug build.
    Medium,
    /// Plays perfectly where it can prove the result, and else by a deep search. It hurries when it is winning.
    Hard,
}

impl Level {
    /// From the weakest to the strongest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Casual, Self::Medium, Self::Hard];

    fn name(self) -> &'static str {
        ["easy", "casual", "medium", "hard"][self as usize]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, ParseLevelError> {
        Self::ALL
            .into_iter()
            .find(|level| level.name().eq_ignore_ascii_case(text.trim()))
            .ok_or(ParseLevelError)
    }
}

/// The text is the name of no [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ParseLevelError;

impl fmt::Display for ParseLevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the levels are easy, casual, medium and hard")
    }
}

impl Error for ParseLevelError {}
