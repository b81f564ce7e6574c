//! Finds a line on a grid of up to 16×16 without leaving the vector registers.
//!
//! Shifting a bitboard of several words is slow. Here each column is one byte lane, and each row is
//! one bit of it, with the even rows in one vector and the odd rows in another:
//!
//! ```text
//! row 0   X . .                lane 0   lane 1   lane 2
//! row 1   . X .        even      10       00       01      rows 0 and 2
//! row 2   . . X        odd       00       10       01      rows 1 and 3
//! row 3   . . X
//! ```
//!
//! A step across is then a shift by one lane, and a step down is a swap and one addition.
//! Runs grow by doubling, as in `shifts`.

use core::ops::{BitAnd, BitOr, Sub};

use wide::u8x16;

use super::table_words::OUTER_SHIFT;
use super::{Along, Plan, Shape};

/// A set of cells in that layout. Later rows are lower bits.
#[derive(Clone, Copy, Debug)]
pub struct VectorSet {
    even: u8x16,
    odd: u8x16,
}

impl VectorSet {
    pub const EMPTY: Self = Self { even: u8x16::ZERO, odd: u8x16::ZERO };

    /// `sixteen` gives a lane for each of the 16 cells from its argument on: all ones if the cell is in the set.
    #[inline(always)]
    pub fn read<S: Shape>(plan: Plan<S>, sixteen: impl Fn(usize) -> u8x16) -> Self {
        let ([_, _, rows, width], mut set) = (plan.geometry().sides, Self::EMPTY);
        winline_geometry::each!(pair in 0, (rows - 1) / 2 => {
            set = set.pushed(sixteen(2 * pair * width)).pushed(sixteen((2 * pair + 1) * width));
        });
        if rows.is_multiple_of(2) {
            set = set.pushed(sixteen((rows - 2) * width));
        }
        // The last row is read from further back, so that the read ends with the board.
        set = set.pushed(pull_lanes(sixteen(rows * width - 16), 16 - width as isize));
        if !rows.is_multiple_of(2) {
            set = set.pushed(u8x16::ZERO);
        }
        let on_board = pull_lanes(u8x16::MAX, 16 - width as isize);
        set & Self { even: on_board, odd: on_board }
    }

    /// Whether the set holds a line. `keep` is given the first cells of a direction's lines, and returns those that count.
    #[inline(always)]
    pub fn has_line<S: Shape>(self, plan: Plan<S>, keep: impl Fn(Self, Along<S>) -> Self) -> bool {
        let mut starts = Self::EMPTY;
        each_direction!(along in plan: S => {
            let mut runs = self;
            grow!(growth up to plan.geometry().line_length, plan: S => { runs = runs & runs.pull(along, growth as isize) });
            if holds!(plan: S => plan.geometry().flags.exact) {
                let [before, after] = self.flanks(along);
                runs = runs - before - after;
            }
            starts = starts | keep(runs, along);
        });
        // A picture here touches all four of its sides, so one that overhangs the board meets a 0.
        let (words, mut next) = (plan.stamp_words(), 0);
        for_planned!(_stamp in 0..plan.geometry().stamps, plan: S => {
            let (places, mut corners) = (&words[next + 1..][..words[next] as usize], Self { even: u8x16::MAX, odd: u8x16::MAX });
            for_first_three!(index in 0..places.len() => {
                corners = corners & self.moved((places[index] >> OUTER_SHIFT) as isize, places[index] as u32 as isize);
            });
            (starts, next) = (starts | corners, next + 1 + places.len() + plan.width());
        });
        let _ = next;
        !starts.is_empty()
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.even | self.odd == u8x16::ZERO
    }

    /// The first cells of the lines with a cell of this set just before them, and of those with one just after.
    #[inline(always)]
    pub fn flanks<S: Shape>(self, along: Along<S>) -> [Self; 2] {
        [self.pull(along, -1), self.pull(along, along.plan.geometry().line_length as isize)]
    }

    /// Adds a last row whose lanes are 0 or all ones. It takes two rows to put each vector back in its place.
    #[inline(always)]
    fn pushed(self, row: u8x16) -> Self {
        Self { even: self.odd, odd: self.even + self.even - row }
    }

    /// Gives each cell the value of the one `steps` further along, or of the one before if `steps` is -1.
    #[inline(always)]
    fn pull<S: Shape>(self, along: Along<S>, steps: isize) -> Self {
        let [_, _, down, across] = along.direction().step;
        self.moved(down * steps, across * steps)
    }

    /// Gives each cell the value of the one this far away. `down` is -1 or more.
    #[inline(always)]
    fn moved(self, down: isize, across: isize) -> Self {
        let [even, odd] = match down {
            ..0 => [self.odd >> 1, self.even],
            _ if down % 2 == 0 => [raised(self.even, down / 2), raised(self.odd, down / 2)],
            _ => [raised(self.odd, down / 2), raised(self.even, down / 2 + 1)],
        };
        Self { even: pull_lanes(even, across), odd: pull_lanes(odd, across) }
    }
}

/// Shifts each lane up by `bits`, which are few, since x86-64 cannot shift bytes.
#[inline(always)]
fn raised(mut lanes: u8x16, bits: isize) -> u8x16 {
    winline_geometry::each!(_bit in 0, bits => { lanes += lanes });
    lanes
}

/// Gives each lane the value of the one `across` further on, or 0 if there is none.
#[inline(always)]
fn pull_lanes(vector: u8x16, across: isize) -> u8x16 {
    let from = vector.to_array();
    macro_rules! lanes {
        ($($lane:literal)*) => { [$(if let source @ 0..16 = $lane + across { from[source as usize] } else { 0 }),*] };
    }
    if across == 0 { vector } else { u8x16::from_array(lanes!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)) }
}

macro_rules! operators {
    ($($op:ident::$method:ident = |$ours:ident, $theirs:ident| $lanes:expr;)*) => {$(
        impl $op for VectorSet {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let combine = |$ours: u8x16, $theirs: u8x16| $lanes;
                Self { even: combine(self.even, other.even), odd: combine(self.odd, other.odd) }
            }
        }
    )*};
}

operators! {
    BitAnd::bitand = |ours, theirs| ours & theirs;
    BitOr::bitor = |ours, theirs| ours | theirs;
    Sub::sub = |ours, theirs| ours & !theirs;
}
