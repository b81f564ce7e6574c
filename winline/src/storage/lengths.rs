//! Checks at compile time that a board's type fits its shape.

use super::message::Message;
use crate::kernel::{ChainUse, Layout, Shape};

pub(super) const MAX_DEPTH: usize = 4;

/// What a type says about the lengths of its containers.
#[derive(Clone, Copy, Debug)]
pub struct Lengths {
    /// Outermost first; `None` where the length is known only at run time.
    levels: [Option<usize>; MAX_DEPTH],
    depth: usize,
    /// False if more containers may hide inside.
    ends_in_cell: bool,
}

impl Lengths {
    pub const CELL: Self = Self { levels: [None; MAX_DEPTH], depth: 0, ends_in_cell: true };
    pub const UNKNOWN: Self = Self { ends_in_cell: false, ..Self::CELL };

    pub const fn in_array(self, length: usize) -> Self {
        self.inside(Some(length))
    }

    pub const fn in_slice(self) -> Self {
        self.inside(None)
    }

    const fn inside(self, length: Option<usize>) -> Self {
        let [a, b, c, _] = self.levels;
        Self { levels: [length, a, b, c], depth: self.depth + 1, ..self }
    }

    pub(super) const fn depth(&self) -> usize {
        self.depth
    }

    /// Whether the type alone fixes every length.
    pub(super) const fn is_fixed(&self) -> bool {
        let mut level = 0;
        while level < self.depth && level < MAX_DEPTH && self.levels[level].is_some() {
            level += 1;
        }
        level == self.depth
    }

    const fn of_axes(axes: &[usize]) -> Self {
        match axes {
            [] => Self::CELL,
            [outer, inner @ ..] => Self::of_axes(inner).in_array(*outer),
        }
    }

    const fn allows(&self, axes: &[usize]) -> bool {
        if self.depth > axes.len() || (self.ends_in_cell && self.depth < axes.len()) {
            return false;
        }
        let mut level = 0;
        while level < self.depth {
            if matches!(self.levels[level], Some(length) if length != axes[level]) {
                return false;
            }
            level += 1;
        }
        true
    }

    /// A list of lines has no axes, so any nesting with the right total will do.
    const fn may_hold(&self, cells: usize) -> bool {
        let (mut product, mut level) = (1_usize, 0);
        while level < MAX_DEPTH {
            if let Some(length) = self.levels[level] {
                product = product.saturating_mul(length);
            }
            level += 1;
        }
        match self.depth {
            0 => !self.ends_in_cell,
            1..=MAX_DEPTH if self.ends_in_cell && self.is_fixed() => product == cells,
            1..=MAX_DEPTH => cells.is_multiple_of(product),
            _ => false,
        }
    }

    const fn fits(&self, layout: &Layout) -> bool {
        match layout.axes {
            [] => self.may_hold(layout.cells),
            axes => self.allows(&[layout.cells]) || self.allows(axes),
        }
    }

    const fn describe(&self, message: Message, level: usize) -> Message {
        if level == self.depth || level == MAX_DEPTH {
            return message.text(if level == self.depth { "_" } else { "[..]" });
        }
        let message = self.describe(message.text("["), level + 1);
        match self.levels[level] {
            Some(length) => message.text("; ").number(length).text("]"),
            None => message.text("]"),
        }
    }
}

/// Why a board with these lengths cannot have the shape `S`.
pub const fn misfit<S: Shape>(lengths: Lengths) -> Option<Message> {
    let layout = &S::LAYOUT;
    if lengths.fits(layout) {
        return None;
    }
    let mut message = match lengths.depth {
        0 => Message::new("this board is a single cell"),
        _ => lengths.describe(Message::new("this board is `"), 0).text("`"),
    };
    message = message.text(", but the shape needs `[_; ").number(layout.cells).text("]`");
    if layout.axes.len() > 1 {
        message = Lengths::of_axes(layout.axes).describe(message.text(" or `"), 0).text("`");
    }
    Some(message.text(match layout.axes {
        [] => "; change the type, or give the length as `cells = ...`",
        [outer, inner] if lengths.allows(&[*inner, *outer]) && !layout.column_major => {
            "; if it is stored column by column, add `column_major`"
        }
        _ => "; change the type or the keys",
    }))
}

/// Why `strategy = chain` cannot be used with the rule set that has this shape.
pub const fn missing_chain<S: Shape>() -> Option<Message> {
    match S::CHAIN {
        ChainUse::Never => Some(Message::new(
            "a chain for these rules would read more than 1000 cells, which is the limit; use `strategy = packed`",
        )),
        _ => None,
    }
}
