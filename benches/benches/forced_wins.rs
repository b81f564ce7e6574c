//! The searches for wins, and threads. Times are given against T, the time to `solve` the empty Connect Four board.
//!
//! It needs `WINLINE_DATA`.

use std::time::{Duration, Instant};

use winline::games::{ConnectFour, Gomoku, Qubic};
use winline::{Position, Rules, Solver};
use winline_benches::data_file;

fn seconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let (start, answer) = (Instant::now(), work());
    (start.elapsed().as_secs_f64(), answer)
}

/// The time on one thread. Each count of threads has three turns, and keeps its fastest.
fn threads(name: &str, games: &[&str]) -> f64 {
    let turn = |count| {
        let mut solver = Solver::<ConnectFour>::new();
        solver.set_threads(count);
        let solve = |moves: &&str| solver.solve(&Position::from_moves(moves).expect("the moves are legal"));
        seconds(|| Vec::from_iter(games.iter().map(solve)))
    };
    let [mut one, mut two] = [1, 2].map(turn);
    for _ in 0..2 {
        (one.0, two.0) = (one.0.min(turn(1).0), two.0.min(turn(2).0));
    }
    assert_eq!(one.1, two.1);
    println!("| {name} | {:.1} | {:.1} | {:.2}× |", one.0, two.0, one.0 / two.0);
    one.0
}

fn from_empty<R: Rules>(name: &str, mebibytes: usize, unit: f64) {
    let mut solver = Solver::<R>::with_memory(mebibytes << 20);
    let (time, outcome) = seconds(|| solver.outcome(&Position::new()).expect("nothing stops it"));
    println!("| {name} | {mebibytes} | {outcome:?} | {time:.3} | {:.4} |", time / unit);
}

macro_rules! from_empty {
    ($unit:ident, $($keys:tt)*) => {{
        #[derive(Rules)]
        #[winline($($keys)*)]
        struct Shape;
        from_empty::<Shape>(concat!("`", stringify!($($keys)*), "`"), 64, $unit);
    }};
}

/// The moves of each game that ends in a line.
fn gomocup_games() -> Vec<Vec<usize>> {
    let cell = |point: &str| {
        let (x, y) = point.split_once(',').expect("a move has two numbers");
        let [x, y] = [x, y].map(|number| number.parse::<usize>().expect("it is a number") - 1);
        Gomoku::cell_at(y, x)
    };
    let text = data_file("gomocup-freestyle.tsv");
    let rows = text.lines().map(|line| Vec::from_iter(line.split('\t')));
    rows.filter(|row| row[2] == "line").map(|row| row[7].split(' ').map(cell).collect()).collect()
}

fn is_won_in_a_second(moves: &[usize]) -> bool {
    let mut position = Position::<Gomoku>::new();
    moves.iter().for_each(|&cell| _ = position.play(cell).expect("the move is legal"));
    let (mut solver, start) = (Solver::new(), Instant::now());
    solver.stop_when(move |_| start.elapsed() >= Duration::from_secs(1));
    matches!(solver.winning_move(&position), Ok(Some(_)))
}

fn main() {
    println!("| Connect Four, by `solve` | one thread, s | two, s | ratio |\n|---|--:|--:|--:|");
    let openings = data_file("pons-begin-medium.txt");
    threads("pons-begin-medium", &Vec::from_iter(openings.lines().filter_map(|line| line.split(' ').next())));
    let unit = threads("the empty board", &[""]);

    println!("\n| the empty board, by `outcome` | MiB | result | s | T |\n|---|--:|---|--:|--:|");
    from_empty::<Qubic>("Qubic", 512, unit);
    from_empty::<Qubic>("Qubic", 64, unit);
    from_empty!(unit, rows = 4, cols = 9, in_a_row = 4);
    from_empty!(unit, size = 7, in_a_row = 4);
    from_empty!(unit, rows = 4, cols = 8, in_a_row = 4);
    from_empty!(unit, size = 7, in_a_row = 5);

    println!("\n| Gomoku: plies before the end | positions | wins proved in a second |\n|---|--:|--:|");
    let games = gomocup_games();
    for plies in [3, 5, 7, 9, 13, 21] {
        let starts =
            Vec::from_iter(games.iter().filter_map(|game| Some(&game[..game.len().checked_sub(plies)?])));
        println!(
            "| {plies} | {} | {} |",
            starts.len(),
            starts.iter().filter(|moves| is_won_in_a_second(moves)).count()
        );
    }
}
