//! The stored forms of a grid and of a game.
//!
//! Each is a map with a stated length, and the name of a key gives the type of its value. So keys can be left
//! out even in a format that does not describe itself, where a struct's fields could not.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use winline_geometry::{AXES, Flags, GridDirection, MAX_CELLS, MAX_LINE_CELLS, Spec};

use super::keys::{DIRECTION_NAMES, KeyValue};
use super::{Grid, GridBuilder, GridGame};

const GRID_KEYS: &[&str] = &[
    "dims",
    "in_a_row",
    "cells",
    "column_major",
    "directions",
    "wrap",
    "exact",
    "caro",
    "renju",
    "misere",
    "gravity",
    "floor",
    "patterns",
    "any_orientation",
    "lines",
];
/// What a plain list of lines may have.
const LIST_KEYS: [&str; 3] = ["cells", "lines", "misere"];
const FLOORS: &[&str] = &["first_row", "last_row"];
const GAME_KEYS: &[&str] = &["grid", "start", "moves"];

impl Serialize for KeyValue<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Flag => serializer.serialize_bool(true),
            Self::FirstRow => serializer.serialize_str(FLOORS[0]),
            Self::Number(number) => number.serialize(serializer),
            Self::Sides(sides) => serializer.collect_seq(*sides),
            Self::Directions(names) => serializer.collect_seq(names),
            Self::Pictures(pictures) => serializer.collect_seq(*pictures),
            Self::Lines(lines) => serializer.collect_seq(lines),
        }
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.keys())
    }
}

impl Serialize for GridGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let start = self.start().map(|start| start.to_string());
        let mut map = serializer.serialize_map(Some(2 + usize::from(start.is_some())))?;
        map.serialize_entry("grid", self.grid())?;
        start.map_or(Ok(()), |start| map.serialize_entry("start", &start))?;
        map.serialize_entry("moves", &self.move_names())?;
        map.end()
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(GridVisitor)
    }
}

impl<'de> Deserialize<'de> for GridGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(GameVisitor)
    }
}

/// The next key, which must be among `known` and not yet among `seen`.
fn next_key<'de, M: MapAccess<'de>>(
    map: &mut M,
    known: &'static [&'static str],
    seen: &mut Vec<&'static str>,
) -> Result<Option<&'static str>, M::Error> {
    let Some(text) = map.next_key::<String>()? else { return Ok(None) };
    let key = *known.iter().find(|key| **key == text).ok_or_else(|| Error::unknown_field(&text, known))?;
    if seen.contains(&key) {
        return Err(Error::duplicate_field(key));
    }
    seen.push(key);
    Ok(Some(key))
}

struct GridVisitor;

impl<'de> Visitor<'de> for GridVisitor {
    type Value = Grid;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the keys of a grid, such as `dims` and `in_a_row`")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Grid, M::Error> {
        let (mut builder, mut seen) = (GridBuilder::new(None, Spec::NO_KEYS), Vec::new());
        let (mut flags_on, mut floor_is_first_row) = (Vec::new(), false);
        while let Some(key) = next_key(&mut map, GRID_KEYS, &mut seen)? {
            let spec = &mut builder.spec;
            match key {
                "dims" => builder.dims = Some(map.next_value::<AtMost<_, AXES>>()?.0),
                "in_a_row" => spec.in_a_row = Some(map.next_value()?),
                "cells" => spec.cells = Some(map.next_value()?),
                "floor" => match map.next_value::<String>()? {
                    floor if FLOORS.contains(&&*floor) => floor_is_first_row = floor == FLOORS[0],
                    other => return Err(Error::unknown_variant(&other, FLOORS)),
                },
                "directions" => builder = builder.directions(&directions(map.next_value()?)?),
                "patterns" => {
                    builder = builder.patterns(map.next_value::<AtMost<String, MAX_LINE_CELLS>>()?.0)
                }
                "lines" => {
                    let AtMost::<AtMost<usize, MAX_CELLS>, MAX_LINE_CELLS>(lines) = map.next_value()?;
                    builder = builder.lines(lines.into_iter().map(|line| line.0));
                }
                flag => flags_on.extend(map.next_value::<bool>()?.then_some(flag)),
            }
        }
        builder.spec.flags = Flags::from_keys(|name| flags_on.contains(&name), floor_is_first_row);
        if seen.contains(&"floor") && !builder.spec.flags.gravity {
            return Err(Error::custom("`floor` says where pieces fall, so it needs `gravity`"));
        }
        if builder.dims.is_some() && seen.contains(&"cells") {
            return Err(Error::custom("`cells` goes with `lines` alone, since a grid counts its own cells"));
        }
        if builder.dims.is_none() && (seen.is_empty() || !seen.iter().all(|key| LIST_KEYS.contains(key))) {
            return Err(Error::missing_field("dims"));
        }
        builder.build().map_err(Error::custom)
    }
}

fn directions<E: Error>(names: AtMost<String, 4>) -> Result<Vec<GridDirection>, E> {
    use GridDirection::{AntiDiagonals, Cols, Diagonals, Rows};
    let named = |name: &String| match DIRECTION_NAMES.iter().position(|known| known == name) {
        Some(index) => Ok([Rows, Cols, Diagonals, AntiDiagonals][index]),
        None => Err(E::unknown_variant(name, &DIRECTION_NAMES)),
    };
    names.0.iter().map(named).collect()
}

struct GameVisitor;

impl<'de> Visitor<'de> for GameVisitor {
    type Value = GridGame;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a game, with the keys `grid` and `moves`")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<GridGame, M::Error> {
        let (mut grid, mut start, mut moves, mut seen) = (None, None, Vec::new(), Vec::new());
        while let Some(key) = next_key(&mut map, GAME_KEYS, &mut seen)? {
            match key {
                "grid" => grid = Some(map.next_value::<Grid>()?),
                "start" => start = Some(map.next_value::<String>()?),
                _ => moves = map.next_value::<AtMost<String, MAX_CELLS>>()?.0,
            }
        }
        let grid = grid.ok_or_else(|| Error::missing_field("grid"))?;
        let mut game = GridGame::from_start(grid, start.as_deref())
            .map_err(|cause| Error::custom(format_args!("`start`: {cause}")))?;
        game.play_words(moves.iter().map(String::as_str)).map_err(Error::custom)?;
        Ok(game)
    }
}

/// A list that is refused as soon as it has more than `LIMIT` items.
struct AtMost<T, const LIMIT: usize>(Vec<T>);

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Deserialize<'de> for AtMost<T, LIMIT> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(ListVisitor(PhantomData))
    }
}

struct ListVisitor<T, const LIMIT: usize>(PhantomData<T>);

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Visitor<'de> for ListVisitor<T, LIMIT> {
    type Value = AtMost<T, LIMIT>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of at most {LIMIT} items")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            if items.len() == LIMIT {
                return Err(Error::custom(format_args!(
                    "this list has more than {LIMIT} items, which is the limit"
                )));
            }
            items.push(item);
        }
        Ok(AtMost(items))
    }
}
