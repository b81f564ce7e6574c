//! The macros' output. A proc-macro crate exports only macros, so its stages are compiled in here.

#[path = "../../../winline-macros/src/emit/mod.rs"]
mod emit;
#[path = "../../../winline-macros/src/expand.rs"]
mod expand;
#[path = "../../../winline-macros/src/parse/mod.rs"]
mod parse;
#[path = "../../../winline-macros/src/plan/mod.rs"]
mod plan;
#[path = "../../../winline-macros/src/shape/mod.rs"]
mod shape;

mod fuzz;
mod snapshots;
