//! The searches for wins, and threads.
//!
//! It needs `WINLINE_DATA`.

use std::time::{Duration, Instant};

use winline::games::{ConnectFour, Gomoku, Qubic, Renju, StandardGomoku};
use winline::{Grid, GridGame, Position, Rules, Solver};
use winline_benches::{data_file, gomocup};

fn seconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let (start, answer) = (Instant::now(), work());
    (start.elapsed().as_secs_f64(), answer)
}

/// Each count of threads has three turns, and keeps its fastest.
fn threads(name: &str, games: &[&str]) {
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
}

fn from_empty(name: &str, grid: Grid) {
    let (time, outcome) = seconds(|| Solver::new().outcome(&GridGame::new(grid)).expect("nothing stops it"));
    println!("| {name} | {outcome:?} | {time:.3} |");
}

fn is_won_in_a_second(game: &GridGame) -> bool {
    let (mut solver, start) = (Solver::new(), Instant::now());
    solver.stop_when(move |_| start.elapsed() >= Duration::from_secs(1));
    matches!(solver.winning_move(game), Ok(Some(_)))
}

fn long_wins(rules: &str, grid: Grid) {
    let rows = data_file("long-wins.tsv");
    let records = rows.lines().filter_map(|row| row.strip_prefix(rules)?.split('\t').nth(1));
    let games = Vec::from_iter(
        records.map(|moves| GridGame::from_moves(grid.clone(), moves).expect("the moves are legal")),
    );
    println!(
        "| {rules} | {} | {} |",
        games.len(),
        games.iter().filter(|game| is_won_in_a_second(game)).count()
    );
}

fn gomoku_after(cells: &[usize]) -> GridGame {
    let mut game = GridGame::new(Gomoku::grid());
    cells.iter().for_each(|&cell| _ = game.play(cell).expect("the move is legal"));
    game
}

fn main() {
    println!("| Connect Four, by `solve` | one thread, s | two, s | ratio |\n|---|--:|--:|--:|");
    let openings = data_file("pons-begin-medium.txt");
    threads("pons-begin-medium", &Vec::from_iter(openings.lines().filter_map(|line| line.split(' ').next())));
    threads("the empty board", &[""]);

    println!("\n| the empty board, by `outcome` | result | s |\n|---|---|--:|");
    from_empty("Qubic", Qubic::grid());
    for (rows, cols, length) in [(4, 9, 4), (7, 7, 4), (4, 8, 4), (7, 7, 5)] {
        from_empty(
            &format!("{rows}×{cols} with {length}"),
            Grid::new(rows, cols, length).expect("the shape is valid"),
        );
    }

    println!("\n| wins of 11 plies or more | positions | proved in a second |\n|---|--:|--:|");
    long_wins("gomoku", Gomoku::grid());
    long_wins("exact", StandardGomoku::grid());
    long_wins("renju", Renju::grid());

    println!("\n| Gomoku: plies before the end | positions | wins proved in a second |\n|---|--:|--:|");
    let games = gomocup::games();
    for plies in [3, 5, 7, 9, 13, 21] {
        let starts =
            Vec::from_iter(games.iter().filter_map(|game| Some(&game[..game.len().checked_sub(plies)?])));
        println!(
            "| {plies} | {} | {} |",
            starts.len(),
            starts.iter().filter(|moves| is_won_in_a_second(&gomoku_after(moves))).count()
        );
    }
}
