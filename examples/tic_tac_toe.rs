//! Play tic-tac-toe against a perfect opponent: `cargo run --release --example tic_tac_toe [3|4]`.

use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use winline::{Level, Opponent, WinCheck};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Player {
    X,
    O,
}

type Cell = Option<Player>;

// The derive writes `outcome`, `turn_of` and the other queries. It takes the size from the arrays.
#[derive(WinCheck)]
#[winline(players = [Player::X, Player::O])]
struct Game<const N: usize>([[Cell; N]; N]);

impl<const N: usize> Game<N> {
    fn cells(&mut self) -> &mut [Cell] {
        self.0.as_flattened_mut()
    }
}

fn show(out: &mut impl Write, cells: &[Cell]) -> io::Result<()> {
    for (index, cell) in cells.iter().enumerate() {
        let start = if index % cells.len().isqrt() == 0 { "\n" } else { "" };
        write!(out, "{start}{:>3}", cell.map_or((index + 1).to_string(), |player| format!("{player:?}")))?;
    }
    writeln!(out, "\n")
}

fn play<const N: usize>() -> io::Result<()> {
    let (mut game, mut computer) = (Game([[None; N]; N]), Opponent::new(Level::Hard, fastrand::u64(..)));
    let (mut lines, mut out) = (io::stdin().lock().split(b'\n'), io::stdout());
    show(&mut out, game.cells())?;
    while !game.outcome().is_over() {
        write!(out, "You are X. Your move (1-{}): ", N * N)?;
        out.flush()?;
        let Some(line) = lines.next() else {
            return writeln!(out, "\nGoodbye.");
        };
        match String::from_utf8_lossy(&line?).trim().parse::<usize>() {
            Ok(number) if (1..=N * N).contains(&number) => {
                if game.cells()[number - 1].is_some() {
                    writeln!(out, "Cell {number} is taken.")?;
                    continue;
                }
                game.cells()[number - 1] = Some(Player::X);
            }
            _ => {
                writeln!(out, "Type a number from 1 to {}.", N * N)?;
                continue;
            }
        }
        if let Some(cell) = computer.choose(&game.turn_of(&Player::O).map_err(io::Error::other)?) {
            game.cells()[cell] = Some(Player::O);
            writeln!(out, "I play {}.", cell + 1)?;
        }
        show(&mut out, game.cells())?;
    }
    match game.winner() {
        Some(player) => writeln!(out, "{player:?} wins."),
        None => writeln!(out, "A draw."),
    }
}

fn main() -> ExitCode {
    let result = match std::env::args().skip(1).collect::<Vec<_>>().join(" ").as_str() {
        "" | "3" => play::<3>(),
        "4" => play::<4>(),
        _ => Err(io::Error::other("usage: tic_tac_toe [3|4], where the number is the board's size")),
    };
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("{error}");
            ExitCode::from(2)
        }
        _ => ExitCode::SUCCESS,
    }
}
