use winline::{Rules, WinCheck};

#[derive(WinCheck)]
#[winline(size = 3)]
enum Enum {}

#[derive(WinCheck)]
#[winline(size = 3)]
struct Unit;

#[derive(WinCheck)]
#[winline(size = 3)]
struct Unmarked([bool; 9], u8);

#[derive(WinCheck)]
#[winline(size = 3)]
struct MarkedTwice(#[winline(board)] [bool; 9], #[winline(board)] [bool; 9]);

#[derive(WinCheck)]
#[winline(size = 3)]
struct KeyOnField(#[winline(empty = '.')] [bool; 9]);

#[derive(Rules)]
#[winline(size = 3)]
struct RulesWithBoard(#[winline(board)] [bool; 9]);

fn main() {}
