use std::hint::black_box;

use allocation_counter::measure;
use winline::games::{ConnectFour, Gomoku, TicTacToe};
use winline::with_empty;
use winline::{Grid, Level, Opponent, Outcome, Position, Rules, Side, Solver, WinCheck, renju};

#[test]
fn no_query_on_a_grid_or_a_position_allocates() {
    let (grid, rows) =
        (Grid::new(15, 15, 5).unwrap(), (0..15).map(|row| vec![row % 3; 15]).collect::<Vec<Vec<u8>>>());
    let counted = measure(|| {
        let board = with_empty(&rows, 0);
        let view = grid.on(&board);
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
    let counted =
        pool.install(|| measure(|| TicTacToe::par_outcomes(&with_empty(&cells, 0), &[1, 2], &mut outcomes)));
    assert!(cells.len() > 1 << 20 && outcomes.iter().all(|&outcome| outcome != Outcome::Draw));
    assert_eq!(counted.count_total, 0);
}

#[test]
fn a_solver_takes_its_memory_and_little_more() {
    let with_proofs = measure(|| {
        let mut solver = Solver::<winline::games::Qubic>::with_memory(1 << 20);
        solver.stop_when(|nodes| nodes > 1_000_000);
        assert!(solver.outcome(&Position::new()).is_err());
    });
    assert!((900_000..1_200_000).contains(&with_proofs.bytes_max), "{with_proofs:?}");

    const TABLE: usize = 1 << 18;
    let counted = measure(|| {
        let mut solver = Solver::<ConnectFour>::with_memory(TABLE);
        solver.stop_when(|nodes| nodes > 40_000);
        assert!(solver.solve(&Position::new()).is_err());
    });
    assert!((TABLE * 7 / 8..TABLE + (32 << 10)).contains(&(counted.bytes_max as usize)), "{counted:?}");
}

#[test]
fn a_small_game_takes_little_memory() {
    let counted = measure(|| {
        assert_eq!(Solver::<TicTacToe>::new().outcome(&Position::new()), Ok(Outcome::Draw));
        assert!(Opponent::<TicTacToe>::new(Level::Hard, 1).choose(&Position::new()).is_some());
    });
    assert!(counted.bytes_max < 1 << 18, "{counted:?}");
}

fn allocations(action: impl FnOnce()) -> u64 {
    allocation_counter::measure(action).count_total
}

fn ask_everything<G: WinCheck>(game: &G, mark: &G::Mark) {
    black_box((
        game.winner(),
        game.outcome(),
        game.has_won(mark),
        game.winner_through(0),
        game.winning_line(),
    ));
    black_box((game.winning_lines().last(), game.threats(mark).last(), game.open_lines(mark, 1)));
}

#[test]
fn the_counter_counts() {
    assert_eq!(allocations(|| drop(black_box(vec![1]))), 1);
}

#[test]
fn no_query_allocates() {
    let two_winners: Vec<Vec<u8>> = (0..15).map(|row| vec![row % 3; 15]).collect();
    let count = allocations(|| {
        ask_everything(&TicTacToe::on(&with_empty(&[1, 1, 1, 2, 2, 2, 0, 0, 0], 0)), &1);
        ask_everything(&Gomoku::on(&with_empty(&two_winners, 0)), &1);
        let mut position = Position::<ConnectFour>::new();
        position.play_column(3).unwrap();
        ask_everything(&position, &Side::X);
        black_box((position.children().last(), position.key()));
    });
    assert_eq!(count, 0);
}

#[test]
fn no_batch_allocates() {
    let cells: Vec<u8> = (0..9000).map(|index| (index % 7 % 3) as u8).collect();
    let (mut outcomes, mut flags) = (vec![Outcome::Draw; 1000], vec![false; 1000]);
    let bits = vec![15; 1000];
    let count = allocations(|| {
        TicTacToe::outcomes(&with_empty(&cells, 0), &[1, 2], &mut outcomes);
        TicTacToe::par_outcomes(&with_empty(&cells, 0), &[1, 2], &mut outcomes);
        ConnectFour::has_lines(&bits, &mut flags);
    });
    assert_eq!(count, 0);
}
