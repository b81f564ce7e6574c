use winline::WinCheck;

#[derive(WinCheck)]
#[winline(rules = u8)]
struct Game([bool; 9]);

fn main() {}
