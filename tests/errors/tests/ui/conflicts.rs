use winline::{Rules, WinCheck};

#[derive(WinCheck)]
#[winline(size = 3, rows = 3)]
struct TwoSizes([bool; 9]);

#[derive(WinCheck)]
#[winline(size = 3, row_major, column_major)]
struct TwoOrders([bool; 9]);

#[derive(WinCheck)]
#[winline(rows = 3)]
struct NoCols([bool; 9]);

#[derive(WinCheck)]
#[winline(cols = 3)]
struct NoRows([bool; 9]);

#[derive(WinCheck)]
#[winline(rows = 6, cols = 7)]
struct NoLength([bool; 9]);

#[derive(WinCheck)]
#[winline(size = 3, cells = 9)]
struct CellsOnGrid([bool; 9]);

#[derive(WinCheck)]
#[winline(lines = [[0, 1]], wrap)]
struct WrappedList([bool; 9]);

#[derive(WinCheck)]
#[winline(dims = [3, 3, 3], directions = [rows])]
struct CubeDirections([bool; 9]);

#[derive(WinCheck)]
#[winline(size = 3, in_a_row = 1, exact)]
struct ExactlyOne([bool; 9]);

#[derive(WinCheck)]
#[winline(rules = winline::games::TicTacToe, wrap)]
struct BesideRules([bool; 9]);

#[derive(WinCheck)]
#[winline(size = 3, gravity = up)]
struct Gravity([bool; 9]);

#[derive(Rules)]
#[winline(size = 3, players = ['X'])]
struct RulesWithPlayers;

#[derive(Rules)]
#[winline(rules = winline::games::TicTacToe, strategy = chain)]
struct SecondStrategy;

#[derive(Rules)]
#[winline(size = 3, stride = 4)]
struct StrideAlone;

#[winline::winner(size = 3, mark = char)]
fn marked(cells: &[bool; 9]) -> Option<bool>;

fn main() {}
