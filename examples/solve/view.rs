//! Draws the board, with the value of each move on the cell that it fills.

use std::io::{self, Write};

use winline::{GridGame, Outcome};

use crate::shared::drawing::{draw, names};
use crate::value::{Ending, Value};

pub fn show(out: &mut impl Write, game: &GridGame, values: &[(usize, Value)]) -> io::Result<()> {
    let (mover, is_large) = (game.side_to_move(), game.grid().dims().last() > Some(&7));
    let has_unknown = values.iter().any(|(_, value)| value.ending.is_none());
    // A loss is no advice while some move may be better.
    let best = values.iter().map(|&(_, value)| value).max_by_key(|value| value.rank());
    let best = best.filter(|best| !has_unknown || best.ending > Some(Ending::Loss));
    draw(out, game, |cell| {
        let &(_, value) = values.iter().find(|(valued, _)| *valued == cell)?;
        let text = if is_large { value.initial() } else { value.to_string() };
        Some(if Some(value) == best { format!("[{text}]") } else { text })
    })?;
    let moves_where = |test: &dyn Fn(Value) -> bool| {
        let mut names =
            names(game.grid(), values.iter().filter(|&&(_, value)| test(value)).map(|&(cell, _)| cell));
        names.sort_by_key(|name| (name.chars().find(char::is_ascii_alphabetic), name.len(), name.clone()));
        if names.len() > 20 { format!("{} moves", names.len()) } else { names.join(", ") }
    };
    let unfinished = moves_where(&|value| !value.is_finished());
    match (game.outcome(), best) {
        (Outcome::Win(side), _) => writeln!(out, "{side} has won.")?,
        (Outcome::Draw, _) => writeln!(out, "The game is drawn.")?,
        (_, Some(best)) => {
            let so_far = if unfinished.is_empty() { "" } else { " so far" };
            writeln!(
                out,
                "{mover} to move. Best{so_far}: {} ({best}).",
                moves_where(&|value| value == best)
            )?;
            if best.plies.is_some() {
                writeln!(out, "The counts are moves by both sides, this one included.")?;
            }
        }
        (_, None) => writeln!(out, "{mover} to move.")?,
    }
    if is_large && !values.is_empty() {
        writeln!(out, "W is a win, D a draw, L a loss, and ? is not known.")?;
    }
    if !unfinished.is_empty() {
        writeln!(out, "Out of time. Not finished: {unfinished}.")?;
    }
    Ok(())
}

/// `wins` are the moves that win within so many `plies`, each with its own, or `None` if time ran out.
pub fn show_wins(
    out: &mut impl Write,
    game: &GridGame,
    plies: usize,
    wins: Option<&[(usize, usize)]>,
) -> io::Result<()> {
    draw(out, game, |cell| wins?.iter().find(|win| win.0 == cell).map(|win| format!("[{}]", win.1)))?;
    let name = |&(cell, plies): &(usize, usize)| format!("{} (win in {plies})", game.grid().move_name(cell));
    match wins {
        None => writeln!(out, "Out of time."),
        Some([]) => writeln!(out, "{} has no win within {plies} plies.", game.side_to_move()),
        Some(wins) => writeln!(
            out,
            "{} wins by {}.",
            game.side_to_move(),
            Vec::from_iter(wins.iter().map(name)).join(", ")
        ),
    }
}
