//! The position to solve, from moves or from its text.

use winline::{MoveError, Position, Rules};

pub fn cols<R: Rules>() -> usize {
    R::DIMS[R::DIMS.len() - 1]
}

/// A move as the user types it.
pub fn name<R: Rules>(cell: usize) -> usize {
    1 + if R::GRAVITY { cell % cols::<R>() } else { cell }
}

pub fn parse<R: Rules>(arguments: &[String]) -> Result<Position<R>, String> {
    let text = arguments.join(" ");
    if !text.trim().is_empty() && !text.contains(|symbol: char| symbol.is_ascii_digit()) {
        return text.parse().map_err(|error| format!("that is no position of this game: {error}"));
    }
    let (unit, highest) = if R::GRAVITY { ("column", cols::<R>()) } else { ("cell", R::CELLS) };
    let words = text.split([',', ' ']).filter(|word| !word.is_empty());
    let moves: Vec<&str> = if highest <= 9 {
        words.flat_map(|word| word.split_inclusive(|_| true)).collect()
    } else {
        words.collect()
    };
    let mut position = Position::new();
    for (index, word) in moves.into_iter().enumerate() {
        let played = match word.parse::<usize>().ok().and_then(|number| number.checked_sub(1)) {
            Some(col) if R::GRAVITY => position.play_column(col),
            Some(cell) => position.play(cell),
            None => Err(MoveError::OutOfRange),
        };
        played.map_err(|error| match error {
            MoveError::OutOfRange => {
                format!("move {}, {word:?}, is no {unit} from 1 to {highest}", index + 1)
            }
            other => format!("move {}, {unit} {word}: {other}", index + 1),
        })?;
    }
    Ok(position)
}
