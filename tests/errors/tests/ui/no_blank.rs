use winline::{BoardCell, WinCheck};

#[derive(WinCheck)]
struct Chars([[char; 3]; 3]);

#[derive(WinCheck)]
#[winline(size = 3, players = [1, 2])]
struct Numbers(Vec<i32>);

type Cells = [u8; 9];

#[derive(WinCheck)]
#[winline(size = 3)]
struct Aliased(Cells);

#[winline::winner(size = 3)]
fn function(cells: &[char; 9]) -> Option<char>;

#[derive(BoardCell)]
struct Tile(u8);

fn main() {}
