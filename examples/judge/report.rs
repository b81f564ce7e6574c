//! Judges boards a batch at a time, and prints the results.

use std::io::{self, BufWriter, StdoutLock, Write};

use winline::games::{TicTacToe, TicTacToe4x4};
use winline::{Outcome, Rules};

use crate::board::{Board, CROSS, Expected, PLAYERS, result_name};
use crate::note;

/// No more boards than this are ever in memory.
const BATCH: usize = 4096;

pub struct Report {
    out: BufWriter<StdoutLock<'static>>,
    /// What a board's number counts: "line" or "game".
    unit: &'static str,
    quiet: bool,
    /// The number and expected result of each waiting board. All have one size.
    waiting: Vec<(u64, Option<Expected>)>,
    cells: Vec<char>,
    /// Crosses, noughts, draws and games in progress.
    counts: [u64; 4],
    mismatches: u64,
}

impl Report {
    pub fn new(unit: &'static str, quiet: bool) -> Self {
        let out = BufWriter::new(io::stdout().lock());
        Self { out, unit, quiet, waiting: Vec::new(), cells: Vec::new(), counts: [0; 4], mismatches: 0 }
    }

    pub fn add(&mut self, number: u64, board: &Board) -> io::Result<()> {
        if self.waiting.len() == BATCH || self.cells.len() != self.waiting.len() * board.cells.len() {
            self.judge_waiting()?;
        }
        self.waiting.push((number, board.expected));
        self.cells.extend(&board.cells);
        Ok(())
    }

    pub fn judge_waiting(&mut self) -> io::Result<()> {
        let (waiting, cells) = (std::mem::take(&mut self.waiting), std::mem::take(&mut self.cells));
        let mut outcomes = vec![Outcome::InProgress; waiting.len()];
        let size = if cells.len() == waiting.len() * TicTacToe::CELLS {
            TicTacToe::outcomes(&cells, &PLAYERS, &mut outcomes);
            TicTacToe::CELLS
        } else {
            TicTacToe4x4::outcomes(&cells, &PLAYERS, &mut outcomes);
            TicTacToe4x4::CELLS
        };
        for (((number, expected), outcome), board) in
            waiting.into_iter().zip(outcomes).zip(cells.chunks(size))
        {
            self.counts[match outcome {
                Outcome::Win(CROSS) => 0,
                Outcome::Win(_) => 1,
                Outcome::Draw => 2,
                Outcome::InProgress => 3,
            }] += 1;
            if let Some(expected) = expected.filter(|expected| !expected.allows(outcome)) {
                self.mismatch(number, expected, outcome);
            }
            if !self.quiet {
                writeln!(self.out, "{} {}", String::from_iter(board), result_name(outcome))?;
            }
        }
        self.out.flush()
    }

    pub fn mismatch(&mut self, number: u64, expected: Expected, found: Outcome<char>) {
        self.mismatches += 1;
        note(format_args!(
            "mismatch on {} {number}: expected {expected}, found {}",
            self.unit,
            result_name(found)
        ));
    }

    pub fn has_mismatches(&self) -> bool {
        self.mismatches > 0
    }

    pub fn summarise(&mut self) -> io::Result<()> {
        self.judge_waiting()?;
        let ([crosses, noughts, draws, open], games) = (self.counts, self.counts.iter().sum::<u64>());
        writeln!(
            self.out,
            "{games} games: {crosses} crosses, {noughts} noughts, {draws} draws, {open} in progress; {} mismatches",
            self.mismatches
        )?;
        self.out.flush()
    }
}
