//! The position to solve, from moves or from its text.

use winline::{Position, Rules};

pub fn parse<R: Rules>(arguments: &[String]) -> Result<Position<R>, String> {
    let text = arguments.join(" ");
    if !text.trim().is_empty() && !text.contains(|symbol: char| symbol.is_ascii_digit()) {
        return text.parse().map_err(|error| format!("that is no position of this game: {error}"));
    }
    let has_squares = !R::GRAVITY && R::DIMS.len() == 2;
    let moves = if has_squares && !text.contains(char::is_alphabetic) { squares::<R>(&text)? } else { text };
    Position::from_moves(&moves).map_err(|error| error.to_string())
}

/// Cells that are numbered from 1, row by row, under the names that the library reads.
fn squares<R: Rules>(text: &str) -> Result<String, String> {
    let words = text.split([',', ' ']).flat_map(|word| word.split_inclusive(|_| R::CELLS <= 9));
    let name = |(index, word): (usize, &str)| match word.parse::<usize>() {
        Ok(number) if (1..=R::CELLS).contains(&number) => Ok(format!("{} ", R::move_name(number - 1))),
        _ => Err(format!("move {}, {word:?}, is no cell from 1 to {}", index + 1, R::CELLS)),
    };
    words.enumerate().map(name).collect()
}
