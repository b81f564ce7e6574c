//! What users see, one topic a file. `shapes.rs` holds the property tests.

mod allocation;
mod batches;
mod cell_set;
#[expect(deprecated, reason = "one test lists a vacant player on purpose")]
mod cells;
mod counts;
mod exhaustive;
mod features;
mod functions;
mod generics;
mod known_answers;
mod line_order;
mod panics;
mod position;
mod storage;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    X,
    O,
}

pub const X: Option<Player> = Some(Player::X);
pub const O: Option<Player> = Some(Player::O);
