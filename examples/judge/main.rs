//! Judges tic-tac-toe boards: 5,000 seeded games, or the rows of a file.

mod board;
mod demo;
mod input;
mod report;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use clap::Parser;

use report::Report;

/// Judges tic-tac-toe boards. Exits 1 if a result differs from the expected one, and 2 on bad input.
#[derive(Parser)]
#[command(name = "judge")]
struct Options {
    /// A CSV file, or - for standard input. A row is 9 or 16 cells, or one field with the whole
    /// board, and then an optional expected result. Without a file, judges 5,000 seeded games
    file: Option<PathBuf>,
    /// Print only the summary line
    #[arg(long, short)]
    quiet: bool,
    /// How the file writes a cross, besides x
    #[arg(long, value_name = "MARK", allow_hyphen_values = true, requires = "file")]
    x: Option<String>,
    /// How the file writes a nought, besides o
    #[arg(long, value_name = "MARK", allow_hyphen_values = true, requires = "file")]
    o: Option<String>,
    /// How the file writes a blank, besides b . _ - a space or nothing
    #[arg(long, value_name = "MARK", allow_hyphen_values = true, requires = "file")]
    empty: Option<String>,
}

/// An `io::Error` from writing, or else a message about the input.
type Failure = Box<dyn std::error::Error>;

/// Unlike `eprintln!`, this survives a closed pipe.
fn note(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

/// Returns how long it took.
fn judge_file(path: &Path, options: &Options, report: &mut Report) -> Result<String, Failure> {
    let (start, named) = (Instant::now(), [&options.x, &options.o, &options.empty]);
    let file: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin().lock())
    } else {
        Box::new(File::open(path).map_err(|error| format!("cannot open {}: {error}", path.display()))?)
    };
    input::read(file, named, |line, board| report.add(line, board))?;
    Ok(format!("read and judged in {:.1?}", start.elapsed()))
}

fn main() -> ExitCode {
    let options = Options::parse();
    let mut report = Report::new(if options.file.is_some() { "line" } else { "game" }, options.quiet);
    let result = match &options.file {
        Some(path) => judge_file(path, &options, &mut report),
        None => demo::run(&mut report),
    };
    let result = result.and_then(|times| Ok(report.summarise().map(|()| note(times))?));
    // The boards before a bad row still get their lines.
    let _ = report.out.flush();
    match result.map_err(|failure| failure.downcast::<io::Error>()) {
        Err(Err(message)) => note(format_args!("error: {message}")),
        Err(Ok(error)) if error.kind() != io::ErrorKind::BrokenPipe => {
            note(format_args!("error: cannot write the results: {error}"));
        }
        _ => return ExitCode::from(u8::from(report.mismatches > 0)),
    }
    ExitCode::from(2)
}
