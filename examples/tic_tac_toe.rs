//! Play tic-tac-toe against a perfect opponent: `cargo run --release --example tic_tac_toe [3|4]`.

use std::collections::HashMap;
use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use winline::{Outcome, WinCheck};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Player {
    X,
    O,
}

type Cell = Option<Player>;

// The derive writes `outcome`, `threats` and the other queries. It takes the size from the arrays.
#[derive(WinCheck)]
#[winline(players = [Player::X, Player::O])]
struct Game<const N: usize>([[Cell; N]; N]);

impl<const N: usize> Game<N> {
    fn cells(&mut self) -> &mut [Cell] {
        self.0.as_flattened_mut()
    }
}

type Known = HashMap<(Vec<Cell>, bool), Option<usize>>;

/// A move with which `me` is sure to win or, unless `must_win`, to draw. The game is in progress.
fn sure_move<const N: usize>(
    game: &mut Game<N>,
    me: Player,
    must_win: bool,
    known: &mut Known,
) -> Option<usize> {
    let you = if me == Player::X { Player::O } else { Player::X };
    if let Some(cell) = game.threats(&me).next() {
        return Some(cell);
    }
    if must_win && (0..N).all(|held| game.open_lines(&me, held) == 0) {
        return None;
    }
    let key = (game.cells().to_vec(), must_win);
    if let Some(&answer) = known.get(&key) {
        return answer;
    }
    let mut candidates = game.threats(&you).next().map_or(0..N * N, |block| block..block + 1);
    let answer = candidates.find(|&cell| {
        if game.cells()[cell].is_some() {
            return false;
        }
        game.cells()[cell] = Some(me);
        let is_sure = match game.outcome() {
            Outcome::Draw => !must_win,
            _ => sure_move(game, you, !must_win, known).is_none(),
        };
        game.cells()[cell] = None;
        is_sure
    });
    known.insert(key, answer);
    answer
}

fn show(out: &mut impl Write, cells: &[Cell]) -> io::Result<()> {
    for (index, cell) in cells.iter().enumerate() {
        let start = if index % cells.len().isqrt() == 0 { "\n" } else { "" };
        write!(out, "{start}{:>3}", cell.map_or((index + 1).to_string(), |player| format!("{player:?}")))?;
    }
    writeln!(out, "\n")
}

fn play<const N: usize>() -> io::Result<()> {
    let (mut game, mut known) = (Game([[None; N]; N]), Known::new());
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
        if !game.outcome().is_over() {
            let best = [true, false]
                .into_iter()
                .find_map(|must_win| sure_move(&mut game, Player::O, must_win, &mut known));
            let cell = best.expect("perfect play can always draw");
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
