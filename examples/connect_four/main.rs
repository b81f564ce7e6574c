//! Play Connect Four against the `minimax` crate's search.

mod view;

use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use clap::Parser;
use winline::games::ConnectFour;
use winline::minimax::{IterativeOptions, IterativeSearch, Strategy};
use winline::{MoveError, OpenLinesEvaluator, Outcome, Position, Rules, Side};

const COLS: usize = ConnectFour::DIMS[1];

/// Play Connect Four. Type a column from 1 to 7, u to undo, or q to quit.
#[derive(Parser)]
#[command(name = "connect_four")]
struct Options {
    /// How many moves the computer looks ahead
    #[arg(long, short, default_value_t = 8, value_parser = clap::value_parser!(u8).range(1..=14))]
    strength: u8,
    /// Let the computer start
    #[arg(long)]
    second: bool,
}

struct Game {
    position: Position<ConnectFour>,
    /// The position before each of the human's moves.
    history: Vec<Position<ConnectFour>>,
    search: IterativeSearch<OpenLinesEvaluator<ConnectFour>>,
}

impl Game {
    fn computer_moves(&mut self, out: &mut impl Write) -> io::Result<()> {
        if self.position.outcome().is_over() {
            return Ok(());
        }
        let cell = self.search.choose_move(&self.position).expect("a game in progress has a move");
        self.position.play(cell).expect("the search plays legal moves");
        writeln!(out, "I play column {}.", ConnectFour::row_col(cell).1 + 1)
    }

    fn human_moves(&mut self, text: &str) -> Result<(), String> {
        let help = || format!("type a column from 1 to {COLS}, u to undo or q to quit");
        let col = text.parse::<usize>().ok().and_then(|number| number.checked_sub(1)).ok_or_else(help)?;
        let before = self.position;
        self.position.play_column(col).map_err(|error| match error {
            MoveError::OutOfRange => help(),
            other => other.to_string(),
        })?;
        self.history.push(before);
        Ok(())
    }
}

fn play(options: &Options) -> io::Result<()> {
    // The stream drops the colours when it is piped or NO_COLOR is set.
    let (mut lines, mut out) = (io::stdin().lock().split(b'\n'), anstream::stdout());
    let mut search = IterativeSearch::new(
        OpenLinesEvaluator::new(),
        IterativeOptions::new().with_table_byte_size(1 << 24),
    );
    search.set_max_depth(options.strength);
    let mut game = Game { position: Position::new(), history: Vec::new(), search };
    let human = if options.second { Side::O } else { Side::X };
    if options.second {
        game.computer_moves(&mut out)?;
    }
    view::show(&mut out, &game.position)?;
    loop {
        match game.position.outcome() {
            Outcome::InProgress => write!(out, "You are {human}. Column (1-{COLS}), u or q: ")?,
            Outcome::Win(side) if side == human => write!(out, "You win! u to undo, q to quit: ")?,
            Outcome::Win(_) => write!(out, "I win. u to undo, q to quit: ")?,
            Outcome::Draw => write!(out, "A draw. u to undo, q to quit: ")?,
        }
        out.flush()?;
        let line = lines.next().transpose()?.unwrap_or_else(|| b"q".to_vec());
        let result = match String::from_utf8_lossy(&line).trim().to_lowercase().as_str() {
            "q" | "quit" => return writeln!(out, "\nGoodbye."),
            "u" | "undo" => game
                .history
                .pop()
                .map(|before| game.position = before)
                .ok_or("there is nothing to undo".into()),
            column => game.human_moves(column),
        };
        if let Err(reason) = result {
            writeln!(out, "Try again: {reason}.")?;
            continue;
        }
        if game.position.side_to_move() != human {
            game.computer_moves(&mut out)?;
        }
        view::show(&mut out, &game.position)?;
    }
}

fn main() -> ExitCode {
    match play(&Options::parse()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
        _ => ExitCode::SUCCESS,
    }
}
