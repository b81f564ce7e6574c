//! The algorithms that find lines. Each takes a [`Plan`], and knows nothing of the user's types.

#[macro_use]
mod shape;
#[macro_use]
mod shifts;

#[macro_use]
pub mod walk;

pub mod gravity;
mod image;
mod in_place;
pub mod line_loop;
mod line_table;
mod lines;
mod listed;
mod lookup;
pub mod nearby;
pub mod open;
mod plan;
mod scan;
mod set;
pub mod skip_scan;
mod stamps;
mod table_words;
mod tables;
mod vectors;

pub use image::{image, least_image, motions};
pub use in_place::{Hits, InPlace, OnePlayer, Value};
pub use line_table::LineTable;
pub use lines::{cells_of_lines, has_line_through, visit_lines};
pub use lookup::line_rank;
pub use plan::Plan;
pub use scan::{has_line, threats};
pub use set::{Set, out_of_line, shared};
#[cfg(feature = "alloc")]
pub use shape::AtRunTime;
pub use shape::{Shape, WithStrategy};
pub use shifts::Along;
pub use tables::Tables;
pub use vectors::VectorSet;
