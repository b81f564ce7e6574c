//! The solver beside connect-four-ai, on one thread with 64 MiB and no book, and from empty boards.
//!
//! It needs `WINLINE_DATA`. An argument of `sets` or `empty` runs only that table.

use std::time::Instant;

use winline::games::ConnectFour;
use winline::{Outcome, Position, Rules, Solver};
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

fn from_empty<R: Rules>(name: &str, wants_plies: bool) {
    let (mut solver, position) = (Solver::<R>::new(), Position::new());
    solver.clear();
    let start = Instant::now();
    let result = match wants_plies {
        true => {
            solver.solve(&position).map(|solution| format!("{:?} in {}", solution.outcome, solution.plies))
        }
        false => solver.outcome(&position).map(|outcome| format!("{outcome:?}")),
    };
    let (result, seconds) = (result.expect("nothing stops it"), start.elapsed().as_secs_f64());
    println!("| {name} | {result} | {} | {seconds:.2} |", solver.nodes());
}

macro_rules! from_empty {
    ($wants_plies:literal, $($keys:tt)*) => {{
        #[derive(Rules)]
        #[winline($($keys)*)]
        struct Shape;
        let call = if $wants_plies { "solve" } else { "outcome" };
        from_empty::<Shape>(&format!("`{}`, by `{call}`", stringify!($($keys)*)), $wants_plies);
    }};
}

fn main() {
    let is_left_out = |other: &str| std::env::args().any(|argument| argument == other);
    if !is_left_out("empty") {
        println!(
            "| Connect Four | connect-four-ai: million nodes | s | winline: million nodes | s | ratio |"
        );
        println!("|---|--:|--:|--:|--:|--:|");
        test_set("pons-middle-medium");
        test_set("pons-begin-medium");
        println!();
    }
    if !is_left_out("sets") {
        println!("| the empty board | result | nodes | s |\n|---|---|--:|--:|");
        from_empty!(true, size = 4, in_a_row = 3);
        from_empty!(false, size = 5, in_a_row = 4);
        from_empty!(false, rows = 5, cols = 6, in_a_row = 4);
        from_empty!(false, size = 6, in_a_row = 5);
        from_empty!(false, size = 7, in_a_row = 5);
        from_empty!(true, size = 6, in_a_row = 4, gravity);
        from_empty!(true, rows = 6, cols = 7, in_a_row = 4, gravity);
    }
}
