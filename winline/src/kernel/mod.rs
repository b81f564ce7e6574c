//! The algorithms that find lines. Each takes a [`Plan`], and knows nothing of the user's types.
//!
//! | File | Job |
//! |---|---|
//! | `table_words`, `tables`, `plan` | a shape's masks and tables, and the handle on them |
//! | `shifts`, `stamps`, `listed`, `lookup` | one player's lines: on the grid, of pictures, from a list, and by look-up |
//! | `scan` | joins those four, by `const fn`s |
//! | `set`, `in_place`, `shape` | the traits for a set of any width, a board that is read in place, and a shape as a type |
//! | `line_loop`, `walk`, `skip_scan` | the algorithms that read in place |
//! | `lines`, `open`, `nearby`, `vectors` | which lines are complete or open; the bits round a move; a board in vectors |
//! | `gravity`, `image`, `variant` | where pieces stand; symmetries; which lines count under `caro` and `renju` |
//! | `line_table`, `bits` | `LINES`; the public trait for bitboards |

#[macro_use]
mod shape;
#[macro_use]
mod shifts;

#[macro_use]
pub mod walk;

pub mod bits;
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
pub mod variant;
mod vectors;

pub use image::{image, least_image, motions};
pub use in_place::{Hits, InPlace, OnePlayer, Value};
pub use line_table::LineTable;
pub use lines::{cells_of_lines, has_line_through, visit_lines};
pub use lookup::line_rank;
pub use plan::{Plan, Planned};
pub use scan::{has_line, threats};
pub use set::{Set, out_of_line, shared};
#[cfg(feature = "alloc")]
pub use shape::AtRunTime;
pub use shape::{Shape, WithStrategy};
pub use shifts::Along;
pub use tables::Tables;
pub use vectors::VectorSet;
