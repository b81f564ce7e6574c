//! Generates and solves puzzles of the deduction game Turing Machine, with `CellSet` as its set of codes.

mod cards;
mod generate;
mod search;
mod solve;

use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, value_parser};

use cards::CARDS;
use solve::Puzzle;

/// Puzzles of Turing Machine: a law from each of up to six cards, which together allow one code abc.
#[derive(Parser)]
#[command(name = "turing_machine")]
enum Command {
    /// Write every puzzle to FILE, sorted, 6 bytes each
    Generate {
        file: PathBuf,
        /// How many threads search [default: one for each core]
        #[arg(long, value_name = "N")]
        threads: Option<NonZero<usize>>,
        /// Leave out puzzles with more cards than this
        #[arg(long, value_name = "N", default_value_t = 6, value_parser = value_parser!(u8).range(1..=6))]
        max_cards: u8,
    },
    /// List the codes that these cards allow, with their laws
    Solve {
        #[arg(value_name = "CARD", required = true, num_args = 1..=6, value_parser = card)]
        cards: Vec<u8>,
    },
    /// Deal a puzzle
    Random {
        /// How many cards it has
        #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u8).range(2..=6))]
        cards: u8,
        /// The same seed deals the same puzzle
        #[arg(long)]
        seed: Option<u64>,
    },
}

fn card(text: &str) -> Result<u8, String> {
    let number = text.parse().ok().filter(|number| (1..=CARDS).contains(number));
    number.ok_or(format!("there is no such card; they run from 1 to {CARDS}"))
}

fn describe(puzzle: &Puzzle) -> String {
    let laws: Vec<String> =
        puzzle.laws.iter().map(|law| format!("card {}: {}", law.card, law.text)).collect();
    format!("{}  {}\n", puzzle.code, laws.join("; "))
}

fn run(command: Command) -> Result<String, String> {
    match command {
        Command::Generate { file, threads, max_cards } => {
            let threads =
                threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZero::get);
            match generate::generate(&file, max_cards.into(), threads) {
                Ok(count) => Ok(format!("wrote {count} puzzles to {}\n", file.display())),
                Err(error) => Err(format!("cannot write {}: {error}", file.display())),
            }
        }
        Command::Solve { cards } => Ok(match &solve::solve(&cards)?[..] {
            [] => "these cards make no puzzle: no choice of laws leaves one code and needs every card\n"
                .to_owned(),
            puzzles => puzzles.iter().map(describe).collect(),
        }),
        Command::Random { cards, seed } => {
            let puzzle = solve::deal(
                cards.into(),
                &mut seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed),
            );
            let cards: Vec<String> = puzzle.laws.iter().map(|law| law.card.to_string()).collect();
            Ok(format!("cards: {}\nanswer: {}", cards.join(" "), describe(&puzzle)))
        }
    }
}

fn main() -> ExitCode {
    let print = |text: String| match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.to_string()),
        _ => Ok(()),
    };
    if let Err(message) = run(Command::parse()).and_then(print) {
        eprintln!("error: {message}");
        return ExitCode::from(2);
    }
    ExitCode::SUCCESS
}
