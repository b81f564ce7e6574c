use winline::WinCheck;

#[derive(WinCheck)]
#[winline(size = 3, empty = true | false)]
struct Game([bool; 9]);

fn main() {}
