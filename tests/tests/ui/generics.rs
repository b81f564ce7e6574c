use winline::{Rules, WinCheck};

const N: usize = 8;
const SIDE: usize = 3;
type Rows = [[char; 3]; 3];

#[derive(WinCheck)]
#[winline(size = N + 1)]
struct Arithmetic<const N: usize>(Vec<char>);

#[derive(Rules)]
#[winline(size = N)]
struct Generic<const N: usize>;

#[derive(WinCheck)]
#[winline(in_a_row = 3)]
struct Vectors(Vec<Vec<char>>);

#[derive(WinCheck)]
struct Aliased(Rows);

#[winline::winner(size = 3)]
fn one_letter(cells: &[char; N]) -> Option<char>;

#[derive(Debug, Rules)]
#[winline(size = SIDE)]
struct ByConstant;

#[derive(WinCheck)]
#[winline(rules = ByConstant, strategy = chain)]
struct Chain([char; 9]);

fn main() {}
