//! The solver beside connect-four-ai, on one thread with 64 MiB and no book, and the speed of each of its boards.
//!
//! It needs `WINLINE_DATA`. An argument of `sets` or `boards` runs only that table.

use std::time::{Duration, Instant};

use fastrand::Rng;
use winline::games::ConnectFour;
use winline::{Grid, GridBuilder, GridGame, Outcome, Position, Solver};
use winline_benches::data_file;

/// Nodes and seconds.
#[derive(Clone, Copy, Default)]
struct Cost(u64, f64);

/// The files score a win by how few of the winner's pieces it takes.
fn score(position: &Position<ConnectFour>, outcome: Outcome<winline::Side>, plies: usize) -> i8 {
    let size = ((44 - position.pieces() - plies) / 2) as i8;
    outcome.winner().map_or(0, |side| if side == position.side_to_move() { size } else { -size })
}

/// The two take turns on each position, so a slow spell falls on both.
fn test_set(name: &str) {
    let (mut peer, mut solver) = (connect_four_ai::Solver::empty(), Solver::<ConnectFour>::new());
    let [mut theirs, mut ours] = [Cost::default(); 2];
    for (moves, expected) in data_file(&format!("{name}.txt")).lines().filter_map(|line| line.split_once(' '))
    {
        let expected: i8 = expected.trim().parse().expect("a score follows the moves");
        let position = connect_four_ai::Position::from_moves(moves).expect("the moves are legal");
        peer.reset();
        let start = Instant::now();
        assert_eq!(peer.solve(&position), expected, "{moves}");
        theirs = Cost(theirs.0 + peer.explored_positions as u64, theirs.1 + start.elapsed().as_secs_f64());

        let mut position = Position::new();
        moves
            .bytes()
            .for_each(|col| _ = position.play_column(usize::from(col - b'1')).expect("the move is legal"));
        solver.clear();
        let start = Instant::now();
        let solution = solver.solve(&position).expect("nothing stops it");
        ours = Cost(ours.0 + solver.nodes(), ours.1 + start.elapsed().as_secs_f64());
        assert_eq!(score(&position, solution.outcome, solution.plies), expected, "{moves}");
    }
    let [left, right] =
        [theirs, ours].map(|Cost(nodes, seconds)| format!("{:.1} | {seconds:.2}", nodes as f64 / 1e6));
    println!("| {name} | {left} | {right} | {:.2}× |", theirs.1 / ours.1);
}

/// Each shape falls just outside the board of the one before it.
fn boards() {
    let falling = |rows, cols| Grid::builder(&[rows, cols], 4).gravity();
    let nodes_a_second = |builder: &GridBuilder| {
        let game = GridGame::new(builder.clone().build().expect("the shape is valid"));
        let (mut solver, start) = (Solver::new(), Instant::now());
        solver.stop_when(move |_| start.elapsed() >= Duration::from_secs(1));
        assert!(solver.solve(&game).is_err(), "the game is too short to time");
        solver.nodes() as f64 / start.elapsed().as_secs_f64()
    };
    println!("| the exact search's board | million nodes a second |\n|---|--:|");
    for (name, builder) in [
        ("a byte for each column, 7×7", falling(7, 7)),
        ("one word, 8×7", falling(8, 7)),
        ("two words, 8×8", falling(8, 8)),
    ] {
        println!("| {name} | {:.1} |", (0..3).map(|_| nodes_a_second(&builder)).fold(0.0, f64::max) / 1e6);
    }
}

/// The bit columns also prune better than the counts for each line, so these two are compared on whole solves.
fn columns_against_counts() {
    let builder = Grid::builder(&[8, 8], 4).gravity();
    // A line through all four corners hardly changes the game, but it rules out the bit columns.
    let grids = [builder.clone(), builder.lines([[0, 7, 56, 63]])]
        .map(|builder| builder.build().expect("the shape is valid"));
    let (mut rng, mut solver, mut seconds) = (Rng::with_seed(1), Solver::new(), [0.0; 2]);
    for _ in 0..100 {
        let mut game = GridGame::new(grids[1].clone());
        while let Some(cell) = rng.choice(game.safe_moves()).filter(|_| game.pieces() < 32) {
            game.play(cell).expect("the move is legal");
        }
        for (grid, seconds) in grids.iter().zip(&mut seconds) {
            let game = GridGame::from_moves(grid.clone(), &game.move_list()).expect("the moves are legal");
            let start = Instant::now();
            solver.solve(&game).expect("nothing stops it");
            *seconds += start.elapsed().as_secs_f64();
        }
    }
    println!(
        "\nOn 8×8 middle games, two words are {:.2}× as fast as counts for each line.\n",
        seconds[1] / seconds[0]
    );
}

fn main() {
    let is_left_out = |other: &str| std::env::args().any(|argument| argument == other);
    if !is_left_out("boards") {
        println!(
            "| Connect Four | connect-four-ai: million nodes | s | winline: million nodes | s | ratio |"
        );
        println!("|---|--:|--:|--:|--:|--:|");
        test_set("pons-middle-medium");
        test_set("pons-begin-medium");
        println!();
    }
    if !is_left_out("sets") {
        boards();
        columns_against_counts();
    }
}
