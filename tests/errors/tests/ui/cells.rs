use winline::BoardCell;

#[derive(Clone)]
struct Unequal;

#[derive(BoardCell)]
enum NoEmpty {
    Free,
    Taken(u8),
}

#[derive(BoardCell)]
enum NoPlayer {
    #[winline(empty)]
    Free,
}

#[derive(BoardCell)]
enum Mixed {
    #[winline(empty)]
    Free,
    Drawn,
    Taken(u8),
}

#[derive(BoardCell)]
enum TwoHolders {
    #[winline(empty)]
    Free,
    Red(u8),
    Blue(u8),
}

#[derive(BoardCell)]
enum TwoFields {
    #[winline(empty)]
    Free,
    Taken(u8, u8),
}

#[derive(BoardCell)]
enum Misspelt {
    #[winline(emtpy)]
    Free,
    Taken(u8),
}

#[derive(BoardCell)]
enum TwoWords {
    #[winline(empty, blocked)]
    Free,
    Taken(u8),
}

#[derive(BoardCell)]
enum EmptyMark {
    #[winline(empty)]
    Free(#[winline(mark)] u8),
    Taken(u8),
}

#[derive(BoardCell)]
enum UnitMark {
    #[winline(empty)]
    Free,
    #[winline(mark)]
    Red,
}

#[derive(BoardCell)]
#[winline(empty = Self::Free)]
enum KeyAbove {
    Free,
    Taken(u8),
}

#[derive(BoardCell)]
enum NoEq {
    #[winline(empty)]
    Free,
    Taken(Unequal),
}

#[derive(BoardCell, Clone, PartialEq)]
enum DrawnWouldWin {
    #[winline(empty)]
    Open,
    Drawn,
    X,
    O,
}

#[derive(BoardCell)]
struct Unit;

#[derive(BoardCell)]
struct Unmarked(Option<u8>, u8);

#[derive(BoardCell)]
struct MarkedTwice(#[winline(mark)] bool, #[winline(mark)] bool);

#[derive(BoardCell)]
struct NoCell(String);

#[derive(BoardCell)]
union Union {
    mark: u8,
}

fn main() {
    assert_eq!(winline::winner_3x3(&[const { NoEmpty::Free }; 9]), Some(1));
}
