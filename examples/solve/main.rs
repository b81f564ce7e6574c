//! The value of every move: `cargo run --release --example solve -- connect-four 4453`.

#[path = "../shared/mod.rs"]
mod shared;
mod start;
mod value;
mod view;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Parser;
use indicatif::{HumanCount, ProgressBar};
use winline::{GridGame, Solver};

use shared::drawing::names;
use shared::rules::{RuleFlags, list_presets, preset};
use value::Value;

/// Shows how each move ends under perfect play. Exits 1 if time ran out, and 2 on bad input.
#[derive(Parser)]
#[command(name = "solve", after_help = list_presets())]
struct Options {
    /// One of the games below, unless flags give the size. Then the moves so far, or a position such as XO./.X./..., in which # is a wall. A set-up ends with "/O to move", and moves may follow a colon. Moves are columns under gravity, and else squares such
    /// as h8, or cells counted from 1, row by row. Part them by commas or spaces, unless none can have two digits
    #[arg(value_name = "GAME AND MOVES")]
    words: Vec<String>,
    /// Stop after this long, and say what has been proved. Without it, a board with over 48 vacant cells gets 10 seconds
    #[arg(long, value_parser = seconds)]
    seconds: Option<Duration>,
    /// List only the moves that win within so many moves of both sides
    #[arg(long)]
    plies: Option<usize>,
    /// How many threads search; 0 is one for each core
    #[arg(long, default_value_t = 0)]
    threads: usize,
    #[command(flatten)]
    rules: RuleFlags,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or_else(|| "give a number of seconds, such as 10 or 0.5".to_owned())
}

/// A solver whose calls each get a share of the time that is left.
struct Timed {
    solver: Solver,
    deadline: Option<Instant>,
    /// It is hidden unless standard error is a terminal.
    progress: ProgressBar,
}

impl Timed {
    /// The solver, for a call that gets one of so many `shares`.
    fn share(&mut self, shares: usize, task: String) -> &mut Solver {
        let (now, progress) = (Instant::now(), self.progress.clone());
        let end = self.deadline.map(|deadline| now + deadline.saturating_duration_since(now) / shares as u32);
        self.solver.stop_when(move |nodes| {
            progress.set_message(format!("{task}, {} positions", HumanCount(nodes)));
            end.is_some_and(|end| Instant::now() >= end)
        });
        &mut self.solver
    }

    /// Against a clock, it first proves who wins after each move, and only then how soon.
    fn values(&mut self, game: &GridGame, forcing: Option<usize>) -> Vec<(usize, Value)> {
        let (mover, moves) = (game.side_to_move(), Vec::from_iter(game.moves()));
        let after = |cell| {
            let mut child = game.clone();
            child.play(cell).expect("the move is legal");
            (child, format!("move {}", game.grid().move_name(cell)))
        };
        let mut values = vec![Value::default(); moves.len()];
        if self.deadline.is_some() {
            let winning = forcing
                .or_else(|| self.share(2, "a winning move".to_owned()).winning_move(game).ok().flatten());
            // The second round gives the hard moves what the easy ones left.
            for shares_each in [4, 1] {
                let open = Vec::from_iter((0..values.len()).filter(|&index| values[index].ending.is_none()));
                for (done, &index) in open.iter().enumerate() {
                    let (child, task) = after(moves[index]);
                    let solver = self.share(shares_each * (open.len() - done) + 1, task);
                    let outcome = if winning == Some(moves[index]) {
                        Ok(winline::Outcome::Win(mover))
                    } else {
                        solver.outcome(&child)
                    };
                    values[index] = outcome.map_or(values[index], |outcome| Value::new(outcome, None, mover));
                }
            }
        }
        for (index, (child, task)) in moves.iter().copied().map(after).enumerate() {
            let left = values[index..].iter().filter(|value| !value.is_finished()).count();
            if !values[index].is_finished()
                && let Ok(solution) = self.share(left, task).solve(&child)
            {
                values[index] = Value::new(solution.outcome, Some(solution.plies), mover);
            }
        }
        moves.into_iter().zip(values).collect()
    }
}

impl Options {
    fn run(&self) -> io::Result<ExitCode> {
        let name = self.words.first().filter(|word| preset(word).is_some() || !self.rules.has_size());
        let grid = self.rules.grid(name.map(String::as_str))?;
        let game =
            start::parse(grid, &self.words[usize::from(name.is_some())..]).map_err(io::Error::other)?;
        let (began, mut out) = (Instant::now(), anstream::stdout());
        let limit = self.seconds.or((game.vacant_cells().len() > 48).then_some(Duration::from_secs(10)));
        let deadline = limit.and_then(|limit| began.checked_add(limit));
        let mut timed = Timed { solver: Solver::new(), deadline, progress: ProgressBar::new_spinner() };
        timed.solver.set_threads(self.threads);

        if let Some(plies) = self.plies {
            let wins = timed.share(1, "short wins".to_owned()).wins_within(&game, plies);
            timed.progress.finish_and_clear();
            view::show_wins(&mut out, &game, plies, wins.as_deref().ok())?;
            return Ok(ExitCode::from(u8::from(wins.is_err())));
        }
        let forcing = timed.share(4, "forcing moves".to_owned()).forcing_win(&game).ok().flatten();
        let values = timed.values(&game, forcing.as_ref().map(|cells| cells[0]));
        timed.progress.finish_and_clear();
        view::show(&mut out, &game, &values)?;
        if let Some(cells) = forcing.filter(|cells| cells.len() > 1) {
            writeln!(out, "A forcing win: {}.", names(game.grid(), cells).join(" "))?;
        }
        let _ = writeln!(
            io::stderr(),
            "{} positions in {:.2?}",
            HumanCount(timed.solver.nodes()),
            began.elapsed()
        );
        Ok(ExitCode::from(u8::from(!values.iter().all(|(_, value)| value.is_finished()))))
    }
}

fn main() -> ExitCode {
    // A position may start with a blank that is written `-`. As `.`, it cannot be taken for a flag.
    let is_position = |text: &str| {
        let rows = text.split(':').next().unwrap_or("").to_lowercase().replace("to move", "");
        rows.len() > 2 && rows.chars().all(|symbol| "xo#-_./".contains(symbol) || symbol.is_whitespace())
    };
    let unflagged = |argument: std::ffi::OsString| match argument.to_str() {
        Some(text) if is_position(text) => text.replace('-', ".").into(),
        _ => argument,
    };
    let options = Options::parse_from(std::env::args_os().map(unflagged));
    shared::exit_code(options.run())
}
