use winline::WinCheck;

#[derive(WinCheck)]
#[winline(size = 3)]
#[repr(C, packed)]
struct Game([Option<char>; 9]);

fn main() {}
