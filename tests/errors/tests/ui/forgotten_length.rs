use winline::{Rules, WinCheck};

#[derive(WinCheck)]
#[winline(empty = '.')]
struct Inferred([[char; 15]; 15]);

#[derive(Rules)]
#[winline(size = 9)]
struct Literal;

const SIDE: usize = 19;

#[derive(Rules)]
#[winline(size = SIDE)]
struct Constant;

fn main() {}
