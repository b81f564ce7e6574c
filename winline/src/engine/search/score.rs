//! Scores, for the side to move. A draw is 0, and a win is worth more the more cells it leaves vacant.
//!
//! So the score of a position does not depend on how it was reached, or on which side is X.

use crate::{Outcome, Side};

pub type Score = i32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    /// A side moves only with every second count of vacant cells, so the counts are halved.
    Halved,
    /// Under `renju`, where a pass changes whose turn falls on which count.
    Whole,
}

impl Scale {
    /// The winner's score, if the last move is made with this many cells vacant.
    #[inline(always)]
    pub const fn of_win(self, vacant: usize) -> Score {
        (if matches!(self, Self::Halved) { vacant.div_ceil(2) } else { vacant }) as Score
    }

    /// How many pieces are yet to be played, with this many cells vacant now. Under `misere`, the loser plays the last.
    pub fn plies(self, score: Score, vacant: usize, misere: bool) -> usize {
        let before_last = |vacant_at_first| 2 * (self.of_win(vacant_at_first) - score.abs()) as usize;
        match self {
            _ if score == 0 => vacant,
            Self::Whole => vacant + 1 - score.unsigned_abs() as usize,
            Self::Halved if (score > 0) != misere => before_last(vacant) + 1,
            Self::Halved => before_last(vacant - 1) + 2,
        }
    }
}

pub fn outcome(score: Score, mover: Side) -> Outcome<Side> {
    match score {
        0 => Outcome::Draw,
        1.. => Outcome::Win(mover),
        _ => Outcome::Win(mover.other()),
    }
}

/// The goal to try next for a score from `low` to `high`, if none can be further from 0 than `limit`.
///
/// Quick wins and losses come first, each search twice as deep as the last, since they cost little. Then
/// it walks outwards from a draw, where the other bounds help most.
pub fn next_goal(low: Score, high: Score, limit: Score) -> Score {
    let (wins_ruled_out, losses_ruled_out) = (limit - high, limit + low);
    let goal = if low > 0 || high < 0 || 4 * wins_ruled_out.min(losses_ruled_out) >= limit {
        1
    } else if wins_ruled_out <= losses_ruled_out {
        limit - 2 * wins_ruled_out
    } else {
        1 - (limit - 2 * losses_ruled_out)
    };
    goal.clamp(low + 1, high)
}

/// What is known of a score.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub low: Score,
    pub high: Score,
}

impl Bounds {
    /// No score is further from 0 than `limit`. The table holds each bound's distance from that, so zeros claim nothing.
    #[inline(always)]
    pub fn from_table([low, high]: [u16; 2], limit: Score) -> Self {
        Self { low: Score::from(low) - limit, high: limit - Score::from(high) }
    }

    #[inline(always)]
    pub fn for_table(self, limit: Score) -> [u16; 2] {
        [(self.low + limit) as u16, (limit - self.high) as u16]
    }

    #[inline(always)]
    pub fn narrow(&mut self, other: Self) {
        *self = Self { low: self.low.max(other.low), high: self.high.min(other.high) };
    }

    /// The bound that tells whether the score reaches `goal`, if one does.
    #[inline(always)]
    pub fn settle(self, goal: Score) -> Option<Score> {
        if self.low >= goal { Some(self.low) } else { (self.high < goal).then_some(self.high) }
    }
}
