//! The game to solve, from moves or from a board as text.

use winline::{Grid, GridGame, Side};

pub fn parse(grid: Grid, arguments: &[String]) -> Result<GridGame, String> {
    let text = arguments.join(" ").replace('\u{feff}', "");
    let (board, moves) = match text.split_once(':') {
        Some(parts) => parts,
        None if text.contains(|symbol: char| symbol.is_ascii_digit()) => ("", &*text),
        None => (&*text, ""),
    };
    let has_squares = grid.move_name(0).to_string().starts_with('a');
    let moves = if has_squares && !moves.contains(char::is_alphabetic) {
        squares(&grid, moves)?
    } else {
        moves.to_owned()
    };
    let start = if board.trim().is_empty() {
        String::new()
    } else {
        start(&grid, board).map_err(|error| format!("that is no position of this game: {error}"))?
    };
    GridGame::from_moves(grid, &(start + &moves)).map_err(|error| error.to_string())
}

/// A board as the start of a list of moves. Unless it has walls or says whose turn it is, play must be able to reach it.
fn start(grid: &Grid, text: &str) -> Result<String, String> {
    // The shell may have split the board at any space.
    let text = text.to_uppercase().replace('\n', "/").replace(char::is_whitespace, "");
    let (rows, mover) = text.strip_suffix("TOMOVE").map_or((&*text, ""), |rest| {
        rest.split_at(rest.trim_end_matches(['X', 'O']).len().max(rest.len().saturating_sub(1)))
    });
    let turn = (!mover.is_empty()).then(|| format!("{mover} to move"));
    let start =
        Vec::from_iter(rows.split('/').filter(|row| !row.is_empty()).chain(turn.as_deref())).join("/") + ": ";
    let game = GridGame::from_moves(grid.clone(), &start).map_err(|error| error.to_string())?;
    if turn.is_none() && !rows.contains('#') {
        let cells = Vec::from_iter((0..grid.cells()).map(|cell| game.get(cell)));
        GridGame::from_board(grid.clone(), &cells, &Side::X, &Side::O).map_err(|error| error.to_string())?;
    }
    Ok(start)
}

/// Cells that are numbered from 1, row by row, under the names that the library reads.
fn squares(grid: &Grid, text: &str) -> Result<String, String> {
    let words = text
        .split(|symbol: char| ",;_".contains(symbol) || symbol.is_whitespace())
        .flat_map(|word| word.split_inclusive(|_| grid.cells() <= 9));
    let name = |(index, word): (usize, &str)| match word.parse::<usize>() {
        Ok(number) if (1..=grid.cells()).contains(&number) => Ok(format!("{} ", grid.move_name(number - 1))),
        _ => Err(format!("move {}, {word:?}, is no cell from 1 to {}", index + 1, grid.cells())),
    };
    words.enumerate().map(name).collect()
}
