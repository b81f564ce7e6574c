//! The macros' forms, grids and batches.

mod allocation;
mod batches;
mod dependencies;
mod functions;
mod generics;
mod grids;
mod renju;
mod sizes;
