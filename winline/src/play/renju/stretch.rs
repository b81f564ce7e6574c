//! What a move makes along one line.
//!
//! ```text
//! bit     0 1 2 3 4 5 6 7 8 9 10      The move is bit 5. A five through it starts
//!         . . . X X * . X . . .       at bit 1 to 5, and has a neighbour at each end.
//! ```

pub const REACH: usize = 5;

/// Eleven cells in a line, a bit each. What is neither black nor vacant is White's, or off the board.
#[derive(Clone, Copy, Default)]
pub struct Stretch {
    /// With the move.
    pub black: u32,
    pub vacant: u32,
}

impl Stretch {
    /// How long the run through the move is, as far as the stretch shows.
    #[inline]
    pub fn run(self) -> u32 {
        (self.black >> REACH).trailing_ones() + (self.black << (32 - REACH)).leading_ones()
    }

    #[inline]
    pub fn fours(self) -> u32 {
        let starts = self.one_short(5) & !(self.black << 1 | self.black >> 5) & 0b11_1110;
        // Two fives that start side by side and share four stones are one straight four.
        (starts & !(starts >> 1 & self.vacant)).count_ones()
    }

    /// The cells that would make a straight four: four in a row, with room for exactly five at each end.
    #[inline]
    pub fn straight_four_points(self) -> u32 {
        let has_room = (self.vacant << 1 & self.vacant >> 4) & !(self.black << 2 | self.black >> 5);
        let starts = self.one_short(4) & has_room & 0b11_1100;
        (starts | starts << 1 | starts << 2 | starts << 3) & self.vacant
    }

    /// Where `length` cells start of which one is vacant and the rest are black.
    #[inline(always)]
    fn one_short(self, length: usize) -> u32 {
        let (mut all_black, mut one_vacant) = (u32::MAX, 0);
        for place in 0..length {
            one_vacant = one_vacant & self.black >> place | all_black & self.vacant >> place;
            all_black &= self.black >> place;
        }
        one_vacant
    }
}
