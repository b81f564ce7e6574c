//! Every search, compiled once: nothing here is generic over a rule set.
//!
//! | Module | Finds | Can it be wrong? |
//! |---|---|---|
//! | `exact` | wins, draws and distances, by trying every move that matters | no |
//! | `forcing` | wins by threats alone | no, though it may be told to miss some |
//! | `proof` | long wins, by proof numbers | no, though it may miss some |
//! | `lookahead` | a good move, by alpha-beta with an evaluation | yes |
//!
//! They work on a `board`, remember positions in a `table`, and count their work on a `meter`. `hunt` lets the
//! first three take turns, by the shares in `schedule`, and `engine` answers the solver's questions with them.

// Each module imports only from those above it.
mod meter;
mod schedule;
pub mod score;
mod sort;
mod table;

mod board;

mod exact;
mod forcing;
pub mod lookahead;
mod proof;

mod engine;
mod hunt;

pub use board::{LineCounts, LineIndex, SearchBoard, Snapshot};
pub use engine::Engine;
pub use forcing::{Forcing, Limits};
pub use hunt::{Found, Hunt, Inquiry};
pub use meter::{Halt, MILLISECOND, Meter, Reading, Work};
pub use schedule::solver_turn;
pub use sort::sort_by_key;
pub use table::LossyTable;
