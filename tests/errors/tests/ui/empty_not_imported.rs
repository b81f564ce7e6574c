use winline::WinCheck;

mod cells {
    pub const BLANK: char = '.';
}

#[derive(WinCheck)]
#[winline(size = 3, empty = BLANK)]
struct Game([char; 9]);

fn main() {}
