//! The function behind each entry of the table in `queries`.

pub use crate::play::game::landing_cell;
#[cfg(feature = "alloc")]
pub use crate::play::grid::turn_of;
pub use crate::query::{
    has_won, is_dead_draw, is_full, open_cells, open_lines, outcome, threats, vacant_cells, winner,
    winner_at, winner_through, winning_line, winning_lines,
};
