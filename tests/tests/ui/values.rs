use winline::WinCheck;

#[derive(WinCheck)]
#[winline(size = 6x7)]
struct Suffix([char; 9]);

#[derive(WinCheck)]
#[winline(dims = [4x4x4])]
struct Suffixes([char; 64]);

#[derive(WinCheck)]
#[winline(lines = [[0, LAST]])]
struct ConstantCell([char; 9]);

#[derive(WinCheck)]
#[winline(size = -3)]
struct Negative([char; 9]);

#[derive(WinCheck)]
#[winline(size = "3")]
struct Text([char; 9]);

#[derive(WinCheck)]
#[winline(size = 0)]
struct ZeroSide([char; 9]);

#[derive(WinCheck)]
#[winline(size = 3, in_a_row = 0)]
struct ZeroLength([char; 9]);

#[derive(WinCheck)]
#[winline(dims = 3)]
struct NoList([char; 9]);

#[derive(WinCheck)]
#[winline(lines = [0, 1, 2])]
struct FlatLines([char; 9]);

#[derive(WinCheck)]
#[winline(dims = [2, 2, 2, 2, 2])]
struct FiveAxes([char; 9]);

#[derive(WinCheck)]
#[winline(size = 3, directions = [rows, diagonal])]
struct Direction([char; 9]);

#[derive(WinCheck)]
#[winline(size = 3, directions = [rows, rows])]
struct DirectionTwice([char; 9]);

#[derive(WinCheck)]
#[winline(size = 3, strategy = simd)]
struct Strategy([char; 9]);

#[derive(WinCheck)]
#[winline(size = 3, players = [])]
struct NoPlayers([char; 9]);

#[derive(WinCheck)]
#[winline(size = 3, players = ['X', 'X'])]
struct PlayerTwice([char; 9]);

#[derive(WinCheck)]
#[winline(size = 3, players = [=])]
struct NoMark([char; 9]);

#[derive(WinCheck)]
#[winline(rules = 3)]
struct NoRuleSet([char; 9]);

#[derive(WinCheck)]
#[winline(size = 3, mark = 3)]
struct NoType([char; 9]);

#[derive(WinCheck)]
#[winline(size = 3, crate = "winline")]
struct NoPath([char; 9]);

#[derive(WinCheck)]
#[winline(size = 3, crate = engine::Self)]
struct NoModule([char; 9]);

fn main() {}
