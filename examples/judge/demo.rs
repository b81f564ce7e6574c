//! Plays 5,000 seeded games, and races four checkers over them.

use std::hint::black_box;
use std::time::{Duration, Instant};

use fastrand::Rng;
use winline::games::TicTacToe;
use winline::{Outcome, Rules, with_empty};

use crate::Failure;
use crate::board::{BLANK, Board, CROSS, Expected, NOUGHT, PLAYERS};
use crate::report::Report;

const GAMES: usize = 5000;

type Cells = [char; 9];
type Verdict = Outcome<char>;

#[winline::winner(size = 3, empty = BLANK, players = [CROSS, NOUGHT])]
fn generated(board: &Cells) -> Outcome<char>;

/// Walks every direction from every cell. It shares nothing with winline.
fn naive(board: &Cells) -> Verdict {
    let at = |row: i32, col: i32| {
        ((0..3).contains(&row) && (0..3).contains(&col)).then(|| board[(row * 3 + col) as usize])
    };
    for (down, across) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
        for (row, col) in (0..9).map(|cell| (cell / 3, cell % 3)) {
            for player in PLAYERS {
                if (0..3).all(|step| at(row + step * down, col + step * across) == Some(player)) {
                    return Outcome::Win(player);
                }
            }
        }
    }
    unwon(board)
}

fn hand_unrolled(b: &Cells) -> Verdict {
    let three = |i: usize, j: usize, k: usize| b[i] != BLANK && b[i] == b[j] && b[i] == b[k];
    if three(0, 1, 2) || three(0, 3, 6) || three(0, 4, 8) {
        Outcome::Win(b[0])
    } else if three(4, 3, 5) || three(4, 1, 7) || three(4, 2, 6) {
        Outcome::Win(b[4])
    } else if three(8, 6, 7) || three(8, 2, 5) {
        Outcome::Win(b[8])
    } else {
        unwon(b)
    }
}

fn unwon(board: &Cells) -> Verdict {
    if board.contains(&BLANK) { Outcome::InProgress } else { Outcome::Draw }
}

/// Random play, which half the time stops early.
fn play(rng: &mut Rng) -> Cells {
    let mut cells: [usize; 9] = std::array::from_fn(|cell| cell);
    rng.shuffle(&mut cells);
    let (mut board, plies) = ([BLANK; 9], if rng.bool() { 9 } else { rng.usize(..9) });
    for (ply, &cell) in cells[..plies].iter().enumerate() {
        if naive(&board) == Outcome::InProgress {
            board[cell] = PLAYERS[ply % 2];
        }
    }
    board
}

/// A line with the time of the fastest of a few passes, and the results.
fn time(name: &str, boards: &[Cells], check: impl Fn(&[Cells], &mut [Verdict])) -> (String, Vec<Verdict>) {
    let mut results = vec![Outcome::InProgress; boards.len()];
    let (mut fastest, mut shuffled, mut rng) = (Duration::MAX, boards.to_vec(), Rng::with_seed(1));
    for _ in 0..5 {
        // In a fixed order, the branch predictor would learn the games by heart.
        rng.shuffle(&mut shuffled);
        let start = Instant::now();
        check(black_box(&shuffled), black_box(&mut results));
        fastest = fastest.min(start.elapsed());
    }
    check(boards, &mut results);
    let each = fastest.as_secs_f64() * 1e9 / GAMES as f64;
    (format!("{name:<17} {fastest:>9.1?}  {each:>6.1} ns a board"), results)
}

fn each(check: impl Fn(&Cells) -> Verdict) -> impl Fn(&[Cells], &mut [Verdict]) {
    move |boards, results| boards.iter().zip(results).for_each(|(board, result)| *result = check(board))
}

/// Returns the times, to be shown below the boards.
pub fn run(report: &mut Report) -> Result<String, Failure> {
    let mut rng = Rng::with_seed(5000);
    let boards: Vec<Cells> = (0..GAMES).map(|_| play(&mut rng)).collect();
    let batch = |boards: &[Cells], results: &mut [_]| {
        TicTacToe::outcomes(&with_empty(boards.as_flattened(), BLANK), &PLAYERS, results)
    };
    let runs = [
        time("naive", &boards, each(naive)),
        time("hand-unrolled", &boards, each(hand_unrolled)),
        time("generated", &boards, each(generated)),
        time("generated, batch", &boards, batch),
    ];
    for (index, (board, &outcome)) in boards.iter().zip(&runs[0].1).enumerate() {
        let (game, expected) = (index as u64 + 1, Expected::Result(outcome));
        runs[1..].iter().for_each(|(_, results)| report.compare(game, expected, results[index]));
        report.add(game, &Board { cells: board.to_vec(), expected: Some(expected) })?;
    }
    Ok(runs.map(|(times, _)| times).join("\n"))
}
