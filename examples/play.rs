//! Play against winline's opponent: `cargo run --release --example play -- gomoku --level hard`.

mod shared;

use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use winline::{Level, MoveError, Opponent, Outcome, Position, Rules, Side};

use shared::drawing::{draw, names};
use shared::games::{Game, Program};

#[derive(Clone, Copy, ValueEnum)]
enum Strength {
    Easy,
    Medium,
    Hard,
}

/// Play against the computer. Type a move as the board names it, or hint, undo or quit.
#[derive(Parser)]
#[command(name = "play")]
struct Options {
    game: Game,
    /// How well the computer plays
    #[arg(long, value_enum, default_value_t = Strength::Medium, ignore_case = true)]
    level: Strength,
    /// Let the computer start
    #[arg(long)]
    second: bool,
    /// Make the computer's moves repeat
    #[arg(long)]
    seed: Option<u64>,
}

/// The library's parser reads whole games, so the game is kept as its moves.
fn replay<R: Rules>(cells: &[usize]) -> Position<R> {
    Position::from_moves(&names::<R>(cells.iter().copied()).join(" ")).expect("each move was legal")
}

/// The cell of the one move in `text`.
fn read_move<R: Rules>(played: &[usize], text: &str) -> Result<usize, String> {
    let (before, so_far) = (replay::<R>(played), names::<R>(played.iter().copied()).join(" "));
    let help = || {
        format!(
            "type one move, such as {}, or hint, undo or quit",
            names::<R>(before.moves().nth(before.moves().len() / 2)).concat()
        )
    };
    let after = Position::<R>::from_moves(&format!("{so_far} {text}"));
    let after =
        after.map_err(
            |error| if error.cause == MoveError::OutOfRange { help() } else { error.cause.to_string() },
        )?;
    before.children().find(|(_, child)| *child == after).map(|(cell, _)| cell).ok_or_else(help)
}

impl Program for Options {
    fn run<R: Rules>(&self) -> io::Result<ExitCode> {
        // The stream drops the colours when it is piped or NO_COLOR is set.
        let (mut lines, mut out) = (io::stdin().lock().split(b'\n'), anstream::stdout());
        let level = match self.level {
            Strength::Easy => Level::Easy,
            Strength::Medium => Level::Medium,
            Strength::Hard => Level::Hard,
        };
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        let [mut opponent, mut adviser] = [level, Level::Hard].map(|level| Opponent::<R>::new(level, seed));
        let (human, mut played, mut is_drawn) =
            (if self.second { Side::O } else { Side::X }, Vec::new(), false);
        loop {
            let position = replay::<R>(&played);
            if position.side_to_move() != human
                && let Some(cell) = opponent.choose(&position)
            {
                writeln!(out, "I play {}.", R::move_name(cell))?;
                played.push(cell);
                continue;
            }
            if !std::mem::replace(&mut is_drawn, true) {
                draw(&mut out, &position, played.last().copied(), |_| None)?;
            }
            match position.outcome() {
                Outcome::InProgress => write!(out, "You are {human}. Your move, or hint, undo or quit: ")?,
                Outcome::Win(side) if side == human => write!(out, "You win! Type undo or quit: ")?,
                Outcome::Win(_) => write!(out, "I win. Type undo or quit: ")?,
                Outcome::Draw => write!(out, "A draw. Type undo or quit: ")?,
            }
            out.flush()?;
            let line = lines.next().transpose()?.unwrap_or_else(|| b"quit".to_vec());
            let result = match String::from_utf8_lossy(&line).trim().to_lowercase().as_str() {
                "q" | "quit" => return writeln!(out, "\nGoodbye.").map(|()| ExitCode::SUCCESS),
                "u" | "undo" => {
                    let own_last = (0..played.len()).rfind(|ply| ply % 2 == usize::from(self.second));
                    own_last.map(|ply| played.truncate(ply)).ok_or("there is nothing to undo".to_owned())
                }
                _ if position.outcome().is_over() => Err(MoveError::GameOver.to_string()),
                "hint" => {
                    writeln!(out, "Try {}.", names::<R>(adviser.choose(&position)).concat())?;
                    continue;
                }
                text => read_move::<R>(&played, text).map(|cell| played.push(cell)),
            };
            match result {
                Ok(()) => is_drawn = false,
                Err(reason) => writeln!(out, "Try again: {reason}.")?,
            }
        }
    }
}

fn main() -> ExitCode {
    let options = Options::parse();
    options.game.run(&options)
}
