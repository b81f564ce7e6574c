//! What is wrong with a shape, and which part of the input to blame.

#[derive(Debug)]
pub struct Fault {
    pub culprit: Culprit,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Culprit {
    Size,
    InARow,
    Direction(super::Heading),
    Stride,
    Cells,
    Lines,
    Line(usize),
    LineCell { line: usize, place: usize },
    Strategy,
}

impl Culprit {
    pub fn blame<T>(self, message: impl Into<String>) -> Result<T, Fault> {
        Err(Fault { culprit: self, message: message.into() })
    }
}
