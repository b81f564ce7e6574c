//! Every query, batch, bitboard function and `Position` against the reference, shape by shape.

use winline::{Rules, WinCheck};
use winline_reference::Game;
use winline_tests::{Square, check_batches, check_bitboards, check_position, check_queries, subject};
use winline_tests::{check_rules, check_setup, check_solver, grid_of, grid_subject};

#[macro_use]
#[path = "shapes/forms.rs"]
mod forms;

macro_rules! subject {
    ($name:ident, $players:literal, $($keys:tt)*) => {{
        #[derive(WinCheck)]
        #[winline(rules = Shape, $($keys)*)]
        struct $name(Vec<Square>);
        subject($players, $name)
    }};
}

macro_rules! subjects {
    (packed) => {
        vec![
            subject!(PackedAnyone, 255, strategy = packed),
            subject!(PackedTwo, 2, strategy = packed, players = [1, 0]),
            subject!(PackedThree, 3, strategy = packed, players = [0, 1, 2]),
        ]
    };
    (both) => {{
        let mut subjects = subjects!(packed);
        subjects.push(subject!(ChainAnyone, 255, strategy = chain));
        subjects.push(subject!(ChainTwo, 2, strategy = chain, players = [0, 1]));
        subjects
    }};
}

/// Keeps tests for one shape of each kind in a debug build, and for every shape in a release build.
macro_rules! slow_to_build {
    (three_by_three: $($test:item)*) => { $($test)* };
    (connect_four_padded: $($test:item)*) => { $($test)* };
    (grid_and_list: $($test:item)*) => { $($test)* };
    (torus_long_diagonals: $($test:item)*) => { $($test)* };
    (cube: $($test:item)*) => { $($test)* };
    (gomoku: $($test:item)*) => { $($test)* };
    ($other:ident: $($test:item)*) => { $(#[cfg(not(debug_assertions))] $test)* };
}

/// `packed` marks the shapes whose chain would pass the limit.
macro_rules! shapes {
    ($($strategies:ident $name:ident($($keys:tt)*);)*) => {$(
        mod $name {
            use super::*;

            #[derive(Rules)]
            #[winline($($keys)*)]
            struct Shape;

            fn game() -> Game {
                Game::new(stringify!($($keys)*))
            }

            #[test]
            fn queries() {
                check_queries(&game(), subjects!($strategies));
            }

            #[test]
            fn bitboards_and_batches() {
                check_bitboards::<Shape>(&game(), Shape::has_line, Shape::threat_bits);
                check_batches::<Shape>(&game());
            }

            #[test]
            fn position() {
                check_position::<Shape>(&game());
            }

            slow_to_build! { $name:
                #[test]
                fn other_forms() {
                    let (game, grid) = (game(), grid_of(stringify!($($keys)*)).unwrap());
                    let row_length = (grid.dims().len() == 2).then(|| game.cell(&[1, 0]).max(game.cell(&[0, 1])));
                    let mut subjects = other_forms!(game, $($keys)*);
                    subjects.push(grid_subject(grid, row_length));
                    check_queries(&game, subjects);
                }

                #[test]
                fn setups_and_symmetries() {
                    check_rules::<Shape>(&game(), !stringify!($($keys)*).starts_with("lines"));
                    check_setup::<Shape>(&game());
                }

                #[test]
                fn solver() {
                    let (game, effort) = (game(), if cfg!(debug_assertions) { 1 } else { 4 });
                    let vacant = if game.cells > 64 { 4 } else { 6 } + usize::from(game.gravity) * 3 + effort / 2;
                    check_solver::<Shape>(&game, effort * (2 + 200 / (10 + game.cells)), vacant);
                }
            }
        }
    )*};
}

shapes! {
    both one_cell(size = 1);
    both two_by_two(size = 2);
    both three_by_three(size = 3);
    both four_by_four(size = 4);
    both three_column_major(size = 3, column_major, gravity);
    both one_in_a_row(rows = 2, cols = 3, in_a_row = 1);
    both one_in_a_row_large(rows = 3, cols = 50, in_a_row = 1);
    both one_row(rows = 1, cols = 7, in_a_row = 3, gravity);
    both one_column(rows = 9, cols = 1, in_a_row = 4, gravity);
    both thin(rows = 2, cols = 19, in_a_row = 2);
    both too_short_for_columns(rows = 3, cols = 12, in_a_row = 5);
    both pentago(size = 6, in_a_row = 5);
    both connect_four(rows = 6, cols = 7, in_a_row = 4, gravity);
    both connect_four_padded(rows = 6, cols = 7, in_a_row = 4, gravity, column_major, stride = 7);
    both gravity_and_list(rows = 7, cols = 6, in_a_row = 5, gravity, column_major, lines = [[3, 38]]);
    both padded_rows(rows = 3, cols = 4, in_a_row = 3, gravity, row_major, stride = 8);
    both padded_past_a_word(rows = 5, cols = 5, in_a_row = 4, gravity, row_major, stride = 37);
    both hex(size = 7, in_a_row = 4, directions = [anti_diagonals, rows, cols]);
    both bingo(size = 5, lines = [[0, 4, 20, 24], [12]]);
    both grid_without_directions(rows = 2, cols = 3, directions = [], lines = [[0, 5], [1, 2, 3]]);
    both grid_and_list(size = 7, in_a_row = 6, exact, lines = [[0, 6, 42, 48], [1, 2]]);
    both shifts_and_list(rows = 5, cols = 8, in_a_row = 5, lines = [[39, 0, 7], [1, 2]]);
    both mixed_lengths(lines = [[3], [0, 1], [1, 2, 4], [9, 8, 7, 6, 5], [5, 0]], cells = 12);
    both list_across_words(lines = [[0, 63, 64], [127, 128, 1], [199], [64, 65, 66, 130], [5, 6]]);
    both torus(size = 3, wrap);
    both torus_short_lines(size = 4, in_a_row = 3, wrap);
    both torus_long_diagonals(rows = 3, cols = 4, in_a_row = 4, wrap);
    both torus_two_wide(rows = 2, cols = 5, in_a_row = 2, wrap, exact);
    both torus_column_major(rows = 5, cols = 7, in_a_row = 4, wrap, exact, gravity, column_major, stride = 6);
    both torus_full_rings(size = 6, wrap, exact);
    both ring(dims = [70], in_a_row = 9, wrap, exact);
    packed torus_large(rows = 11, cols = 13, in_a_row = 4, wrap, gravity);
    both exact_small(size = 4, in_a_row = 3, exact);
    both exact_thin(rows = 2, cols = 7, in_a_row = 5, exact);
    both exact_one_word(rows = 6, cols = 7, in_a_row = 4, exact, gravity);
    both cells_62(rows = 2, cols = 31, in_a_row = 4, gravity);
    both cells_63(rows = 7, cols = 9, in_a_row = 5);
    both cells_64(size = 8, in_a_row = 6, column_major);
    both cells_64_and_list(size = 8, in_a_row = 5, lines = [[0, 63]]);
    both cells_65(rows = 5, cols = 13, in_a_row = 4, gravity);
    both cells_127(dims = [127], in_a_row = 7);
    packed cells_128(rows = 8, cols = 16, in_a_row = 5, exact);
    both cells_129(rows = 3, cols = 43, in_a_row = 3, gravity, column_major);
    packed line_longer_than_a_word(rows = 2, cols = 80, in_a_row = 66, exact);
    both lane_of_a_whole_word(rows = 3, cols = 64, in_a_row = 64, exact);
    both cube(dims = [3, 3, 3]);
    both qubic(dims = [4, 4, 4]);
    both flat_cube(dims = [3, 1, 4], in_a_row = 3);
    packed box_of_two_words(dims = [3, 5, 5], in_a_row = 3);
    packed box_exact(dims = [4, 5, 7], in_a_row = 3, exact);
    both cube_wrapped(dims = [2, 3, 3], in_a_row = 3, wrap);
    both hypercube(dims = [3, 3, 3, 3]);
    both hyperbox(dims = [2, 2, 3, 4], in_a_row = 3);
    packed hypercube_wrapped(dims = [2, 3, 2, 3], in_a_row = 2, wrap, exact);
    both torus_one_ring(rows = 3, cols = 4, in_a_row = 11, wrap, exact);
    both rows_and_listed_columns(size = 2, directions = [rows], lines = [[0, 2], [1, 3]]);
    both flanked_and_listed(size = 3, in_a_row = 2, exact, directions = [diagonals], lines = [[1, 3], [2, 4], [4, 6], [5, 7]]);
    packed gomoku(size = 15, in_a_row = 5);
    packed gomoku_exact(size = 15, in_a_row = 5, exact);
    packed sixteen_wide(rows = 10, cols = 16, in_a_row = 4, column_major, gravity);
    packed sixteen_square(size = 16, in_a_row = 7, directions = [diagonals, anti_diagonals, rows]);
    packed large_with_list(size = 12, in_a_row = 5, lines = [[0, 11, 132, 143]]);
    packed connect_six(size = 19, in_a_row = 6);
}
