//! Checks at compile time that a board's type fits its shape.

use winline_geometry::{AXES, Geometry, List, Message, each};

/// What a type says about its containers.
#[derive(Clone, Copy, Debug)]
pub struct Lengths {
    /// Outermost first; `None` where the length is known only at run time.
    levels: [Option<usize>; AXES],
    depth: usize,
    /// False if more containers may hide inside.
    ends_in_cell: bool,
    /// Whether a value holds its cells itself, with no pointer on the way.
    is_inline: bool,
    /// Whether the cells lie in one block.
    is_block: bool,
}

impl Lengths {
    pub const CELL: Self =
        Self { levels: [None; AXES], depth: 0, ends_in_cell: true, is_inline: true, is_block: true };
    pub const UNKNOWN: Self = Self { ends_in_cell: false, ..Self::CELL };

    pub const fn in_array(self, length: usize) -> Self {
        Self { is_inline: self.is_inline, ..self.behind_pointer(Some(length)) }
    }

    pub const fn in_array_elsewhere(self, length: usize) -> Self {
        self.behind_pointer(Some(length))
    }

    pub const fn in_slice(self) -> Self {
        self.behind_pointer(None)
    }

    const fn behind_pointer(self, length: Option<usize>) -> Self {
        let [a, b, c, _] = self.levels;
        Self {
            levels: [length, a, b, c],
            depth: self.depth + 1,
            is_inline: false,
            is_block: self.is_inline,
            ..self
        }
    }

    pub(super) const fn depth(&self) -> usize {
        self.depth
    }

    pub(super) const fn is_block(&self) -> bool {
        self.is_block
    }

    /// Whether the type alone fixes every length.
    pub(super) const fn is_fixed(&self) -> bool {
        let mut level = 0;
        while level < self.depth && level < AXES && self.levels[level].is_some() {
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
        each!(level in 0, self.depth => {
            if matches!(self.levels[level], Some(length) if length != axes[level]) {
                return false;
            }
        });
        true
    }

    /// The product of the lengths that are known.
    const fn product(&self) -> usize {
        let mut product = 1_usize;
        each!(level in 0, AXES => {
            if let Some(length) = self.levels[level] {
                product = product.saturating_mul(length);
            }
        });
        product
    }

    /// A list of lines has no axes, so any nesting with the right total will do.
    const fn may_hold(&self, cells: usize) -> bool {
        match self.depth {
            0 => !self.ends_in_cell,
            1..=AXES if self.ends_in_cell && self.is_fixed() => self.product() == cells,
            1..=AXES => cells.is_multiple_of(self.product()),
            _ => false,
        }
    }

    const fn describe(&self, message: Message, level: usize) -> Message {
        if level == self.depth || level == AXES {
            return message.and(if level == self.depth { "_" } else { "[..]" });
        }
        let message = self.describe(message.and("["), level + 1);
        match self.levels[level] {
            Some(length) => message.and_filled("; {}]", &[length]),
            None => message.and("]"),
        }
    }
}

/// Why a board with these lengths cannot have this shape.
pub const fn misfit(geometry: &Geometry, list: List, lengths: Lengths) -> Option<Message> {
    let (axes, cells) = (geometry.axes(), geometry.cells);
    if if axes.is_empty() {
        lengths.may_hold(cells)
    } else {
        lengths.allows(&[cells]) || lengths.allows(axes)
    } {
        return None;
    }
    let mut message = match lengths.depth {
        0 => Message::new("this board is a single cell"),
        _ => lengths.describe(Message::new("this board is `"), 0).and("`"),
    };
    message = message.and_filled(", but the shape needs `[_; {}]`", &[cells]);
    if axes.len() > 1 {
        message = Lengths::of_axes(axes).describe(message.and(" or `"), 0).and("`");
    }
    Some(message.and(match axes {
        _ if lengths.depth == 0 => {
            "; for a bitboard, use `#[derive(Rules)]` and its `has_line`, or `get = ...`"
        }
        [] if counts_from_one(geometry, list, lengths.product()) => COUNT_FROM_ZERO,
        [] => "; change the type, or give the length as `cells = ...`",
        [outer, inner] if lengths.allows(&[*inner, *outer]) && !geometry.column_major => {
            "; if it is stored column by column, add `column_major`"
        }
        _ => "; change the type or the keys",
    }))
}

pub(super) const COUNT_FROM_ZERO: &str = "; cells count from 0, so lower each number in `lines` by 1";

/// Whether a plain list would fit a board of `length` cells if they counted from 1.
pub(super) const fn counts_from_one(geometry: &Geometry, list: List, length: usize) -> bool {
    let mut names_last = false;
    each!(index in 0, list.cells.len() => {
        if list.cells[index] == 0 {
            return false;
        }
        names_last |= list.cells[index] == length;
    });
    geometry.rank == 0 && geometry.cells - 1 == length && names_last
}
