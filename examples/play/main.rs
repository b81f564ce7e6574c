//! Play against winline's opponent: `cargo run --release --example play -- gomoku --level hard`.

mod saved;
#[path = "../shared/mod.rs"]
mod shared;

use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Parser;
use winline::{GridGame, Level, MoveError, Opponent, Outcome, Side};

use shared::drawing::{draw, names};
use shared::rules::{RuleFlags, list_presets};

const COMMANDS: &str = "hint, undo, redo, save FILE or quit";
const HINT_TIME: Duration = Duration::from_secs(1);

/// Play against the computer. Type a move as the board names it, or hint, undo, redo, save FILE or quit.
#[derive(Parser)]
#[command(name = "play", after_help = list_presets())]
struct Options {
    /// One of the games below
    game: Option<String>,
    /// How well the computer plays: easy, casual, medium or hard
    #[arg(long, default_value_t = Level::Medium)]
    level: Level,
    /// Let the computer start
    #[arg(long)]
    second: bool,
    /// Make the computer's moves repeat
    #[arg(long)]
    seed: Option<u64>,
    /// Go on with a saved game, as the side that is to move
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "RuleFlags"])]
    load: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
}

/// Takes back the human's last move, and any reply to it.
fn undo(game: &mut GridGame, human: Side) -> Result<(), String> {
    let own_last = game.history().iter().rposition(|&cell| game.get(cell) == Some(human));
    for _ in own_last.ok_or("there is nothing to undo")?..game.history().len() {
        game.undo();
    }
    Ok(())
}

/// People put quotes round a file's name, as they would in a shell.
fn without_quotes(text: &str) -> &str {
    ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(text)
}

/// Plays the human's next move again, and any replies to it.
fn redo(game: &mut GridGame, human: Side) -> Result<(), String> {
    game.redo().ok_or("there is nothing to redo")?;
    while game.side_to_move() != human && game.redo().is_some() {}
    Ok(())
}

fn play_typed(game: &mut GridGame, text: &str) -> Result<(), String> {
    match game.parse_move(text).map_err(|error| error.cause).and_then(|cell| game.play(cell)) {
        Ok(_) => Ok(()),
        Err(MoveError::OutOfRange) => {
            let example = names(game.grid(), game.moves().nth(game.moves().len() / 2)).concat();
            Err(format!("type one move, such as {example}, or {COMMANDS}"))
        }
        Err(error) => Err(error.to_string()),
    }
}

fn run(options: Options) -> io::Result<ExitCode> {
    let mut game = match &options.load {
        Some(path) => saved::load(path)?,
        None => GridGame::new(options.rules.grid(options.game.as_deref())?),
    };
    let human = match game.outcome() {
        _ if options.second => Side::O,
        Outcome::InProgress => game.side_to_move(),
        _ => Side::X,
    };
    // The stream drops the colours when it is piped or NO_COLOR is set.
    let (mut lines, mut out) = (io::stdin().lock().split(b'\n'), anstream::stdout());
    let seed = options.seed.unwrap_or_else(|| fastrand::u64(..));
    // Hints have an opponent of their own, so that asking for one does not change the computer's moves.
    let [mut opponent, mut adviser] = [(); 2].map(|()| Opponent::new(options.level, seed));
    let mut is_drawn = false;
    loop {
        // Under Renju, the computer moves again if the human has only fouls.
        while game.side_to_move() != human
            && let Some(cell) = opponent.choose(&game)
        {
            writeln!(out, "I play {}.", game.grid().move_name(cell))?;
            game.play(cell).map_err(io::Error::other)?;
        }
        if !std::mem::replace(&mut is_drawn, true) {
            draw(&mut out, &game, |_| None)?;
        }
        match game.outcome() {
            Outcome::InProgress => write!(out, "You are {human}. Your move, or {COMMANDS}: ")?,
            Outcome::Win(side) if side == human => write!(out, "You win! Type undo, save FILE or quit: ")?,
            Outcome::Win(_) => write!(out, "I win. Type undo, save FILE or quit: ")?,
            Outcome::Draw => write!(out, "A draw. Type undo, save FILE or quit: ")?,
        }
        out.flush()?;
        let line = lines.next().transpose()?.unwrap_or_else(|| b"quit".to_vec());
        let line = String::from_utf8_lossy(&line).replace('\u{feff}', "");
        let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
        let result = match (word.to_lowercase().as_str(), without_quotes(rest.trim())) {
            ("q" | "quit", "") => return writeln!(out, "\nGoodbye.").map(|()| ExitCode::SUCCESS),
            ("u" | "undo", "") => undo(&mut game, human),
            ("r" | "redo", "") => redo(&mut game, human),
            ("save", "") => Err("name a file, as in save game.json".to_owned()),
            ("save", name) => match saved::save(&game, Path::new(name)) {
                Ok(()) => {
                    writeln!(out, "Saved. Go on with --load {}", rest.trim())?;
                    continue;
                }
                Err(error) => Err(format!("cannot save {name}: {error}")),
            },
            _ if game.outcome().is_over() => Err(MoveError::GameOver.to_string()),
            ("hint", "") => {
                let start = Instant::now();
                let advice = adviser.advise(&game, |_| start.elapsed() >= HINT_TIME);
                advice.map_or(Ok(()), |advice| writeln!(out, "Hint: {advice}"))?;
                continue;
            }
            _ => play_typed(&mut game, &line),
        };
        match result {
            Ok(()) => is_drawn = false,
            Err(reason) => writeln!(out, "Try again: {reason}.")?,
        }
    }
}

fn main() -> ExitCode {
    shared::exit_code(run(Options::parse()))
}
