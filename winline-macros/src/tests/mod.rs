//! The macros' output.

mod fuzz;
mod snapshots;
