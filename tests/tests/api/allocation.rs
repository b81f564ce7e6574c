use std::hint::black_box;

use allocation_counter::measure;
use winline::games::{ConnectFour, Gomoku, TicTacToe};
use winline::{Grid, Outcome, Position, Rules, Side, Solver, WinCheck, renju};

#[test]
fn no_new_query_allocates() {
    let (grid, rows) =
        (Grid::new(15, 15, 5).unwrap(), (0..15).map(|row| vec![row % 3; 15]).collect::<Vec<Vec<u8>>>());
    let counted = measure(|| {
        let view = grid.on(&rows);
        black_box((
            view.outcome(),
            view.has_won(&1),
            view.winner_at(1, 1),
            view.winning_line(),
            view.is_dead_draw(),
        ));
        black_box((
            view.winning_lines().last(),
            view.threats(&1).last(),
            view.open_lines(&1, 1),
            view.open_cells(&1, 1).last(),
        ));
        let mut position = Position::<Gomoku>::new();
        position.play(17).unwrap();
        black_box((
            position.canonical(),
            position.safe_moves().nth(9),
            position.is_dead_draw(),
            renju::fouls(&position, &Side::X).count(),
        ));
    });
    assert_eq!(counted.count_total, 0);
}

/// The counter sees one thread, so the batch runs in a pool of one. It is large enough to be split into tasks.
#[test]
fn a_parallel_batch_does_not_allocate() {
    let cells: Vec<u8> = (0..9 * 140_000).map(|index| (index % 7 % 3) as u8).collect();
    let mut outcomes = vec![Outcome::Draw; 140_000];
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let counted = pool.install(|| measure(|| TicTacToe::par_outcomes(&cells, &[1, 2], &mut outcomes)));
    assert!(cells.len() > 1 << 20 && outcomes.iter().all(|&outcome| outcome != Outcome::Draw));
    assert_eq!(counted.count_total, 0);
}

#[test]
fn a_solver_takes_its_table_and_little_more() {
    const TABLE: usize = 1 << 18;
    let counted = measure(|| {
        let mut solver = Solver::<ConnectFour>::with_memory(TABLE);
        solver.stop_when(|nodes| nodes > 150_000);
        assert!(solver.solve(&Position::new()).is_err());
    });
    assert!((TABLE..TABLE + 8192).contains(&(counted.bytes_max as usize)), "{counted:?}");
}
