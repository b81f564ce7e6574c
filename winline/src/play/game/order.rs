//! Whether some order of legal moves leads to a board whose counts are right.
//!
//! ```text
//! X . .       Under gravity: both pieces          O X X O     Under `caro`, with two in a row: X had
//! X . .       on the floor are O's, so X                      won before O's second move.
//! O O .       had no first move.
//! ```
//!
//! A depth-first search takes the moves back one by one, and remembers its dead ends. Under gravity it also plays
//! them forwards, since that finds a flaw near the floor at once.

use winline_geometry::MAX_CELLS;

use super::Game;
use crate::Side;
use crate::base::mix::mix;
use crate::kernel::{Set, Shape, gravity};
use crate::play::state::State;

/// The steps of each round that has little memory, beyond two for each piece. A real game seldom needs a second round.
const QUICK_STEPS: usize = 500;
/// Each round tries the steps in another order, since one bad step near the start can take very long to undo.
const QUICK_ROUNDS: usize = 20;
const QUICK_WORDS: usize = 1 << 10;
/// The limit of `BoardError::Undecided`.
const MOST_STEPS: usize = 100_000;
/// These words have a bit for each of the 7⁷ ways to fill the columns of Connect Four part of the way.
const MOST_WORDS: usize = 1 << 14;

#[derive(Clone, Copy, PartialEq)]
enum Course {
    Backwards,
    Forwards,
}

/// One run of the search.
#[derive(Clone, Copy)]
struct Try {
    course: Course,
    round: usize,
    steps: usize,
}

/// `None` if the steps run out.
pub fn has_order<S: Shape, T: State>(goal: Game<S, &T>) -> Option<bool> {
    let flags = goal.plan.geometry().flags;
    if goal.state.pieces() == 0 {
        return Some(goal.state.mover() == Side::X);
    }
    let courses: &[Course] = match flags.gravity {
        true => &[Course::Backwards, Course::Forwards],
        false if flags.exact || flags.caro || flags.renju => &[Course::Backwards],
        // Here no move can undo a line or forbid a cell, so only the last move matters.
        false => return Some(true),
    };
    let mut quick_rounds = (0..QUICK_ROUNDS)
        .flat_map(|round| courses.iter().map(move |&course| Try { course, round, steps: QUICK_STEPS }));
    quick_rounds
        .find_map(|quick| search(goal, quick, DeadEnds::hashed(&mut [0; QUICK_WORDS])))
        .or_else(|| courses.iter().find_map(|&course| search_thoroughly(goal, course)))
}

/// It stays out of line, so that only the rare board that needs the large table puts it on the stack.
#[cold]
#[inline(never)]
fn search_thoroughly<S: Shape, T: State>(goal: Game<S, &T>, course: Course) -> Option<bool> {
    let (geometry, words) = (goal.plan.geometry(), &mut [0; MOST_WORDS]);
    let (mut weights, mut states) = ([0; DeadEnds::MOST_COLUMNS], 1_u64);
    for (col, weight) in weights.iter_mut().enumerate().take(geometry.cols()) {
        (*weight, states) = (states, states.saturating_mul(1 + count_in_column(goal, col) as u64));
    }
    if geometry.flags.gravity && geometry.cols() <= weights.len() && states <= 64 * MOST_WORDS as u64 {
        search(goal, Try { course, round: 0, steps: usize::MAX }, DeadEnds { words, weights: Some(weights) })
    } else {
        search(goal, Try { course, round: 0, steps: MOST_STEPS }, DeadEnds::hashed(words))
    }
}

/// The states that lead nowhere. The key of a state is the sum of the keys of the steps that led to it.
struct DeadEnds<'a> {
    words: &'a mut [u64],
    /// The key of a step in each column, if that gives every state a bit of its own. Otherwise keys are hashes.
    weights: Option<[u64; DeadEnds::MOST_COLUMNS]>,
}

impl<'a> DeadEnds<'a> {
    const MOST_COLUMNS: usize = 20;

    fn hashed(words: &'a mut [u64]) -> Self {
        Self { words, weights: None }
    }

    fn key_of_step(&self, bit: usize, col: usize) -> u64 {
        self.weights.as_ref().map_or_else(|| mix(bit as u64 + 1), |weights| weights[col])
    }

    fn contain(&self, key: u64) -> bool {
        match self.weights {
            Some(_) => self.words[key as usize / 64] >> (key % 64) & 1 == 1,
            None => self.words[key as usize & (self.words.len() - 1)] == key,
        }
    }

    fn add(&mut self, key: u64) {
        match self.weights {
            Some(_) => self.words[key as usize / 64] |= 1 << (key % 64),
            None => self.words[key as usize & (self.words.len() - 1)] = key,
        }
    }
}

fn search<S: Shape, T: State>(
    goal: Game<S, &T>,
    Try { course, round, steps }: Try,
    mut dead_ends: DeadEnds,
) -> Option<bool> {
    let (plan, pieces) = (goal.plan, goal.state.pieces());
    let mut state = if course == Course::Backwards { *goal.state } else { T::EMPTY };
    let mut game = goal.with_state(&mut state);
    // The path holds the rank of each step. At the end of it, only steps with a rank under `below` are still untried.
    let (mut path, mut depth, mut below) = ([0_u32; MAX_CELLS], 0, u32::MAX);
    let (mut key, mut steps) = (0_u64, steps.saturating_add(2 * pieces));
    let col_of = |bit| plan.geometry().row_col(plan.cell_of_bit(bit)).1;
    while depth < pieces {
        let ranks = candidates(goal, game.with_state(&*game.state), course)
            .into_iter()
            .map(|bit| rank(goal, course, round * MAX_CELLS + depth, bit));
        if let Some(next) = ranks.filter(|&rank| rank < below).max() {
            let bit = bit_of(next);
            let after = key.wrapping_add(dead_ends.key_of_step(bit, col_of(bit)));
            (below, steps) = (next, steps.checked_sub(1)?);
            if !dead_ends.contain(after) && try_step(&mut game, course, plan.cell_of_bit(bit)) {
                (path[depth], depth, below, key) = (next, depth + 1, u32::MAX, after);
            }
        } else if depth == 0 {
            return Some(false);
        } else {
            dead_ends.add(key);
            (depth, below) = (depth - 1, path[depth - 1]);
            let bit = bit_of(below);
            key = key.wrapping_sub(dead_ends.key_of_step(bit, col_of(bit)));
            match course {
                Course::Forwards => game.state.take_back(bit),
                Course::Backwards if depth == 0 => *game.state = *goal.state,
                Course::Backwards => {
                    game.state.place(bit);
                    game.pass_if_stuck();
                }
            }
        }
    }
    Some(true)
}

/// The cells that the next step may play or take back.
fn candidates<S: Shape, T: State>(goal: Game<S, &T>, game: Game<S, &T>, course: Course) -> T::Set {
    match course {
        Course::Forwards => game.playable() & goal.state.of_side(game.state.mover()),
        _ if game.plan.geometry().flags.gravity => {
            game.state.of_last_mover() - gravity::under(game.plan, game.state.occupied())
        }
        _ if has_black_passed(game) && game.is_black_stuck() => game.state.occupied(),
        _ => game.state.of_last_mover(),
    }
}

/// Makes the step if it is legal.
fn try_step<S: Shape, T: State>(game: &mut Game<S, &mut T>, course: Course, cell: usize) -> bool {
    if course == Course::Forwards {
        return game.play(cell).is_ok();
    }
    if game.check_undo(cell).is_err() {
        return false;
    }
    let mut before = *game.state;
    let mut earlier = game.with_state(&mut before);
    earlier.take_back(cell);
    // Passes come late in a game, so the search must meet them before it goes on.
    let skips_pass = || has_black_passed(earlier.with_state(&*earlier.state)) && !earlier.is_black_stuck();
    // Only the move that wins can have made six in a row.
    let keeps_overline = || game.state.has_line() && earlier.overline().is_some();
    let is_legal = !(game.plan.geometry().flags.renju
        && (earlier.foul(cell).is_some() || skips_pass() || keeps_overline()));
    if is_legal {
        *game.state = before;
    }
    is_legal
}

/// Whether White is to move, and yet has no fewer stones than Black.
fn has_black_passed<S: Shape, T: State>(game: Game<S, &T>) -> bool {
    game.state.mover() == Side::O && game.state.of_mover().len() >= game.state.of_last_mover().len()
}

fn count_in_column<S: Shape, T: State>(goal: Game<S, &T>, col: usize) -> usize {
    (goal.state.occupied() & gravity::column(goal.plan, col)).len()
}

/// Orders the steps, the highest first. Under gravity, that is in the column with most pieces still to go. `seed`
/// shuffles the steps that are otherwise equal.
fn rank<S: Shape, T: State>(goal: Game<S, &T>, course: Course, seed: usize, bit: usize) -> u32 {
    let geometry = goal.plan.geometry();
    let (row, col) = geometry.row_col(goal.plan.cell_of_bit(bit));
    let chance = mix((seed as u64) << 16 | bit as u64) as usize;
    let merit = match course {
        _ if !geometry.flags.gravity => chance % (1 << 15),
        Course::Backwards => 8 * geometry.height(row) + chance % 8,
        Course::Forwards => 8 * (count_in_column(goal, col) - geometry.height(row)) + chance % 8,
    };
    (merit << 16 | bit) as u32
}

fn bit_of(rank: u32) -> usize {
    rank as usize & 0xffff
}
