use winline::WinCheck;

#[derive(WinCheck)]
#[winline(size = 6x7)]
struct Suffix([bool; 9]);

#[derive(WinCheck)]
#[winline(dims = [4x4x4])]
struct Suffixes([bool; 64]);

#[derive(WinCheck)]
#[winline(lines = [[0, LAST]])]
struct ConstantCell([bool; 9]);

#[derive(WinCheck)]
#[winline(size = -3)]
struct Negative([bool; 9]);

#[derive(WinCheck)]
#[winline(size = "3")]
struct Text([bool; 9]);

#[derive(WinCheck)]
#[winline(size = 0)]
struct ZeroSide([bool; 9]);

#[derive(WinCheck)]
#[winline(size = 3, in_a_row = 0)]
struct ZeroLength([bool; 9]);

#[derive(WinCheck)]
#[winline(dims = 3)]
struct NoList([bool; 9]);

#[derive(WinCheck)]
#[winline(lines = [0, 1, 2])]
struct FlatLines([bool; 9]);

#[derive(WinCheck)]
#[winline(dims = [2, 2, 2, 2, 2])]
struct FiveAxes([bool; 9]);

#[derive(WinCheck)]
#[winline(size = 3, directions = [rows, diagonal])]
struct Direction([bool; 9]);

#[derive(WinCheck)]
#[winline(size = 3, directions = [rows, rows])]
struct DirectionTwice([bool; 9]);

#[derive(WinCheck)]
#[winline(size = 3, strategy = simd)]
struct Strategy([bool; 9]);

#[derive(WinCheck)]
#[winline(size = 3, players = [])]
struct NoPlayers([bool; 9]);

#[derive(WinCheck)]
#[winline(size = 3, players = ['X', 'X'])]
struct PlayerTwice([bool; 9]);

#[derive(WinCheck)]
#[winline(size = 3, players = [=])]
struct NoMark([bool; 9]);

#[derive(WinCheck)]
#[winline(rules = 3)]
struct NoRuleSet([bool; 9]);

#[derive(WinCheck)]
#[winline(size = 3, mark = 3)]
struct NoType([bool; 9]);

#[derive(WinCheck)]
#[winline(size = 3, crate = "winline")]
struct NoPath([bool; 9]);

#[derive(WinCheck)]
#[winline(size = 3, crate = engine::Self)]
struct NoModule([bool; 9]);

fn main() {}
