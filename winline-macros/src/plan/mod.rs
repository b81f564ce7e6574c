//! Whether a shape gets a chain, and in what order. Every other kernel is the library's.

mod chain;

pub use chain::Group;
use syn::Result;
use winline_geometry::{Chain, Strategy};

use crate::parse::{Keys, Macro, refuse};
use crate::shape::{Line, Outline, Sizing, locate};

/// What the macro will emit for a shape.
pub struct Blueprint {
    pub outline: Outline,
    pub chain: Chain,
    /// Empty if the chain never runs.
    pub groups: Vec<Group>,
}

impl Blueprint {
    pub fn new(outline: Outline, keys: &Keys, caller: Macro) -> Result<Self> {
        let asked = keys.strategy.map(|strategy| strategy.value);
        let Sizing::Literals(geometry) = &outline.sizing else {
            return match keys.strategy {
                Some(strategy) if strategy.value == Strategy::Chain => refuse(
                    strategy.span,
                    "a chain needs the shape's numbers as literals; write them out, or use `strategy = packed`",
                ),
                _ => Ok(Self { outline, chain: Chain::Never, groups: Vec::new() }),
            };
        };
        let chain = Chain::of(
            geometry,
            asked,
            caller != Macro::Rules && keys.players.is_none() && keys.empty.is_none(),
        );
        let lines =
            if chain == Chain::Never { Vec::new() } else { Line::all(geometry, outline.list.as_list()) };
        Chain::check_length(lines.iter().map(|line| line.cells.len() + line.flanks.len()).sum())
            .map_err(|fault| locate(fault, &outline.numbers, keys))?;
        Ok(Self { outline, chain, groups: chain::group_lines(&lines) })
    }
}
