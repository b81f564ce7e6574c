//! What a vacant cell's four patterns come to for one side: a threat, some qualities and a priority.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use wide::{i16x8, i32x8};

use super::pattern::{PATTERNS, Pattern};
use super::weights::{PRIORITIES, QUALITIES};
use crate::Side;
use crate::engine::search::lookahead::BARRED;

/// What a stone on the cell would make. A three is an open one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    None,
    /// It is taken for a foul from its patterns alone, though Renju allows a few double threes.
    Foul,
    Three,
    DoubleThree,
    Four,
    FourThree,
    /// An open four, or two fours.
    OpenFour,
    Five,
}

/// The four patterns of a cell, four bits each.
pub type Packed = u16;

pub fn unpacked(packed: Packed) -> [usize; 4] {
    [0, 4, 8, 12].map(|shift| usize::from(packed >> shift & 15))
}

#[inline(always)]
pub fn with_pattern(packed: Packed, direction: usize, pattern: u16) -> Packed {
    packed & !(15 << (4 * direction)) | pattern << (4 * direction)
}

/// A cell has a *feature* for each pair of patterns that meet on it, and one for its threat.
const PAIRS: usize = PATTERNS.len() * (PATTERNS.len() + 1) / 2;
/// How many features a cell can have.
pub const FEATURES: usize = PAIRS + 8;

pub fn threat_of(patterns: [Pattern; 4], is_black: bool) -> Threat {
    let count = |wanted: &[Pattern]| patterns.iter().filter(|pattern| wanted.contains(pattern)).count();
    let (fours, threes) =
        (count(&[Pattern::Four, Pattern::OpenFour]), count(&[Pattern::OpenThree, Pattern::WideThree]));
    match (fours, threes) {
        _ if patterns.contains(&Pattern::Five) => Threat::Five,
        _ if is_black && (fours > 1 || threes > 1 || patterns.contains(&Pattern::Foul)) => Threat::Foul,
        _ if fours > 1 || patterns.contains(&Pattern::OpenFour) => Threat::OpenFour,
        (1, 0) => Threat::Four,
        (1, _) => Threat::FourThree,
        (_, 0) => Threat::None,
        (_, 1) => Threat::Three,
        _ => Threat::DoubleThree,
    }
}

/// Two lines with no stone on them are no feature, so that an empty part of the board is worth nothing, however large.
pub fn features(patterns: [Pattern; 4], threat: Threat) -> impl Iterator<Item = usize> {
    let pairs = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]]
        .map(|pair| pair.map(|direction| patterns[direction]));
    let pairs = pairs.into_iter().map(|[a, b]| (a.min(b), a.max(b)));
    let counted = pairs.filter(move |&(_, high)| high > Pattern::OpenOne && threat != Threat::Foul);
    let numbered = counted.map(|(low, high)| high as usize * (high as usize + 1) / 2 + low as usize);
    numbered.chain((threat != Threat::None).then_some(PAIRS + threat as usize))
}

/// How many levels of danger the mover can be in. Each has its own priorities.
pub const DANGERS: usize = 4;

/// What some cells come to for one side.
#[derive(Clone, Copy, Default)]
pub struct Totals {
    /// The inputs of the `network`. The fitting decides what each of them means.
    pub qualities: i32x8,
    /// How many of the cells have each [`Threat`].
    pub threats: i16x8,
}

impl Totals {
    /// Takes one cell's totals out, and puts another's in.
    #[inline(always)]
    pub fn exchange(&mut self, old: &Self, new: &Self) {
        self.qualities += new.qualities - old.qualities;
        self.threats += new.threats - old.threats;
    }
}

/// A place in each list of [`Kinds`].
pub type Kind = u16;

/// The kind of a cell that is taken or off the board.
pub const TAKEN: Kind = 0;

/// Cells with the same patterns in any order are of one kind, so that the lists fit a cache.
pub struct Kinds {
    /// Each side's first kind. Under `renju`, Black has kinds of its own.
    firsts: [Kind; 2],
    /// For each [`Packed`], how far after the first its kind is.
    places: Box<[Kind; 1 << 16]>,
    pub threats: Vec<Threat>,
    pub totals: Vec<Totals>,
    /// For each danger and kind, what the kind adds to a move's priority: as the mover's, and as the other side's.
    pub priorities: [Vec<[i16; 2]>; DANGERS],
}

impl Kinds {
    pub fn new(is_renju: bool) -> Self {
        let (mut places, mut mixes) = (vec![0; 1 << 16], Vec::new());
        for packed in 0..=Packed::MAX {
            let mut sorted = unpacked(packed);
            if sorted.iter().any(|&pattern| pattern >= PATTERNS.len()) {
                continue;
            }
            sorted.sort_unstable();
            // With its greatest pattern in the lowest bits, it is the least of its orders, and so comes first.
            let least = sorted.iter().fold(0, |least, pattern| least << 4 | pattern);
            places[usize::from(packed)] = if least < usize::from(packed) {
                places[least]
            } else {
                mixes.push(sorted.map(|pattern| PATTERNS[pattern]));
                mixes.len() as Kind - 1
            };
        }
        let mut kinds = Self {
            firsts: [1 + Kind::from(is_renju) * mixes.len() as Kind, 1],
            places: places.try_into().expect("it has that length"),
            threats: vec![Threat::None],
            totals: vec![Totals::default()],
            priorities: core::array::from_fn(|_| vec![[BARRED; 2]]),
        };
        for is_black in [false].into_iter().chain(is_renju.then_some(true)) {
            mixes.iter().for_each(|&patterns| kinds.add(patterns, threat_of(patterns, is_black)));
        }
        kinds
    }

    fn add(&mut self, patterns: [Pattern; 4], threat: Threat) {
        let (mut totals, mut priorities) = (Totals::default(), [[0; 2]; DANGERS]);
        totals.threats.as_mut_array()[threat as usize] = 1;
        for feature in features(patterns, threat) {
            totals.qualities += i32x8::from(QUALITIES[feature].map(i32::from));
            let sums = priorities.as_flattened_mut().iter_mut();
            sums.zip(PRIORITIES[feature]).for_each(|(sum, weight)| *sum += weight);
        }
        for (list, [own, other]) in self.priorities.iter_mut().zip(priorities) {
            list.push([if threat == Threat::Foul { BARRED } else { own }, other]);
        }
        self.totals.push(totals);
        self.threats.push(threat);
    }

    #[inline(always)]
    pub fn of(&self, packed: Packed, side: Side) -> Kind {
        self.firsts[side as usize] + self.places[usize::from(packed)]
    }
}
