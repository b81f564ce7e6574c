use winline::WinCheck;

#[derive(WinCheck)]
#[winline(sise = 3)]
struct Misspelt([bool; 9]);

#[derive(WinCheck)]
#[winline(rows = 3, width = 3)]
struct Synonym([bool; 9]);

#[derive(WinCheck)]
#[winline(size = 3, colour = 1)]
struct Unknown([bool; 9]);

#[derive(WinCheck)]
#[winline("size" = 3)]
struct Quoted([bool; 9]);

#[derive(WinCheck)]
#[winline(size = 3, size = 3)]
struct Repeated([bool; 9]);

#[derive(WinCheck)]
#[winline(size = 3, wrap = true)]
struct FlagWithValue([bool; 9]);

#[derive(WinCheck)]
#[winline(size)]
struct NoValue([bool; 9]);

#[derive(WinCheck)]
#[winline(size = 3 wrap)]
struct NoComma([bool; 9]);

#[derive(WinCheck)]
#[winline(size = 3, board)]
struct BoardAboveStruct([bool; 9]);

#[derive(WinCheck)]
#[winline = "size = 3"]
struct NoParentheses([bool; 9]);

#[derive(WinCheck)]
struct NoShape([bool; 9]);

fn main() {}
