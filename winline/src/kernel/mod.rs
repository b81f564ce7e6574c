//! The algorithms on bitboards. Each takes a [`Plan`] and is inlined, so a constant one folds away.

#[macro_use]
mod shape;
#[macro_use]
mod shifts;

mod cells;
pub mod gravity;
mod image;
mod line_table;
mod lines;
mod listed;
mod lookup;
mod nearby;
mod open;
mod pack;
mod plan;
mod scan;
mod set;
mod tables;
mod vectors;
mod walk;

pub use cells::Cells;
#[cfg(feature = "solver")]
pub use image::flipped;
pub use image::{image, least_image, motions};
pub use line_table::LineTable;
pub use lines::{add_complete_lines, first_complete_line, has_line_through, line_rank};
pub use nearby::Nearby;
pub use open::{count_open_lines, has_unfinished_line, holding, open_cells};
pub use pack::{pack_block, pack_rows, pack_word};
#[cfg(feature = "alloc")]
pub use plan::Sections;
#[cfg(feature = "alloc")]
pub use plan::write_tables;
pub use plan::{Plan, most_table_words, table_array, table_words};
pub use scan::{has_line, threats};
pub use set::Set;
#[cfg(feature = "alloc")]
pub use shape::width_for;
pub use shape::{AnyWidth, Constant, OneWidth, Shape, Widest, Widths};
pub use shifts::Along;
pub use vectors::has_line_in_vectors;
pub use walk::{Around, has_line_around};
