//! Compiled shapes against the reference: one for each kernel, and for each boundary between widths.

use winline::{Outcome, Rules, WinCheck, winner};
use winline_reference::Game;
use winline_tests::{Byte, Optimised, Square, Unoptimised, byte, number, subject};
use winline_tests::{
    check_batches, check_bitboards, check_grid_game, check_opponent, check_outcomes, check_position,
    check_queries, check_rules, check_setup, check_solver,
};

#[macro_use]
#[path = "shapes/forms.rs"]
mod forms;

/// Every query on one kind of cell. These take most of the time to build, so few shapes have all three kinds.
macro_rules! queries {
    ($test:ident, $cell:ty = $convert:expr, $players:literal, $build:ident, $($keys:tt)*) => {
        #[test]
        fn $test() {
            #[derive(WinCheck)]
            #[winline(rules = $build<Shape>, $($keys)*)]
            struct Board(Vec<$cell>);
            check_queries(&game(), vec![subject($players, $convert, Board)]);
        }
    };
}

/// Each shape names the checks that it gets besides the usual ones.
macro_rules! extra {
    // These three read as bits, in each way that cells become bits.
    (plain: $($keys:tt)*) => { queries!(plain_cells_as_bits, Square = Square, 3, Optimised, strategy = packed, players = [0, 1, 2]); };
    (bytes: $($keys:tt)*) => { queries!(bytes_as_bits, Byte = byte, 255, Optimised, strategy = packed); };
    (words: $($keys:tt)*) => { queries!(words_as_bits, u8 = number, 2, Optimised, strategy = packed, empty = 9, players = [1, 0]); };
    // These two read as an optimised build chooses to, which mixes the readers.
    (chosen: $($keys:tt)*) => { queries!(bytes_as_chosen, Byte = byte, 255, Optimised,); };
    (wide: $($keys:tt)*) => {
        queries!(wide_words_as_chosen, u32 = |cell| number(cell).into(), 3, Optimised, empty = 9, players = [0, 1, 2]);
    };
    (batches: $($keys:tt)*) => {
        #[test]
        fn batches() {
            check_batches::<Optimised<Shape>>(&game());
        }
    };
    // The usual checks run the chain on a `Vec` of plain cells. This one takes it to the other kinds of board.
    (chain: $($keys:tt)*) => {
        #[test]
        fn chain() {
            #[derive(Rules)]
            #[winline($($keys)*, strategy = chain)]
            struct Chained;
            #[winner(rules = Chained, empty = 9, players = [0, 1, 2, 3])]
            fn in_words(cells: &[u8]) -> Outcome<u8>;
            let check = |outcome: &dyn Fn(Vec<Square>) -> _| check_outcomes(&game(), Chained::LINES, outcome);
            check(&|cells| Chained::on_fn(|cell| byte(cells[cell].0)).outcome());
            check(&|cells| in_words(&Vec::from_iter(cells.iter().map(|square| number(square.0)))));
        }
    };
    (forms: $($keys:tt)*) => {
        #[test]
        fn other_forms() {
            let game = game();
            check_queries(&game, other_forms!(game, $($keys)*));
        }
    };
    (bitboards: $($keys:tt)*) => {
        #[test]
        fn bitboards() {
            check_bitboards::<Shape>(&game(), Shape::has_line, Shape::threat_bits);
        }
    };
    ([$($extra:ident)*] $keys:tt) => { $(extra!(@ $extra $keys);)* };
    (@ $extra:ident ($($keys:tt)*)) => { extra!($extra: $($keys)*); };
}

macro_rules! shapes {
    ($($name:ident $extras:tt ($($keys:tt)*);)*) => {$(
        mod $name {
            use super::*;

            #[derive(Rules)]
            #[winline($($keys)*)]
            struct Shape;

            fn game() -> Game {
                Game::new(stringify!($($keys)*))
            }

            queries!(in_place, Square = Square, 255, Unoptimised, strategy = chain);

            #[test]
            fn position() {
                check_position::<Shape>(&game());
                check_grid_game::<Shape>(stringify!($($keys)*));
            }

            #[test]
            fn setups_and_symmetries() {
                check_rules::<Shape>(&game(), !stringify!($($keys)*).starts_with("lines"));
                check_setup::<Shape>(&game());
            }

            #[test]
            fn solver_and_opponent() {
                let (game, effort) = (game(), if cfg!(debug_assertions) { 1 } else { 4 });
                let vacant = if game.cells > 64 { 4 } else { 6 } + usize::from(game.gravity) * 3 + effort / 2;
                check_solver::<Shape>(&game, effort * (2 + 200 / (10 + game.cells)), vacant);
                check_opponent::<Shape>(&game, vacant);
            }

            extra!($extras ($($keys)*));
        }
    )*};
}

shapes! {
    three_by_three [plain bytes words chosen wide batches bitboards chain forms] (size = 3);
    few_lines_with_flanks [plain wide] (rows = 2, cols = 6, in_a_row = 3, exact, caro, lines = [[0, 7]]);
    four_by_four [words wide batches bitboards] (size = 4);
    connect_four [bytes words chosen wide batches bitboards chain] (rows = 6, cols = 7, in_a_row = 4, gravity);
    connect_four_padded [bytes batches bitboards forms] (rows = 6, cols = 7, in_a_row = 4, gravity, column_major, stride = 7);
    padded_past_a_word [words bitboards] (rows = 5, cols = 5, in_a_row = 4, gravity, row_major, stride = 37);
    grid_and_list [plain batches bitboards chain forms] (size = 7, in_a_row = 6, exact, lines = [[0, 6, 42, 48], [1, 2]]);
    list_across_words [bytes bitboards chain] (lines = [[0, 63, 64], [127, 128, 1], [199], [64, 65, 66, 130], [5, 6]]);
    torus_long_diagonals [plain batches bitboards forms] (rows = 3, cols = 4, in_a_row = 4, wrap);
    torus_column_major [bytes bitboards chain] (rows = 5, cols = 7, in_a_row = 4, wrap, exact, gravity, column_major, stride = 6);
    cells_64 [words bitboards] (size = 8, in_a_row = 6, column_major);
    cells_65 [bytes batches bitboards] (rows = 5, cols = 13, in_a_row = 4, gravity);
    cells_128 [plain bitboards] (rows = 8, cols = 16, in_a_row = 5, exact);
    cells_129 [words bitboards] (rows = 3, cols = 43, in_a_row = 3, gravity, column_major);
    qubic [plain bitboards forms] (dims = [4, 4, 4]);
    gomoku [bytes words chosen batches bitboards forms] (size = 15, in_a_row = 5);
    connect_six [bytes bitboards] (size = 19, in_a_row = 6);
    teeko [plain batches bitboards chain] (size = 5, in_a_row = 4, patterns = ["XX/XX"]);
    large_pictures [bytes] (rows = 11, cols = 13, in_a_row = 6, column_major, patterns = ["XXX/X..", "X.X/.../X.X"], any_orientation);
    caro [bytes words] (size = 15, in_a_row = 5, exact, caro);
    caro_on_a_torus [plain chain] (rows = 3, cols = 4, in_a_row = 3, caro, exact, wrap);
    caro_small [words batches chain] (rows = 5, cols = 6, in_a_row = 3, caro, gravity);
}
