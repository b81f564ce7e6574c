//! Checks at compile time that a board's type fits its shape.

use winline_geometry::{AXES, Geometry, List, Message, each};

/// What a type says about its containers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    is_function: bool,
}

impl Lengths {
    pub const CELL: Self = Self {
        levels: [None; AXES],
        depth: 0,
        ends_in_cell: true,
        is_inline: true,
        is_block: true,
        is_function: false,
    };
    pub const UNKNOWN: Self = Self { ends_in_cell: false, ..Self::CELL };
    pub const FUNCTION: Self = Self { is_function: true, ..Self::UNKNOWN };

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

    pub(crate) const fn depth(&self) -> usize {
        self.depth
    }

    pub(crate) const fn is_block(&self) -> bool {
        self.is_block
    }

    pub(crate) const fn is_function(&self) -> bool {
        self.is_function
    }

    /// Whether the type alone fixes every length.
    pub(crate) const fn is_fixed(&self) -> bool {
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

/// What a shape asks of a board, and enough about the shape to explain a misfit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Needs {
    pub(super) cells: usize,
    /// In storage order, after ones for the axes that are not there.
    sides: [usize; AXES],
    rank: usize,
    column_major: bool,
    /// Whether it is a plain list whose cells may have been counted from 1.
    may_count_from_one: bool,
    needs_position: bool,
}

impl Needs {
    pub const fn of(geometry: &Geometry, list: List) -> Self {
        let (
            Geometry { cells, sides, rank, flags: winline_geometry::Flags { column_major, .. }, .. },
            mut names_ends,
        ) = (*geometry, [false; 2]);
        each!(index in 0, if rank == 0 { list.cells.len() } else { 0 } => {
            names_ends = [names_ends[0] || list.cells[index] == 0, names_ends[1] || list.cells[index] == cells - 1];
        });
        let (may_count_from_one, needs_position) =
            (!names_ends[0] && names_ends[1], geometry.flags.renju || geometry.flags.misere);
        Self { cells, sides, rank, column_major, may_count_from_one, needs_position }
    }

    /// Why a board with these lengths cannot have the shape.
    pub const fn refusal(&self, lengths: &Lengths) -> Option<Message> {
        if self.needs_position {
            return Some(Message::new(
                "a bare board does not say who is Black under `renju`, or who wins under `misere`; use a `Position`, \
                 which `Position::from_board` makes from a board with the plain rules",
            ));
        }
        let fits = match self.axes() {
            [] => lengths.may_hold(self.cells),
            axes => lengths.allows(&[self.cells]) || lengths.allows(axes),
        };
        if fits { None } else { Some(self.explain(lengths)) }
    }

    /// Panics with the refusal, if there is one. In a constant, that is a compile error.
    pub const fn insist_on(&self, lengths: &Lengths) {
        if let Some(message) = self.refusal(lengths) {
            panic!("{}", message.as_str());
        }
    }

    pub(super) const fn explain(&self, lengths: &Lengths) -> Message {
        let mut message = match lengths.depth {
            0 => Message::new("this board is a single cell"),
            _ => lengths.describe(Message::new("this board is `"), 0).and("`"),
        };
        message = message.and_filled(", but the shape needs `[_; {}]`", &[self.cells]);
        if self.rank > 1 {
            message = Lengths::of_axes(self.axes()).describe(message.and(" or `"), 0).and("`");
        }
        message.and(match self.axes() {
            _ if lengths.depth == 0 => {
                "; for a bitboard, use `#[derive(Rules)]` and its `has_line`, or `get = ...`"
            }
            [] if self.hint(lengths.product()).is_empty() => {
                "; change the type, or give the length as `cells = ...`"
            }
            [] => self.hint(lengths.product()),
            [outer, inner] if lengths.allows(&[*inner, *outer]) && !self.column_major => {
                "; if it is stored column by column, add `column_major`"
            }
            _ => "; change the type or the keys",
        })
    }

    /// A likely cause, if any, of a board of `found` cells.
    pub(super) const fn hint(&self, found: usize) -> &'static str {
        if self.may_count_from_one && found == self.cells - 1 {
            "; cells count from 0, so lower each number in `lines` by 1"
        } else {
            ""
        }
    }

    const fn axes(&self) -> &[usize] {
        self.sides.split_at(AXES - self.rank).1
    }
}
