//! The algorithms that find lines. Each takes a [`Plan`], and knows nothing of the user's types.

#[macro_use]
mod shape;
#[macro_use]
mod shifts;

pub mod chain;
pub mod gravity;
mod image;
mod line_table;
mod lines;
mod listed;
mod lookup;
pub mod nearby;
pub mod open;
mod plan;
mod scan;
mod set;
mod stamps;
mod table_words;
mod tables;
mod vectors;
mod walk;

pub use chain::Cells;
pub use image::{image, least_image, motions};
pub use line_table::LineTable;
pub use lines::{cells_of_lines, has_line_through, visit_lines};
pub use lookup::line_rank;
pub use plan::Plan;
pub use scan::{has_line, threats};
pub use set::{Set, shared};
#[cfg(feature = "alloc")]
pub use shape::AtRunTime;
pub use shape::{Shape, WithStrategy};
pub use shifts::Along;
pub use tables::Tables;
pub use vectors::VectorSet;
pub use walk::has_line_around;
