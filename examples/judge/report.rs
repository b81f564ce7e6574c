//! Judges boards, and prints the results.

use std::io::{self, BufWriter, StdoutLock, Write};

use winline::{Outcome, outcome_3x3, outcome_4x4, with_empty};

use crate::board::{BLANK, Board, CROSS, Expected, result_name};
use crate::note;

pub struct Report {
    pub out: BufWriter<StdoutLock<'static>>,
    pub mismatches: u64,
    has_compared: bool,
    /// What a board's number counts: "line" or "game".
    unit: &'static str,
    quiet: bool,
    /// Crosses, noughts, draws and games in progress.
    counts: [u64; 4],
}

impl Report {
    pub fn new(unit: &'static str, quiet: bool) -> Self {
        Self {
            out: BufWriter::new(io::stdout().lock()),
            mismatches: 0,
            has_compared: false,
            unit,
            quiet,
            counts: [0; 4],
        }
    }

    pub fn add(&mut self, number: u64, Board { cells, expected }: &Board) -> io::Result<()> {
        let board = with_empty(cells, BLANK);
        let outcome = if cells.len() == 9 { outcome_3x3(&board) } else { outcome_4x4(&board) };
        self.counts[match outcome {
            Outcome::Win(CROSS) => 0,
            Outcome::Win(_) => 1,
            Outcome::Draw => 2,
            Outcome::InProgress => 3,
        }] += 1;
        if let Some(expected) = *expected {
            self.compare(number, expected, outcome);
        }
        let (board, result) = (String::from_iter(cells), result_name(outcome));
        if self.quiet { Ok(()) } else { writeln!(self.out, "{board} {result}") }
    }

    pub fn compare(&mut self, number: u64, expected: Expected, found: Outcome<char>) {
        self.has_compared = true;
        if !expected.allows(found) {
            self.mismatches += 1;
            let (unit, expected, found) = (self.unit, expected.name(), result_name(found));
            note(format_args!("mismatch on {unit} {number}: expected {expected}, found {found}"));
        }
    }

    pub fn summarise(&mut self) -> io::Result<()> {
        let ([crosses, noughts, draws, open], games) = (self.counts, self.counts.iter().sum::<u64>());
        let results = format!("{crosses} crosses, {noughts} noughts, {draws} draws, {open} in progress");
        if self.has_compared {
            writeln!(self.out, "{games} games: {results}; {} mismatches", self.mismatches)?;
        } else {
            writeln!(self.out, "{games} games: {results}; no results to compare")?;
        }
        self.out.flush()
    }
}
