#![deny(deprecated)]

use winline::WinCheck;

type Cell = i8;
const FIRST: i8 = 0;
const SIX: usize = 6;

#[derive(Clone, PartialEq)]
enum Disc {
    Empty,
    Red,
}

#[derive(WinCheck)]
#[winline(size = 3, players = [0, 1])]
struct Zero([i8; 9]);

#[derive(WinCheck)]
#[winline(size = 3, players = [FIRST, 1])]
struct Named([i8; 9]);

#[derive(WinCheck)]
#[winline(size = 3, players = ['x', '.'])]
struct Dot([char; 9]);

#[derive(WinCheck)]
#[winline(size = 3, empty = 0, players = [0, 1])]
struct AsEmpty([i8; 9]);

#[derive(WinCheck)]
#[winline(size = 3, empty = ..=0, players = [FIRST, 1])]
struct InRange([i8; 9]);

#[derive(WinCheck)]
#[winline(size = 3, empty = Disc::Empty, players = [Disc::Empty, Disc::Red])]
struct Variant([Disc; 9]);

#[derive(WinCheck)]
#[winline(size = 5, in_a_row = 6, lines = [[0, 24]])]
struct NoGridLines([u8; 25]);

#[derive(WinCheck)]
#[winline(size = 5, in_a_row = SIX, lines = [[0, 24]])]
struct ByConstant([u8; 25]);

#[winline::winner(size = 3, players = [0, 1])]
fn aliased(cells: &[Cell; 9]) -> Option<Cell>;

fn main() {}
