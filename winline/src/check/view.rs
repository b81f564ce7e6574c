//! One trait for everything that answers the queries, and names for the types that the views use.
//!
//! The trait is kept out of the crate's root, since its methods have the same names as `WinCheck`'s. Use it as a
//! bound, which needs no import:
//!
//! ```
//! use winline::{Grid, Position, Rules, games::TicTacToe};
//!
//! fn is_over(view: &impl winline::view::View) -> bool {
//!     view.outcome().is_over()
//! }
//!
//! assert!(is_over(&TicTacToe::on(&[true; 9])));
//! assert!(is_over(&Grid::new(2, 2, 2)?.on(&[true; 4])));
//! assert!(!is_over(&Position::<TicTacToe>::new()));
//! # Ok::<(), winline::GridError>(())
//! ```

pub use crate::board::read::FromFn;
pub use crate::check::win_check::View;
use crate::{Rules, query};

/// The cell numbers that a query on [`Rules::on`] or [`Rules::on_fn`] returns.
pub type Cells<R> = query::Cells<<R as Rules>::__Shape>;

/// The lines that a query on [`Rules::on`] or [`Rules::on_fn`] returns.
pub type Lines<R> = query::Lines<'static, <R as Rules>::__Shape>;

/// The cell numbers that a query on a [`GridView`](crate::GridView) returns.
#[cfg(feature = "alloc")]
pub type GridCells = query::Cells<crate::kernel::AtRunTime>;

/// The lines that a query on a [`GridView`](crate::GridView) returns. They borrow the grid.
#[cfg(feature = "alloc")]
pub type GridLines<'g> = query::Lines<'g, crate::kernel::AtRunTime>;
