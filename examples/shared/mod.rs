//! What `solve` and `play` have in common.

pub mod drawing;
pub mod games;
