//! The matrix's method, on boards and interfaces that lie outside it. It takes the same arguments.

use winline::games::{ConnectFour, Gomoku, Qubic, StandardGomoku, TicTacToe};
use winline::{Grid, Rules, WinCheck};
use winline_benches::boards::Player::{self, O, X};
use winline_benches::case;
use winline_benches::matrix::{Matrix, workloads::Play};

const OPTIONS: [Option<Player>; 3] = [Some(X), Some(O), None];
const SOME_CHARS: [Option<char>; 3] = [Some('X'), Some('O'), None];
const NAMES: [Option<&str>; 3] = [Some("Ada"), Some("Bob"), None];
const CHARS: [char; 3] = ['X', 'O', ' '];

/// One module for each shape, with its rules, the depth of its search, its count of queries, and its boards.
macro_rules! shapes {
    ($($name:ident $rules:expr, $depth:literal, $count:literal, $queries:tt $shape:tt on $($board:ident)*;)*) => {
        $(mod $name {
            use super::*;

            pub fn play() -> Play {
                Play::new($rules, $depth, $count)
            }

            pub fn run(matrix: &mut Matrix, play: &Play) {
                $(shapes!(@$board matrix, play, $queries, $shape);)*
            }
        })*

        fn main() {
            let shapes = [$(($name::play(), $name::run as fn(&mut Matrix, &Play))),*];
            Matrix::run("other_boards", |matrix| shapes.iter().for_each(|(play, run)| run(matrix, play)));
        }
    };
    (@options $matrix:ident, $play:ident, $queries:tt, ($($shape:tt)*)) => {
        case!($matrix, $play, $queries, shape $($shape)*, board "flat Option<Player>" flat Option<Player>, OPTIONS, Option<Player> = OPTIONS, Player = [X, O], ())
    };
    (@chars $matrix:ident, $play:ident, $queries:tt, ($($shape:tt)*)) => {
        case!($matrix, $play, $queries, shape $($shape)*, board "flat char, with players" flat char, CHARS, char = CHARS, char = ['X', 'O'], (empty = ' ', players = ['X', 'O']))
    };
    (@wide $matrix:ident, $play:ident, $queries:tt, ($($shape:tt)*)) => {
        case!($matrix, $play, $queries, shape $($shape)*, board "flat Option<char>" flat Option<char>, SOME_CHARS, Option<char> = SOME_CHARS, char = ['X', 'O'], ())
    };
    (@nested $matrix:ident, $play:ident, $queries:tt, ($($shape:tt)*)) => {
        case!($matrix, $play, $queries, shape $($shape)*, board "nested Option<Player>" arrays Option<Player>, OPTIONS, Option<Player> = OPTIONS, Player = [X, O], ())
    };
    (@names $matrix:ident, $play:ident, $queries:tt, ($($shape:tt)*)) => {
        case!($matrix, $play, $queries, shape $($shape)*, board "nested Option<&str>" arrays Option<&'static str>, NAMES, Option<&'static str> = NAMES, &'static str = ["Ada", "Bob"], ())
    };
}

fn grid(rows: usize, cols: usize, in_a_row: usize) -> Grid {
    Grid::new(rows, cols, in_a_row).expect("the shape is valid")
}

shapes! {
    five grid(5, 5, 4), 3, 30_000, [winner winning_line winner_at] ("5×5 with four" 5 5 4 [table scan] (size = 5, in_a_row = 4)) on chars wide;
    nine grid(9, 10, 4), 2, 10_000, [winner has_won winner_at] ("9×10 with four" 9 10 4 [table scan] (rows = 9, cols = 10, in_a_row = 4)) on options chars wide;
    nineteen grid(19, 19, 6), 2, 4_000, [winner winning_line winner_at] ("19×19 with six" 19 19 6 [table scan] (size = 19, in_a_row = 6)) on options chars wide;
    qubic Qubic::grid(), 2, 20_000, [winner winning_line winner_through is_dead_draw] ("4×4×4" 16 4 4 [table] (dims = [4, 4, 4])) on options chars wide;
    cube Grid::builder(&[6, 6, 6], 5).build().expect("the shape is valid"), 2, 4_000, [winner winner_through] ("6×6×6 with five" 36 6 5 [table] (dims = [6, 6, 6], in_a_row = 5)) on options wide;
    torus Grid::builder(&[9, 9], 5).wrap().build().expect("the shape is valid"), 2, 10_000, [winner winner_at] ("9×9 with five, wrap" 9 9 5 [table] (size = 9, in_a_row = 5, wrap)) on options wide;
    exact StandardGomoku::grid(), 2, 4_000, [winner has_won winner_at] ("15×15, exact" 15 15 5 [scan] (size = 15, in_a_row = 5, exact)) on options wide;
    small_constants TicTacToe::grid(), 9, 60_000, [winner has_won] ("3×3 in constants" 3 3 3 [table typed scan] (size = ROWS)) on options chars wide;
    constants ConnectFour::grid(), 3, 30_000, [winner has_won] ("6×7 in constants" 6 7 4 [table typed scan] (rows = ROWS, cols = COLS, in_a_row = LENGTH)) on options wide;
    small TicTacToe::grid(), 9, 60_000, [winner_function winner_by_get winning_lines] ("3×3" 3 3 3 [table typed scan] (size = 3)) on nested names;
    medium ConnectFour::grid(), 3, 30_000, [winner_function winner_by_get winning_lines] ("6×7" 6 7 4 [table typed scan] (rows = 6, cols = 7, in_a_row = 4)) on nested names;
    large Gomoku::grid(), 2, 4_000, [winner_function winner_by_get winning_lines] ("15×15" 15 15 5 [table scan] (size = 15, in_a_row = 5)) on nested names;
}
