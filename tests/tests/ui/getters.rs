use winline::WinCheck;

#[derive(WinCheck)]
#[winline(size = 3, get = |_, _| 0)]
struct NoMark;

#[derive(WinCheck)]
#[winline(size = 3, get = |_, _| 0, mark = u8, empty = 0)]
struct Empty;

#[derive(WinCheck)]
#[winline(size = 3, get = |_, _| 0, mark = u8)]
struct Field(#[winline(board)] [u8; 9]);

#[derive(WinCheck)]
#[winline(size = 3, get = |_, _| 'x', mark = u8)]
struct WrongMark;

#[derive(WinCheck)]
#[winline(get = |_, _| 0, mark = u8)]
struct NoSize;

#[winline::winner(size = 3, get = |_, _| 0)]
fn function(cells: &[u8; 9]) -> Option<u8>;

fn main() {}
