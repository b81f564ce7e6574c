//! Whether a shape gets a chain, and in what order. Every other kernel is the library's.

mod chain;

pub use chain::Group;
use syn::Result;
use winline_geometry::{Chain, Strategy};

use crate::parse::{Keys, Macro, refuse};
use crate::shape::{Line, Shape, Sizing, locate};

pub struct Plan {
    pub shape: Shape,
    /// `None` if it rests on numbers that only the compiler can see.
    pub chain: Option<Chain>,
    /// Empty if nothing can run the chain.
    pub groups: Vec<Group>,
}

impl Plan {
    pub fn new(shape: Shape, keys: &Keys, caller: Macro) -> Result<Self> {
        let Sizing::Literals(geometry) = &shape.sizing else {
            return match keys.strategy {
                Some(strategy) if strategy.value == Strategy::Chain => {
                    refuse(strategy.span, Chain::NEEDS_LITERALS)
                }
                asked => Ok(Self { shape, chain: asked.map(|_| Chain::NeedsLiterals), groups: Vec::new() }),
            };
        };
        let lines = Line::all(geometry, shape.list.as_list());
        let reads = lines.iter().map(|line| line.cells.len() + line.flanks.len()).sum();
        let chain = Chain::of(geometry, reads, keys.strategy.map(|strategy| strategy.value))
            .map_err(|fault| locate(fault, &shape.numbers, keys))?;
        // Only a board that names a rule set can ask for its chain later.
        let can_run = chain.runs(None, false) || (caller == Macro::Rules && chain.refusal().is_none());
        let groups = if can_run { chain::group_lines(&lines) } else { Vec::new() };
        Ok(Self { shape, chain: Some(chain), groups })
    }
}
