//! Whether a shape gets a chain, and in what order. Every other kernel is the library's.

mod chain;

pub use chain::{Chain, Pivot, Test};
use syn::Result;
use winline_geometry::Strategy;

use crate::parse::{Keys, refuse};
use crate::shape::{Line, Outline, Sizing, locate};

/// What the macro will emit for a shape.
pub struct Blueprint {
    pub outline: Outline,
    pub chain: Option<Chain>,
}

impl Blueprint {
    pub fn new(outline: Outline, keys: &Keys) -> Result<Self> {
        let chain = match (&outline.sizing, keys.strategy) {
            (Sizing::Literals(geometry), asked)
                if Strategy::writes_chain(geometry, asked.map(|strategy| strategy.value)) =>
            {
                let lines = Line::all(geometry, outline.list.as_list());
                Strategy::check_chain(lines.iter().map(|line| line.cells.len() + line.flanks.len()).sum())
                    .map_err(|fault| locate(fault, &outline.numbers, keys))?;
                Some(Chain::new(&lines))
            }
            (Sizing::Constants | Sizing::Generics, Some(asked)) if asked.value == Strategy::Chain => {
                return refuse(
                    asked.span,
                    "a chain needs the shape's numbers as literals; write them out, or use `strategy = packed`",
                );
            }
            _ => None,
        };
        Ok(Self { outline, chain })
    }
}
