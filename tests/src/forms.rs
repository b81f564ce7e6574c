//! Holds a `Grid` against the reference, built from the same keys as text.

use winline::{Grid, GridDirection, GridError, Outcome};
use winline_reference::{Answers, Cell, Game, MarkAnswers};

use crate::compare::{Square, Subject, to_verdict};

/// `keys` is what the macros take. A grid has no bitboards, so `gravity` and `stride` mean nothing here.
pub fn grid_of(keys: &str) -> Result<Grid, GridError> {
    let (game, keys) = (Game::new(keys), keys.replace(char::is_whitespace, ""));
    let list = |key: &str| keys.split_once(&format!("{key}=[")).map(|(_, rest)| rest);
    let numbers =
        |line: &str| line.split(['[', ',']).filter_map(|cell| cell.parse().ok()).collect::<Vec<usize>>();
    let lines =
        list("lines").and_then(|rest| rest.split("]]").next()).into_iter().flat_map(|lines| lines.split(']'));
    let lines = lines.map(numbers);
    if keys.starts_with("lines") {
        return Grid::from_lines(game.cells, lines);
    }
    let mut builder = Grid::builder(&game.sides, game.in_a_row).lines(lines);
    for flag in keys.split(',') {
        builder = match flag {
            "wrap" => builder.wrap(),
            "exact" => builder.exact(),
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
    builder.build()
}

/// Every query of a `GridView`.
macro_rules! answers {
    ($view:expr, $cells:expr, $marks:ident, $counts:ident) => {{
        let view = $view;
        let about = |mark| MarkAnswers {
            has_won: view.has_won(mark),
            threats: view.threats(mark).collect(),
            open_lines: $counts.iter().map(|&held| view.open_lines(mark, held)).collect(),
            open_cells: $counts.iter().map(|&held| view.open_cells(mark, held).collect()).collect(),
        };
        let outcome: Outcome<u8> = view.outcome();
        Answers {
            winner: view.winner(),
            outcome: to_verdict(outcome, |mark| mark),
            winning_line: view.winning_line().map(<[usize]>::to_vec),
            winning_lines: view.winning_lines().map(<[usize]>::to_vec).collect(),
            winner_through: (0..$cells).map(|cell| view.winner_through(cell)).collect(),
            marks: $marks.iter().map(about).collect(),
            is_dead_draw: view.is_dead_draw(),
        }
    }};
}

/// A grid on a flat slice. One board in three goes through a function instead, and on a 2D grid one through rows.
pub fn grid_subject(grid: Grid, row_length: Option<usize>) -> Subject {
    let lines = grid.lines().map(<[usize]>::to_vec).collect();
    let turn = std::cell::Cell::new(0);
    let ask = move |board: &[Cell], marks: &[u8], counts: &[usize]| {
        let squares = |cells: &[Cell]| cells.iter().copied().map(Square).collect::<Vec<_>>();
        match (turn.replace(turn.get() + 1) % 3, row_length) {
            (0, _) => answers!(grid.on_fn(|cell| Square(board[cell])), grid.cells(), marks, counts),
            (1, Some(length)) => {
                let rows: Vec<_> = board.chunks(length).map(squares).collect();
                answers!(grid.on(&rows), grid.cells(), marks, counts)
            }
            _ => {
                let flat = squares(board);
                answers!(grid.on(&flat), grid.cells(), marks, counts)
            }
        }
    };
    Subject { name: "Grid", players: u8::MAX, lines, ask: Box::new(ask) }
}
