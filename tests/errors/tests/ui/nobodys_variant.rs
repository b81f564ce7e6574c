use winline::BoardCell;

#[derive(BoardCell, Clone, PartialEq)]
enum Square {
    #[winline(empty)]
    Empty,
    Taken,
    Wall,
}

#[derive(BoardCell, Clone, PartialEq)]
enum Point {
    #[winline(empty)]
    Free,
    Stone,
    OutOfBounds,
}

fn main() {}
