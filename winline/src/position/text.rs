//! A position's text form. Users store it, so whatever parses today must always parse.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::Position;
use crate::play::game::parse_state;
use crate::{ParsePositionError, Rules};

impl<R: Rules> FromStr for Position<R> {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, ParsePositionError> {
        parse_state(Self::PLAN, text).map(|state| Self { state })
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
