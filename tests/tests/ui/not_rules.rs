use winline::WinCheck;

#[derive(WinCheck)]
#[winline(rules = u8)]
struct Game([char; 9]);

fn main() {}
