use winline::WinCheck;

#[derive(WinCheck)]
#[winline(sise = 3)]
struct Misspelt([char; 9]);

#[derive(WinCheck)]
#[winline(rows = 3, width = 3)]
struct Synonym([char; 9]);

#[derive(WinCheck)]
#[winline(size = 3, colour = 1)]
struct Unknown([char; 9]);

#[derive(WinCheck)]
#[winline("size" = 3)]
struct Quoted([char; 9]);

#[derive(WinCheck)]
#[winline(size = 3, size = 3)]
struct Repeated([char; 9]);

#[derive(WinCheck)]
#[winline(size = 3, wrap = true)]
struct FlagWithValue([char; 9]);

#[derive(WinCheck)]
#[winline(size)]
struct NoValue([char; 9]);

#[derive(WinCheck)]
#[winline(size = 3 wrap)]
struct NoComma([char; 9]);

#[derive(WinCheck)]
#[winline(size = 3, board)]
struct BoardAboveStruct([char; 9]);

#[derive(WinCheck)]
#[winline = "size = 3"]
struct NoParentheses([char; 9]);

#[derive(WinCheck)]
struct NoShape([char; 9]);

fn main() {}
