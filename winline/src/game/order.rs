//! Whether the pieces on a board with gravity can have been dropped in turn.
//!
//! ```text
//! X . .       The counts are right, but both pieces on the floor are O's,
//! X . .       so X had no first move.
//! O O .
//! ```
//!
//! A depth-first search looks for an order of the moves, and remembers its dead ends. A flaw near the floor is found
//! at once by playing forwards, and one near the top by taking moves back, so it tries both ways.

use winline_geometry::MAX_CELLS;

use super::Game;
use crate::kernel::{Plan, Set, Shape, gravity};
use crate::mix::mix;
use crate::state::State;

/// How many steps each way gets, in a short round and then in a long one, beyond a step for each piece. These settle
/// every board that has been tried. One that they leave open is taken for reachable.
const STEPS: [usize; 2] = [300, 8_000];

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Backwards,
    Forwards,
}

pub fn is_unreachable<S: Shape, T: State>(game: Game<S, &T>) -> bool {
    let mut rounds = STEPS.into_iter().flat_map(|steps| [(Way::Backwards, steps), (Way::Forwards, steps)]);
    rounds.find_map(|(way, steps)| has_order(game, way, game.state.pieces() + steps)) == Some(false)
}

/// `None` if the steps run out.
fn has_order<S: Shape, T: State>(goal: Game<S, &T>, way: Way, mut steps: usize) -> Option<bool> {
    let (plan, pieces) = (goal.plan, goal.state.pieces());
    let mut state = if way == Way::Backwards { *goal.state } else { T::EMPTY };
    let mut game = goal.with_state(&mut state);
    // Each step is named by its rank; see `rank`. A set of steps is known by the XOR of their hashes.
    let (mut path, mut depth, mut below) = ([0_u32; MAX_CELLS], 0, u32::MAX);
    let (mut dead_ends, mut hash) = ([0_u64; 2048], 0);
    let hash_of = |rank: u32| mix(rank.into());
    while depth < pieces {
        let candidates = match way {
            Way::Backwards => game.state.of_last_mover() - covered(plan, game.state.occupied()),
            Way::Forwards => game.playable() & goal.state.of_side(game.state.mover()),
        };
        let ranks = candidates.into_iter().map(|bit| rank(goal, way, bit));
        if let Some(next) = ranks.filter(|&rank| rank < below).max() {
            let (cell, after) = (plan.cell_of_bit(bit_of(next)), hash ^ hash_of(next));
            let is_made = dead_ends[after as usize % dead_ends.len()] != after
                && if way == Way::Backwards { game.undo(cell).is_ok() } else { game.play(cell).is_ok() };
            below = next;
            if is_made {
                (path[depth], depth, below, hash) = (next, depth + 1, u32::MAX, after);
                steps = steps.checked_sub(1)?;
            }
        } else if depth == 0 {
            return Some(false);
        } else {
            dead_ends[hash as usize % dead_ends.len()] = hash;
            (depth, below) = (depth - 1, path[depth - 1]);
            hash ^= hash_of(below);
            match way {
                Way::Forwards => game.state.take_back(bit_of(below)),
                Way::Backwards if depth == 0 => *game.state = *goal.state,
                Way::Backwards => game.state.place(bit_of(below)),
            }
        }
    }
    Some(true)
}

/// The cells that have a piece on top.
fn covered<T: Set>(plan: Plan<impl Shape>, occupied: T) -> T {
    (occupied - gravity::floor(plan)) << gravity::step(plan)
}

/// Orders the steps, so that the column with most pieces still to go comes first. The bit is in the low half.
fn rank<S: Shape, T: State>(goal: Game<S, &T>, way: Way, bit: usize) -> u32 {
    let geometry = goal.plan.geometry();
    let (row, col) = geometry.row_col(goal.plan.cell_of_bit(bit));
    let to_go = match way {
        Way::Backwards => geometry.rows() - row,
        Way::Forwards => {
            (goal.state.occupied() & gravity::column(goal.plan, col)).len() + row + 1 - geometry.rows()
        }
    };
    (to_go << 16 | bit) as u32
}

fn bit_of(rank: u32) -> usize {
    rank as usize & 0xffff
}
