use winline::WinCheck;

#[derive(WinCheck)]
#[winline(size = 3, empty = None)]
struct Nothing([Option<u8>; 9]);

#[derive(WinCheck)]
#[winline(size = 3, empty = _)]
struct Everything([char; 9]);

#[derive(WinCheck)]
#[winline(size = 3, empty = +)]
struct NoPattern([char; 9]);

fn main() {}
