use winline::{Rules, WinCheck};

type Rows = [[bool; 3]; 3];

#[derive(WinCheck)]
#[winline(size = N + 1)]
struct Arithmetic<const N: usize>(Vec<bool>);

#[derive(Rules)]
#[winline(size = N)]
struct Generic<const N: usize>;

#[derive(WinCheck)]
#[winline(in_a_row = 3)]
struct Vectors(Vec<Vec<bool>>);

#[derive(WinCheck)]
struct Aliased(Rows);

fn main() {}
