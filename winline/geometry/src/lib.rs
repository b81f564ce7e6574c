//! Which cells of a board form which lines, and which kernels suit that shape.
//!
//! A [`Spec`] becomes a [`Geometry`] by `const fn`s alone, so the same code serves a macro with
//! literals, the compiler with constants, and a running program.
//!
//! rustc gives up on a constant after two million calls and loop turns. Hence everything is worked
//! out from the sides where it can be, and the few loops over every cell call nothing.

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

/// `?`, which a `const fn` cannot have.
macro_rules! attempt {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(fault) => return Err(fault),
        }
    };
}

mod choice;
mod direction;
mod fault;
mod flags;
mod geometry;
mod limits;
mod lines;
mod list;
#[cfg(feature = "alloc")]
mod list_builder;
mod message;
mod method;
mod picture;
mod placement;
mod region;
mod spec;
mod symmetry;
#[cfg(test)]
mod tests;
mod validate;

pub use choice::{Choice, HAS_VECTORS, LineTest, PlayTest};
pub use direction::{Direction, Step};
pub use fault::{Culprit, Fault};
pub use flags::Flags;
pub use geometry::Geometry;
pub use limits::{AXES, MAX_CELLS, MAX_LINE_CELLS};
pub use list::List;
#[cfg(feature = "alloc")]
pub use list_builder::{ListBuilder, OwnedList};
pub use message::Message;
pub use method::{CellKind, Circumstances, Method, Question, Strategy};
pub use placement::Placed;
pub use region::{Point, Region};
pub use spec::{GridDirection, Spec};
pub use symmetry::{Motion, Motions};

/// A `for` loop over a range, which a `const fn` cannot have. `continue` works.
#[macro_export]
macro_rules! each {
    ($index:ident in $start:expr, $end:expr => $body:block) => {{
        let (mut next, end) = ($start, $end);
        while next < end {
            let $index = next;
            next += 1;
            $body
        }
    }};
}
