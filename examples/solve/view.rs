//! Draws the board, with the value of each move on the cell that it fills.

use std::io::{self, Write};

use winline::{Outcome, Position, Rules, Side, Solution, WinCheck};

use crate::start::{cols, name};

pub struct Value {
    pub cell: usize,
    /// Of the position after the move; `None` if time ran out.
    pub after: Option<Solution>,
}

/// Greater is better for `mover`.
fn rank(after: Solution, mover: Side) -> isize {
    match after.outcome {
        Outcome::Win(side) if side == mover => isize::MAX - after.plies as isize,
        Outcome::Win(_) => isize::MIN + after.plies as isize,
        _ => 0,
    }
}

fn describe(after: Solution, mover: Side) -> String {
    match after.outcome {
        Outcome::Win(side) => {
            format!("{} in {}", if side == mover { "win" } else { "loss" }, after.plies + 1)
        }
        _ => "draw".to_owned(),
    }
}

pub fn show<R: Rules>(out: &mut impl Write, position: &Position<R>, values: &[Value]) -> io::Result<()> {
    let mover = position.side_to_move();
    let best = values.iter().filter_map(|value| value.after).max_by_key(|&after| rank(after, mover));
    for row in (0..R::CELLS).step_by(cols::<R>()) {
        let label = |cell| match (position.get(cell), values.iter().find(|value| value.cell == cell)) {
            (Some(side), _) => side.to_string(),
            (_, Some(&Value { after: Some(after), .. })) if Some(after) == best => {
                format!("[{}]", describe(after, mover))
            }
            (_, Some(value)) => value.after.map_or("?".to_owned(), |after| describe(after, mover)),
            _ => ".".to_owned(),
        };
        let starts_layer = R::DIMS.len() > 2 && row > 0 && row % (R::DIMS[1] * cols::<R>()) == 0;
        let cells: String = (row..row + cols::<R>()).map(|cell| format!("{:^12}", label(cell))).collect();
        writeln!(out, "{}{}", if starts_layer { "\n" } else { "" }, cells.trim_end())?;
    }
    if R::GRAVITY {
        writeln!(
            out,
            "{}",
            (1..=cols::<R>()).map(|col| format!("{col:^12}")).collect::<String>().trim_end()
        )?;
    }
    let moves_with = |after| {
        let mut names: Vec<usize> =
            values.iter().filter(|value| value.after == after).map(|value| name::<R>(value.cell)).collect();
        names.sort_unstable();
        names.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
    };
    let unfinished = moves_with(None);
    match (position.outcome(), best) {
        (Outcome::Win(side), _) => writeln!(out, "\n{side} has won.")?,
        (Outcome::Draw, _) => writeln!(out, "\nThe game is drawn.")?,
        (_, Some(after)) => {
            let so_far = if unfinished.is_empty() { "" } else { " so far" };
            writeln!(
                out,
                "\n{mover} to move. Best{so_far}: {} ({}).",
                moves_with(best),
                describe(after, mover)
            )?;
            writeln!(out, "The counts are moves by both sides, this one included.")?;
        }
        (_, None) => writeln!(out, "\n{mover} to move.")?,
    }
    if !unfinished.is_empty() {
        writeln!(out, "Out of time. Not finished: {unfinished}.")?;
    }
    Ok(())
}
