//! A cell of the reference, in a type for each way that winline reads a board.

use winline::BoardCell;
use winline_reference::Cell;

/// Two bytes, with neither `Copy` nor `PartialEq`. It is read plainly.
pub struct Square(pub Cell);

impl BoardCell for Square {
    type Mark = u8;

    fn mark(&self) -> Option<u8> {
        if let Cell::Piece(mark) = self.0 { Some(mark) } else { None }
    }

    fn is_vacant(&self) -> bool {
        matches!(self.0, Cell::Vacant)
    }
}

/// One byte. A board of the first three variants takes the quick path, and any other the general one.
pub enum Byte {
    Zero,
    One,
    Vacant,
    Wall,
    Two,
    Three,
}

impl BoardCell for Byte {
    type Mark = u8;

    fn mark(&self) -> Option<u8> {
        [Some(0), Some(1), None, None, Some(2), Some(3)][match self {
            Self::Zero => 0,
            Self::One => 1,
            Self::Vacant => 2,
            Self::Wall => 3,
            Self::Two => 4,
            Self::Three => 5,
        }]
    }

    fn is_vacant(&self) -> bool {
        matches!(self, Self::Vacant)
    }
}

pub fn byte(cell: Cell) -> Byte {
    match cell {
        Cell::Vacant => Byte::Vacant,
        Cell::Wall => Byte::Wall,
        Cell::Piece(0) => Byte::Zero,
        Cell::Piece(1) => Byte::One,
        Cell::Piece(2) => Byte::Two,
        Cell::Piece(_) => Byte::Three,
    }
}

/// The blank is 9. A wall is 8, which is right only where the players are listed.
pub fn number(cell: Cell) -> u8 {
    match cell {
        Cell::Vacant => 9,
        Cell::Wall => 8,
        Cell::Piece(mark) => mark,
    }
}
