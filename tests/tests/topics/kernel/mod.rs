//! Shapes, and their lines.

mod exhaustive;
mod geometries;
mod line_order;
mod pictures;
