//! One Connect Four search, made faster step by step. It fails if two steps disagree.

mod array;
mod steps;
mod table;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Parser;

use steps::STEPS;

/// Each start, as the columns played from 1 to 7.
const STARTS: [(&str, &str); 5] = [
    ("the empty board", ""),
    ("an opening", "43572174"),
    ("a middle game", "7252631466322554"),
    ("an open pair", "4455"),
    ("a crowded board", "1465236444764521623436"),
];

/// Times a negamax search of Connect Four in six versions.
#[derive(Parser)]
#[command(name = "speedup")]
struct Options {
    /// How many moves to look ahead
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u8).range(1..=12))]
    depth: u8,
    /// How often to run each search; the fastest run counts
    #[arg(long, default_value_t = 25, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
}

fn print_table(out: &mut impl Write, title: &str, rows: &[(u64, Duration)]) -> io::Result<()> {
    writeln!(out, "{title}\n  {:<32}{:>9}{:>11}{:>9}{:>9}", "step", "nodes", "time", "gain", "in all")?;
    for (index, ((name, _), (nodes, time))) in STEPS.iter().zip(rows).enumerate() {
        let [gain, total] =
            [index.saturating_sub(1), 0].map(|earlier| rows[earlier].1.div_duration_f64(*time));
        writeln!(out, "  {name:<32}{nodes:>9}{time:>11.1?}{gain:>8.2}×{total:>8.2}×")?;
    }
    writeln!(out)
}

fn compare(options: &Options) -> io::Result<()> {
    let (mut out, mut totals) = (io::stdout(), [(0, Duration::ZERO); STEPS.len()]);
    for (title, moves) in STARTS {
        let columns: Vec<usize> = moves.bytes().map(|digit| usize::from(digit - b'1')).collect();
        let (mut rows, mut scores) = ([(0, Duration::MAX); STEPS.len()], [0; STEPS.len()]);
        for _ in 0..options.runs {
            for (index, (_, step)) in STEPS.iter().enumerate() {
                let mut search = steps::Search::new();
                let start = Instant::now();
                scores[index] = step(&mut search, &columns, options.depth);
                rows[index] = (search.nodes, rows[index].1.min(start.elapsed()));
            }
            if scores.iter().any(|&score| score != scores[0]) {
                return Err(io::Error::other(format!("the steps disagree on {title}: {scores:?}")));
            }
        }
        print_table(&mut out, &format!("From {title}: score {}", scores[0]), &rows)?;
        totals.iter_mut().zip(rows).for_each(|(total, row)| *total = (total.0 + row.0, total.1 + row.1));
    }
    print_table(&mut out, "All starts together", &totals)
}

fn main() -> ExitCode {
    match compare(&Options::parse()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
