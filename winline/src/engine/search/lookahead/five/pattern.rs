//! What a stone would make along one line. The patterns are derived from the rule, each from the next stronger.
//!
//! A *window* holds a cell's neighbours along a line, two bits each, the nearest first:
//!
//! ```text
//! slot    8 6 4 2 0 * 1 3 5 7 9       0 is vacant, 1 is X, 2 is O, and 3 is off the board.
//! ```

use alloc::vec;
use alloc::vec::Vec;

use winline_geometry::Geometry;

use crate::Side;
use crate::engine::search::board::flanks_allow;

/// An *open* pattern can become an open four. A *wide* one has many ways to grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    /// No five can pass through the stone.
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    /// A four that no one reply stops.
    OpenFour,
    Five,
    /// For Black under `renju`, an overline, or two fours in the one line.
    Foul,
}

use Pattern::*;

pub const PATTERNS: [Pattern; 13] =
    [Dead, One, OpenOne, Two, OpenTwo, WideTwo, Three, OpenThree, WideThree, Four, OpenFour, Five, Foul];

pub type Window = u32;

pub const OFF_BOARD: Window = 3;
/// The slots that can share a five with the middle.
pub const NEAR_SLOTS: usize = 8;

/// How many cells along the line a slot lies.
#[inline(always)]
pub fn offset(slot: usize) -> isize {
    let distance = slot as isize / 2 + 1;
    if slot % 2 == 1 { distance } else { -distance }
}

#[inline(always)]
pub fn stone(side: Side, slot: usize) -> Window {
    (side as Window + 1) << (2 * slot)
}

/// The vacant ones among the first `slots` of a window.
pub fn vacant_slots(window: Window, slots: usize) -> impl Iterator<Item = usize> + Clone {
    (0..slots).filter(move |slot| window >> (2 * slot) & 3 == 0)
}

pub struct Patterns {
    geometry: Geometry,
    /// There are two more than the near ones if the rule looks at a line's flanks.
    pub slots: usize,
    /// For each window and side, one more than its pattern. It is 0 until it is first needed, as most never are.
    known: Vec<[u8; 2]>,
}

impl Patterns {
    pub fn new(geometry: &Geometry) -> Self {
        let slots = NEAR_SLOTS + if geometry.has_only_runs() { 0 } else { 2 };
        Self { geometry: *geometry, slots, known: vec![[0; 2]; 1 << (2 * slots)] }
    }

    /// The lower bit of each vacant slot.
    #[inline(always)]
    pub fn vacancies(&self, window: Window) -> Window {
        !(window | window >> 1) & 0x5555_5555 >> (32 - 2 * self.slots)
    }

    /// The number of the pattern that a stone of `side`'s would make in the middle of the window.
    #[inline(always)]
    pub fn number(&mut self, window: Window, side: Side) -> u16 {
        match self.known[window as usize][side as usize] {
            0 => self.learn(window, side) as u16,
            known => u16::from(known) - 1,
        }
    }

    pub fn of(&mut self, window: Window, side: Side) -> Pattern {
        PATTERNS[usize::from(self.number(window, side))]
    }

    #[cold]
    fn learn(&mut self, window: Window, side: Side) -> Pattern {
        let pattern = self.derive(window, side);
        self.known[window as usize][side as usize] = pattern as u8 + 1;
        pattern
    }

    fn derive(&mut self, window: Window, side: Side) -> Pattern {
        let is_black = self.geometry.flags.renju && side == Side::X;
        // The middle is at place 5.
        let mut line = [None; 11];
        line[5] = Some(side);
        for slot in 0..self.slots {
            let owner = [None, Some(Side::X), Some(Side::O), None][(window >> (2 * slot) & 3) as usize];
            line[(5 + offset(slot)) as usize] = owner;
        }
        let is_run = |cells: &[Option<Side>]| cells.iter().all(|&owner| owner == Some(side));
        if line
            .windows(7)
            .any(|cells| is_run(&cells[1..6]) && flanks_allow(&self.geometry, side, [cells[0], cells[6]]))
        {
            return Five;
        }
        if is_black && line.windows(6).any(is_run) {
            return Foul;
        }
        let (mut ways, mut fives) = ([0; PATTERNS.len()], Vec::new());
        for slot in vacant_slots(window, NEAR_SLOTS) {
            let next = self.of(window | stone(side, slot), side);
            ways[next as usize] += 1;
            fives.extend((next == Five).then_some(slot));
        }
        let ways_to =
            |patterns: &[Pattern]| patterns.iter().map(|&pattern| ways[pattern as usize]).sum::<usize>();
        match fives[..] {
            [first, second] if is_black && offset(first).abs_diff(offset(second)) != 5 => Foul,
            [_, _, ..] if self.is_unstoppable(window, side, &fives) => OpenFour,
            [_, ..] => Four,
            [] if ways_to(&[OpenFour]) >= 2 => WideThree,
            [] if ways_to(&[OpenFour]) == 1 => OpenThree,
            [] if ways_to(&[Four]) > 0 => Three,
            [] if ways_to(&[OpenThree, WideThree]) >= 4 => WideTwo,
            [] if ways_to(&[OpenThree, WideThree]) > 0 => OpenTwo,
            [] if ways_to(&[Three]) > 0 => Two,
            [] if ways_to(&[OpenTwo, WideTwo]) > 0 => OpenOne,
            [] if ways_to(&[Two]) > 0 => One,
            [] => Dead,
        }
    }

    /// Under `caro`, one stone can stop two fives: it fills the one, and flanks the other.
    fn is_unstoppable(&mut self, window: Window, side: Side, fives: &[usize]) -> bool {
        vacant_slots(window, NEAR_SLOTS).all(|reply| {
            let window = window | stone(side.other(), reply);
            fives.iter().any(|&slot| slot != reply && self.of(window | stone(side, slot), side) == Five)
        })
    }
}
