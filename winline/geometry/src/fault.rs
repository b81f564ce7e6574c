//! What is wrong with a shape, and which part of the input to blame.

use crate::Message;

#[derive(Clone, Copy, Debug)]
pub struct Fault {
    pub culprit: Culprit,
    template: &'static str,
    numbers: [usize; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Culprit {
    /// The sides together.
    Dims,
    /// An index into `dims`.
    Side(usize),
    InARow,
    Exact,
    Caro,
    Renju,
    /// An index into `patterns`.
    Pattern(usize),
    AnyOrientation,
    /// An index into `directions`.
    Direction(usize),
    Stride,
    Cells,
    Lines,
    Line(usize),
    LineCell {
        line: usize,
        place: usize,
    },
    Strategy,
}

impl Culprit {
    pub const fn blame<T>(self, text: &'static str) -> Result<T, Fault> {
        self.blame_with(text, [0; 2])
    }

    /// The numbers fill the `{}`s of the template.
    pub const fn blame_with<T>(self, template: &'static str, numbers: [usize; 2]) -> Result<T, Fault> {
        Err(Fault { culprit: self, template, numbers })
    }
}

impl Fault {
    pub const fn message(&self) -> Message {
        Message::filled(self.template, &self.numbers)
    }
}
