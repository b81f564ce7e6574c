//! The game to solve, from moves or from a board as text.

use winline::{Grid, GridGame, with_empty};

pub fn parse(grid: Grid, arguments: &[String]) -> Result<GridGame, String> {
    let text = arguments.join(" ");
    if !text.trim().is_empty() && !text.contains(|symbol: char| symbol.is_ascii_digit()) {
        return board(grid, &text).map_err(|error| format!("that is no position of this game: {error}"));
    }
    let has_squares = grid.move_name(0).to_string().starts_with('a');
    let moves =
        if has_squares && !text.contains(char::is_alphabetic) { squares(&grid, &text)? } else { text };
    GridGame::from_moves(grid, &moves).map_err(|error| error.to_string())
}

/// Rows of X, O and blanks, parted by `/` or by new lines, or the whole board as one row.
fn board(grid: Grid, text: &str) -> Result<GridGame, String> {
    let text = text.to_uppercase().replace(['-', '_'], ".").replace([' ', '\r'], "");
    let rows = Vec::from_iter(text.split(['/', '\n']).filter(|row| !row.is_empty()));
    let (cells, width) = (Vec::from_iter(rows.concat().chars()), *grid.dims().last().unwrap_or(&0));
    if cells.len() != grid.cells() || (rows.len() > 1 && rows.iter().any(|row| row.chars().count() != width))
    {
        return Err(format!("it needs {} rows of {width} cells, each X, O or a dot", grid.cells() / width));
    }
    GridGame::from_board(grid, &with_empty(&cells, '.'), &'X', &'O').map_err(|error| error.to_string())
}

/// Cells that are numbered from 1, row by row, under the names that the library reads.
fn squares(grid: &Grid, text: &str) -> Result<String, String> {
    let words = text.split([',', ' ', ';', '_']).flat_map(|word| word.split_inclusive(|_| grid.cells() <= 9));
    let name = |(index, word): (usize, &str)| match word.parse::<usize>() {
        Ok(number) if (1..=grid.cells()).contains(&number) => Ok(format!("{} ", grid.move_name(number - 1))),
        _ => Err(format!("move {}, {word:?}, is no cell from 1 to {}", index + 1, grid.cells())),
    };
    words.enumerate().map(name).collect()
}
