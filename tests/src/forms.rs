//! Holds a `Grid` against the reference, built from the same keys as text.

use winline::{Grid, GridDirection, GridError, with_empty};
use winline_reference::{Cell, Game};

use crate::{Square, Subject, answers, byte, number};

/// `keys` is what the macros take. A grid has no bitboards, so `stride` means nothing here.
pub fn grid_of(keys: &str) -> Result<Grid, GridError> {
    let (game, keys) = (Game::new(keys), keys.replace(char::is_whitespace, ""));
    let list = |key: &str| keys.split_once(&format!("{key}=[")).map(|(_, rest)| rest);
    let numbers =
        |line: &str| line.split(['[', ',']).filter_map(|cell| cell.parse().ok()).collect::<Vec<usize>>();
    let lines =
        list("lines").and_then(|rest| rest.split("]]").next()).into_iter().flat_map(|lines| lines.split(']'));
    let lines = lines.map(numbers);
    if keys.starts_with("lines") || keys.starts_with("cells") {
        return Grid::from_lines(game.cells, lines);
    }
    let mut builder = Grid::builder(&game.sides, game.in_a_row).lines(lines);
    for flag in keys.split(',') {
        builder = match flag {
            "wrap" => builder.wrap(),
            "exact" => builder.exact(),
            "caro" => builder.caro(),
            "gravity" => builder.gravity(),
            "gravity=first_row" => builder.gravity_to_first_row(),
            "renju" => builder.renju(),
            "misere" => builder.misere(),
            "any_orientation" => builder.any_orientation(),
            "column_major" => builder.column_major(),
            _ => builder,
        };
    }
    if let Some(names) = list("directions").and_then(|rest| rest.split(']').next()) {
        let direction = |name| match name {
            "rows" => GridDirection::Rows,
            "cols" => GridDirection::Cols,
            "diagonals" => GridDirection::Diagonals,
            _ => GridDirection::AntiDiagonals,
        };
        builder = builder.directions(&names.split_terminator(',').map(direction).collect::<Vec<_>>());
    }
    builder.patterns(keys.split('"').skip(1).step_by(2)).build()
}

/// A grid that takes its boards in turn as each kind of cell, through a function, and on a 2D grid as rows.
pub fn grid_subject(grid: Grid, row_length: Option<usize>) -> Subject {
    let lines = grid.lines().map(<[usize]>::to_vec).collect();
    let turn = std::cell::Cell::new(0);
    let ask = move |board: &[Cell], marks: &[u8], counts: &[usize]| {
        fn each<C>(cells: &[Cell], cell: fn(Cell) -> C) -> Vec<C> {
            cells.iter().copied().map(cell).collect()
        }
        macro_rules! ask {
            ($view:expr) => {
                answers(&$view, board.len(), marks, counts, |mark| mark)
            };
        }
        match (turn.replace(turn.get() + 1) % 5, row_length) {
            (0, _) => ask!(grid.on_fn(|cell| Square(board[cell]))),
            (1, Some(length)) => {
                ask!(grid.on(&board.chunks(length).map(|row| each(row, byte)).collect::<Vec<_>>()))
            }
            (2, _) => ask!(grid.on(&each(board, Square))),
            (3, _) if !board.contains(&Cell::Wall) => ask!(grid.on(&with_empty(&each(board, number), 9))),
            _ => ask!(grid.on(&each(board, byte))),
        }
    };
    Subject { name: "Grid", players: u8::MAX, lines, ask: Box::new(ask) }
}
