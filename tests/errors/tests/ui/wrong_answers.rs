use winline::WinCheck;

mod cells {
    use winline::BoardCell as Cell;

    #[derive(Cell, Clone, Copy, PartialEq)]
    pub enum Disc {
        #[winline(empty)]
        Empty,
        #[winline(blocked)]
        Wall,
        Red,
    }

    #[derive(Cell, Clone, Copy, PartialEq)]
    pub struct Piece {
        #[winline(mark)]
        pub owner: Option<bool>,
        pub is_king: bool,
    }
}

use cells::{Disc, Piece};

const FIRST: i8 = 0;
const SIX: usize = 6;

#[derive(WinCheck)]
#[winline(size = 3, empty = 0, players = [0, 1])]
struct BlankPlayer([i8; 9]);

#[derive(WinCheck)]
#[winline(size = 3, empty = ..=0, players = [FIRST, 1])]
struct BlankPlayerInRange([i8; 9]);

#[derive(WinCheck)]
#[winline(size = 3, players = [Disc::Red, Disc::Wall])]
struct BlockedPlayer([Disc; 9]);

#[derive(WinCheck)]
#[winline(size = 3, in_a_row = 4, lines = [[0, 8]])]
struct NoGridLines([bool; 9]);

#[derive(WinCheck)]
#[winline(size = 5, in_a_row = SIX, lines = [[0, 24]])]
struct NoGridLinesByConstant([bool; 25]);

#[derive(WinCheck)]
#[winline(lines = [[0, 2, 6, 8]])]
struct LinesOnRows([[bool; 3]; 3]);

#[derive(WinCheck)]
#[winline(size = 3, empty = Disc::Empty)]
struct EmptyOnACell([Disc; 9]);

#[derive(WinCheck)]
#[winline(size = 3)]
struct CellInOption([Option<Disc>; 9]);

#[derive(WinCheck)]
#[winline(size = 3)]
struct PieceInOption([Option<Piece>; 9]);

#[derive(WinCheck)]
#[winline(size = 3, get = |game, cell| game.0.get(cell).copied(), mark = Disc)]
struct CellFromGetter(Vec<Disc>);

#[derive(winline::BoardCell)]
enum OptionInVariant {
    #[winline(empty)]
    Hole,
    Floor(Option<u8>),
}

#[derive(Clone, PartialEq)]
struct Tile {
    owner: Option<u8>,
    x: u8,
}

#[derive(WinCheck)]
#[winline(size = 3, empty = Tile { owner: None, .. })]
struct PartOfAStruct([Tile; 9]);

fn main() {}
