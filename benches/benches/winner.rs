//! The matrix: each query, on each common board and shape, against the fastest way to write it by hand.
//!
//! Arguments keep only the cases whose labels, such as `has_won, 6×7, nested char`, hold all of them.

use winline::games::{ConnectFour, Gomoku, TicTacToe, TicTacToe4x4};
use winline::{BoardCell, Rules, WinCheck};
use winline_benches::boards::Player::{self, O, X};
use winline_benches::case;
use winline_benches::matrix::{Matrix, workloads::Play};

#[derive(Clone, Copy, PartialEq)]
enum Disc {
    Empty,
    Red,
    Yellow,
}

#[derive(Clone, Copy, BoardCell)]
struct Tile {
    #[winline(mark)]
    mark: Option<Player>,
    _score: u16,
    _turn: u32,
}

const fn tile(mark: Option<Player>) -> Tile {
    Tile { mark, _score: 7, _turn: 9 }
}

const OPTIONS: [Option<Player>; 3] = [Some(X), Some(O), None];
const DISCS: [Disc; 3] = [Disc::Red, Disc::Yellow, Disc::Empty];
const CHARS: [char; 3] = ['X', 'O', ' '];
const SOME_CHARS: [Option<char>; 3] = [Some('X'), Some('O'), None];
const SOME_NUMBERS: [Option<usize>; 3] = [Some(0), Some(1), None];
const TILES: [Tile; 3] = [tile(Some(X)), tile(Some(O)), tile(None)];

/// Each board is a module, so that the compiler can build several at once.
macro_rules! boards {
    ($($name:ident $extra:tt $(empty $blank:literal)? ($($board:tt)*);)*) => {
        $(mod $name {
            use super::*;

            #[allow(unused_macros, reason = "only some boards run on a grid")]
            macro_rules! view { ($grid:ident, $game:ident) => { $grid.on(boards!(@board $game $($blank)?)) }; }

            pub fn run(matrix: &mut Matrix, plays: &[Play; 4]) {
                boards!(@case matrix, &plays[0], $extra [], shape "3×3" 3 3 3 [table typed scan] (size = 3), board $($board)*);
                boards!(@case matrix, &plays[1], $extra [], shape "4×4" 4 4 4 [table typed scan] (size = 4), board $($board)*);
                boards!(@case matrix, &plays[2], $extra [landing_cell], shape "6×7" 6 7 4 [table typed scan] (rows = 6, cols = 7, in_a_row = 4, gravity), board $($board)*);
                boards!(@case matrix, &plays[3], $extra [], shape "15×15" 15 15 5 [table scan] (size = 15, in_a_row = 5), board $($board)*);
            }
        })*
        const BOARDS: &[fn(&mut Matrix, &[Play; 4])] = &[$($name::run),*];
    };
    (@board $game:ident) => { &$game.0[..] };
    (@board $game:ident $blank:literal) => { &winline::with_empty(&$game.0, $blank) };
    (@case $matrix:ident, $play:expr, [$($extra:ident)*] [$($more:ident)*], $($rest:tt)*) => {
        case!($matrix, $play, [winner outcome winning_line has_won winner_at is_dead_draw open_lines threats is_full vacant_cells $($extra)* $($more)*], $($rest)*)
    };
}

boards! {
    options [] ("flat Option<Player>" flat Option<Player>, OPTIONS, Option<Player> = OPTIONS, Player = [X, O], ());
    discs [] ("nested enum" arrays Disc, DISCS, Disc = DISCS, Disc = [Disc::Red, Disc::Yellow], (empty = Disc::Empty));
    option_vectors [grid_winner grid_winner_at] ("Vec<Vec<Option<Player>>>" vectors Option<Player>, OPTIONS, Option<Player> = OPTIONS, Player = [X, O], ());
    chars [] ("nested char" arrays char, CHARS, char = CHARS, char = ['X', 'O'], (empty = ' '));
    number_vectors [grid_winner grid_winner_at] empty 0 ("Vec<Vec<i32>>" vectors i32, [1, -1, 0], i32 = [1, -1, 0], i32 = [1, -1], (empty = 0));
    some_chars [grid_winner grid_winner_at] ("flat Option<char>" flat Option<char>, SOME_CHARS, Option<char> = SOME_CHARS, char = ['X', 'O'], ());
    some_numbers [] ("flat Option<usize>" flat Option<usize>, SOME_NUMBERS, Option<usize> = SOME_NUMBERS, usize = [0, 1], ());
    tiles [] ("nested struct" arrays Tile [mark], TILES, Option<Player> = OPTIONS, Player = [X, O], ());
}

fn main() {
    let plays = [
        Play::new(TicTacToe::grid(), 9, 60_000),
        Play::new(TicTacToe4x4::grid(), 5, 60_000),
        Play::new(ConnectFour::grid(), 3, 30_000),
        Play::new(Gomoku::grid(), 2, 4_000),
    ];
    Matrix::run("winner", |matrix| BOARDS.iter().for_each(|run| run(matrix, &plays)));
}
