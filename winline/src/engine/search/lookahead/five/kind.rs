//! What a vacant cell's four patterns come to for one side: a threat, a worth and a priority.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use wide::i32x8;

use super::pattern::{PATTERNS, Pattern};
use super::weights::{PRIORITIES, WORTHS};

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

#[derive(Clone, Copy)]
pub struct Kind {
    /// What the cell adds to its side's totals: its worth if that side is to move, its worth if not, and a 1 at the
    /// place of its threat, if that is `Three` or more.
    pub totals: i32x8,
    /// What it adds to the priority of a move there, by that side and by the other.
    pub priorities: [i32; 2],
    pub threat: Threat,
}

impl Kind {
    fn new(patterns: [Pattern; 4], threat: Threat) -> Self {
        let sums = |weights: &[i16]| {
            [0, FEATURES].map(|first| {
                features(patterns, threat).map(|feature| i32::from(weights[first + feature])).sum()
            })
        };
        let mut totals = [0; 8];
        totals[threat as usize] = 1;
        totals[..2].copy_from_slice(&sums(&WORTHS));
        Self { totals: totals.into(), priorities: sums(&PRIORITIES), threat }
    }
}

/// The kinds for one side. Cells with the same patterns in any order share one, so that they fit a cache.
pub struct Kinds {
    pub numbers: Box<[u16; 1 << 16]>,
    /// The first is that of four dead patterns, which also serves for a cell that is taken.
    pub all: Vec<Kind>,
}

impl Kinds {
    pub fn new(is_black: bool) -> Self {
        let (mut numbers, mut all) = (vec![0; 1 << 16], Vec::new());
        for packed in 0..=Packed::MAX {
            let mut sorted = unpacked(packed);
            if sorted.iter().any(|&pattern| pattern >= PATTERNS.len()) {
                continue;
            }
            sorted.sort_unstable();
            // With its greatest pattern in the lowest bits, it is the least of its orders, and so comes first.
            let least = sorted.iter().fold(0, |least, pattern| least << 4 | pattern);
            numbers[usize::from(packed)] = if least < usize::from(packed) {
                numbers[least]
            } else {
                let patterns = sorted.map(|pattern| PATTERNS[pattern]);
                all.push(Kind::new(patterns, threat_of(patterns, is_black)));
                all.len() as u16 - 1
            };
        }
        Self { numbers: numbers.try_into().expect("it has that length"), all }
    }

    #[inline(always)]
    pub fn of(&self, packed: Packed) -> &Kind {
        &self.all[usize::from(self.numbers[usize::from(packed)])]
    }
}
