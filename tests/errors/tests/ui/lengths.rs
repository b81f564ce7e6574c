use winline::WinCheck;

const EIGHT: usize = 8;
type Small = [bool; EIGHT];

#[derive(WinCheck)]
#[winline(size = 3)]
struct Short([bool; 8]);

#[derive(WinCheck)]
#[winline(size = 3)]
struct Aliased(Small);

#[derive(WinCheck)]
#[winline(rows = 6, cols = 7, in_a_row = 4)]
struct Transposed([[bool; 6]; 7]);

#[derive(WinCheck)]
#[winline(size = 4)]
struct Reshaped([[bool; 8]; 2]);

#[derive(WinCheck)]
#[winline(size = 2)]
struct TooDeep(Vec<Vec<Vec<bool>>>);

#[derive(WinCheck)]
#[winline(lines = [[0, 1]])]
struct Listed([bool; 3]);

#[derive(WinCheck)]
#[winline(rules = winline::games::TicTacToe, empty = 0)]
struct ByRules([u8; 16]);

#[derive(WinCheck)]
#[winline(size = 3)]
struct NoBoard(char);

#[derive(WinCheck)]
#[winline(size = 3)]
struct Generic<T>([Option<T>; 10]);

#[winline::winner(size = 3)]
fn function(cells: &[Option<u8>; 8]) -> Option<u8>;

fn main() {}
