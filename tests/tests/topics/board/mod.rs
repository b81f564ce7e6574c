//! Cells, blanks and containers.

mod blanks;
mod byte_cells;
mod cells;
mod derived_cells;
mod getters;
mod storage;
