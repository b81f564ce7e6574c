//! Each query, written once over a [`Shape`](crate::kernel::Shape) and a [`Source`] of cells.

mod chained;
mod lines;
mod marks;
mod source;
mod through;
mod winner;

pub use chained::{Answer, Chained, mark_of};
#[cfg(feature = "alloc")]
pub use lines::complete_lines;
pub use lines::{WinningLines, first_line};
pub use marks::{has_won, is_dead_draw, open_cells, open_lines, stones, threats};
pub use source::{IsMark, Source, with_mark};
pub use through::winner_through;
pub use winner::{outcome_given, winner};
