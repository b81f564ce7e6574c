//! The value of every move: `cargo run --release --example solve -- connect-four 4453`.

mod start;
mod view;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::{Parser, ValueEnum};
use indicatif::{HumanCount, ProgressBar};
use winline::games::{ConnectFour, Qubic, TicTacToe, TicTacToe4x4};
use winline::{Position, Rules, Solver};

#[derive(Rules)]
#[winline(rows = 4, cols = 5, in_a_row = 4, gravity)]
struct ConnectFour5x4;

#[derive(Rules)]
#[winline(rows = 5, cols = 6, in_a_row = 4, gravity)]
struct ConnectFour6x5;

#[derive(Rules)]
#[winline(size = 5, in_a_row = 4)]
struct FourOnFive;

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    /// 7 columns and 6 rows, with gravity
    ConnectFour,
    /// 6 columns and 5 rows, with gravity
    #[value(name = "connect-four-6x5")]
    ConnectFour6x5,
    /// 5 columns and 4 rows, with gravity
    #[value(name = "connect-four-5x4")]
    ConnectFour5x4,
    /// Three in a row on 3×3
    TicTacToe,
    /// Four in a row on 4×4
    #[value(name = "tic-tac-toe-4x4")]
    TicTacToe4x4,
    /// Four in a row on 5×5
    FourOnFive,
    /// Four in a row on 4×4×4, drawn layer by layer; only late positions are in reach
    Qubic,
}

/// Shows how each move ends under perfect play. Exits 1 if time ran out, and 2 on bad input.
#[derive(Parser)]
#[command(name = "solve")]
struct Options {
    game: Game,
    /// The moves so far, or a position such as XO./.X./... Moves count from 1: columns under gravity, and
    /// else cells, row by row. Part them by commas or spaces, unless none can have two digits
    start: Vec<String>,
    /// Stop after this long, and say which moves are not finished
    #[arg(long, value_parser = seconds)]
    seconds: Option<Duration>,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or_else(|| "give a number of seconds, such as 10 or 0.5".to_owned())
}

/// Whether every move was finished.
fn solve<R: Rules>(options: &Options) -> io::Result<bool> {
    let position: Position<R> = start::parse(&options.start).map_err(io::Error::other)?;
    // It is hidden unless standard error is a terminal.
    let (progress, began, limit) = (ProgressBar::new_spinner(), Instant::now(), options.seconds);
    let mut solver = Solver::<R>::new();
    let mut values: Vec<view::Value> = Vec::new();
    for (cell, child) in position.children() {
        let (progress, which) =
            (progress.clone(), format!("move {} of {}", values.len() + 1, position.moves().len()));
        solver.stop_when(move |nodes| {
            progress.set_message(format!("{which}, {} positions", HumanCount(nodes)));
            limit.is_some_and(|limit| began.elapsed() >= limit)
        });
        values.push(view::Value { cell, after: solver.solve(&child).ok() });
    }
    progress.finish_and_clear();
    view::show(&mut io::stdout().lock(), &position, &values)?;
    let _ = writeln!(io::stderr(), "{} positions in {:.2?}", HumanCount(solver.nodes()), began.elapsed());
    Ok(values.iter().all(|value| value.after.is_some()))
}

fn main() -> ExitCode {
    let options = Options::parse();
    let result = match options.game {
        Game::ConnectFour => solve::<ConnectFour>(&options),
        Game::ConnectFour6x5 => solve::<ConnectFour6x5>(&options),
        Game::ConnectFour5x4 => solve::<ConnectFour5x4>(&options),
        Game::TicTacToe => solve::<TicTacToe>(&options),
        Game::TicTacToe4x4 => solve::<TicTacToe4x4>(&options),
        Game::FourOnFive => solve::<FourOnFive>(&options),
        Game::Qubic => solve::<Qubic>(&options),
    };
    match result {
        Ok(is_finished) => ExitCode::from(u8::from(!is_finished)),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}
