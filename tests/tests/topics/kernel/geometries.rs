//! Every query against the reference, on each kind of geometry. A `Grid` runs the kernels that a macro would pick,
//! so a shape that `shapes.rs` has is repeated here only for a kernel or a width that no other reaches.

use winline_reference::Game;
use winline_tests::{check_queries, grid_of, grid_subject};

macro_rules! geometries {
    ($($name:ident($($keys:tt)*);)*) => {$(
        #[test]
        fn $name() {
            check(stringify!($($keys)*));
        }
    )*};
}

fn check(keys: &str) {
    let (game, grid) = (Game::new(keys), grid_of(keys).unwrap());
    let row_length =
        (grid.dims().len() == 2).then(|| game.sides[usize::from(!keys.contains("column_major"))]);
    check_queries(&game, vec![grid_subject(grid, row_length)]);
}

geometries! {
    one_cell(size = 1);
    two_by_two(size = 2);
    three_by_three(size = 3);
    three_column_major(size = 3, column_major);
    one_in_a_row(rows = 2, cols = 3, in_a_row = 1);
    one_in_a_row_large(rows = 3, cols = 50, in_a_row = 1);
    one_row(rows = 1, cols = 7, in_a_row = 3);
    one_column(rows = 9, cols = 1, in_a_row = 4);
    thin(rows = 2, cols = 19, in_a_row = 2);
    too_short_for_columns(rows = 3, cols = 12, in_a_row = 5);
    pentago(size = 6, in_a_row = 5);
    gravity_and_list(rows = 7, cols = 6, in_a_row = 5, column_major, lines = [[3, 38]]);
    hex(size = 7, in_a_row = 4, directions = [anti_diagonals, rows, cols]);
    bingo(size = 5, lines = [[0, 4, 20, 24], [12]]);
    grid_without_directions(rows = 2, cols = 3, directions = [], lines = [[0, 5], [1, 2, 3]]);
    shifts_and_list(rows = 5, cols = 8, in_a_row = 5, lines = [[39, 0, 7], [1, 2]]);
    mixed_lengths(lines = [[3], [0, 1], [1, 2, 4], [9, 8, 7, 6, 5], [5, 0]], cells = 12);
    list_across_words(lines = [[0, 63, 64], [127, 128, 1], [199], [64, 65, 66, 130], [5, 6]]);
    torus(size = 3, wrap);
    torus_short_lines(size = 4, in_a_row = 3, wrap);
    torus_two_wide(rows = 2, cols = 5, in_a_row = 2, wrap, exact);
    torus_full_rings(size = 6, wrap, exact);
    ring(dims = [70], in_a_row = 9, wrap, exact);
    torus_large(rows = 11, cols = 13, in_a_row = 4, wrap);
    exact_small(size = 4, in_a_row = 3, exact);
    exact_thin(rows = 2, cols = 7, in_a_row = 5, exact);
    exact_one_word(rows = 6, cols = 7, in_a_row = 4, exact);
    cells_62(rows = 2, cols = 31, in_a_row = 4);
    cells_63(rows = 7, cols = 9, in_a_row = 5);
    cells_64_and_list(size = 8, in_a_row = 5, lines = [[0, 63]]);
    cells_65(rows = 5, cols = 13, in_a_row = 4);
    cells_127(dims = [127], in_a_row = 7);
    cells_128(rows = 8, cols = 16, in_a_row = 5, exact);
    cells_129(rows = 3, cols = 43, in_a_row = 3, column_major);
    line_longer_than_a_word(rows = 2, cols = 80, in_a_row = 66, exact);
    lane_of_a_whole_word(rows = 3, cols = 64, in_a_row = 64, exact);
    cube(dims = [3, 3, 3]);
    flat_cube(dims = [3, 1, 4], in_a_row = 3);
    box_of_two_words(dims = [3, 5, 5], in_a_row = 3);
    box_exact(dims = [4, 5, 7], in_a_row = 3, exact);
    cube_wrapped(dims = [2, 3, 3], in_a_row = 3, wrap);
    hypercube(dims = [3, 3, 3, 3]);
    hyperbox(dims = [2, 2, 3, 4], in_a_row = 3);
    hypercube_wrapped(dims = [2, 3, 2, 3], in_a_row = 2, wrap, exact);
    torus_one_ring(rows = 3, cols = 4, in_a_row = 11, wrap, exact);
    rows_and_listed_columns(size = 2, directions = [rows], lines = [[0, 2], [1, 3]]);
    flanked_and_listed(size = 3, in_a_row = 2, exact, directions = [diagonals], lines = [[1, 3], [2, 4], [4, 6], [5, 7]]);
    gomoku_exact(size = 15, in_a_row = 5, exact);
    sixteen_wide(rows = 10, cols = 16, in_a_row = 4, column_major);
    sixteen_square(size = 16, in_a_row = 7, directions = [diagonals, anti_diagonals, rows]);
    large_with_list(size = 12, in_a_row = 5, lines = [[0, 11, 132, 143]]);
    connect_six(size = 19, in_a_row = 6);

    only_a_t(size = 5, directions = [], patterns = ["XXX/.X."], any_orientation);
    corners(size = 5, patterns = ["X...X/...../...../...../X...X"], lines = [[12, 0]]);
    margins(rows = 4, cols = 6, in_a_row = 4, column_major, patterns = [".X./..X", "XXXX", "X/X/."]);
    pictures_on_a_torus(rows = 4, cols = 5, in_a_row = 4, wrap, exact, patterns = ["XX./.XX", "X.X"], any_orientation);
    large_pictures(rows = 9, cols = 12, in_a_row = 5, caro, patterns = [".X./X.X/.X.", "XXX/X.."], any_orientation);
    caro(size = 15, in_a_row = 5, caro);
    caro_small(size = 4, in_a_row = 2, caro);
    caro_exact(rows = 6, cols = 7, in_a_row = 3, caro, exact, column_major);
    caro_on_a_torus(rows = 4, cols = 6, in_a_row = 3, caro, wrap);
    caro_in_a_box(dims = [3, 4, 5], in_a_row = 3, caro, lines = [[0, 59]]);
}
