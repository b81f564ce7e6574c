use winline::WinCheck;

#[derive(WinCheck)]
#[winline(size = 3, get = |_, _| 0)]
struct NoMark;

#[derive(WinCheck)]
#[winline(size = 3, get = |_, _| 0, mark = u8)]
struct Field(#[winline(board)] [bool; 9]);

#[derive(WinCheck)]
#[winline(size = 3, get = |_, _| Some('x'), mark = u8)]
struct WrongMark;

#[derive(WinCheck)]
#[winline(get = |_, _| 0, mark = u8)]
struct NoSize;

#[winline::winner(size = 3, get = |_, _| 0)]
fn function(cells: &[bool; 9]) -> Option<bool>;

fn main() {}
