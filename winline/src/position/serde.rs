//! A position serialises as its text form, and is checked again on the way in.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{self, Deserialize, Deserializer, Visitor};
use serde::{Serialize, Serializer};

use super::Position;
use crate::Rules;

impl<R: Rules> Serialize for Position<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de, R: Rules> Deserialize<'de> for Position<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // `ciborium` lends a `str` only up to 4,096 bytes, while a format without an allocator cannot give a `String`.
        if R::CELLS > 1024 {
            deserializer.deserialize_string(Text(PhantomData))
        } else {
            deserializer.deserialize_str(Text(PhantomData))
        }
    }
}

struct Text<R>(PhantomData<R>);

impl<R: Rules> Visitor<'_> for Text<R> {
    type Value = Position<R>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a position as rows of X, O and dots")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
        text.parse().map_err(E::custom)
    }
}
