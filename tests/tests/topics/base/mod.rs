//! Sets of cells, and panics.

mod cell_set;
mod panic_places;
mod panics;
