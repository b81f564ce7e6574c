//! Each query, written once over a [`Plan`](crate::kernel::Plan) and a [`Source`] of sets.

#[macro_use]
mod table;

mod iterators;
mod lines;
mod marks;
mod source;
mod through;
mod winner;

pub use iterators::{Cells, Lines};
pub use lines::{is_dead_draw, winning_line, winning_lines};
pub use marks::{has_won, open_cells, open_lines, pieces, threats};
pub use source::{Contender, Source, checked};
pub use through::{winner_at, winner_through};
pub use winner::{by_line_order, outcome, winner};
