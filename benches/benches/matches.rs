//! The opponent in matches from seeded openings, each played from both sides. Two games run at once.
//!
//! An argument of `levels`, `timed`, `variants` or `engine` runs only that table. The last needs `WINLINE_DATA`, and
//! the path of a Gomocup engine in `WINLINE_ENGINE`.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use fastrand::Rng;
use winline::games::{Caro, ConnectFour, Gomoku, Qubic, Renju, StandardGomoku};
use winline::minimax::{IterativeOptions, IterativeSearch, Strategy};
use winline::{Level, OpenLinesEvaluator, Opponent, Position, Rules};
use winline_benches::gomocup;
use winline_benches::matches::in_parallel;

const LIMIT: Duration = Duration::from_millis(100);

#[derive(Rules)]
#[winline(size = 4, misere)]
struct Misere;

#[derive(Rules)]
#[winline(size = 5, in_a_row = 4, patterns = ["XX/XX"])]
struct Teeko;

#[derive(Clone, Copy, Debug)]
enum Player {
    Random,
    At(Level),
    Timed,
    Minimax,
}

/// The longest move of each kind, in microseconds: by `choose`, and with a limit.
static LONGEST: [AtomicU64; 2] = [const { AtomicU64::new(0) }; 2];

type Chooser<R> = Box<dyn FnMut(&Position<R>) -> Option<usize>>;

fn chooser<R: Rules + 'static>(player: Player, seed: u64) -> Chooser<R> {
    match player {
        Player::Random => {
            let mut rng = Rng::with_seed(seed);
            Box::new(move |position| rng.choice(position.moves()))
        }
        Player::At(level) => {
            let mut opponent = Opponent::new(level, seed);
            Box::new(move |position| opponent.choose(position))
        }
        Player::Timed => {
            let mut opponent = Opponent::new(Level::Hard, seed);
            Box::new(move |position| opponent.choose_within(position, LIMIT))
        }
        Player::Minimax => {
            let mut search = IterativeSearch::new(
                OpenLinesEvaluator::new(),
                IterativeOptions::new().with_table_byte_size(16 << 20),
            );
            search.set_timeout(LIMIT);
            Box::new(move |position| search.choose_move(position))
        }
    }
}

/// Two random moves. On a large board they are near the middle.
fn opening<R: Rules>(seed: u64) -> Position<R> {
    let (mut position, mut rng) = (Position::new(), Rng::with_seed(seed));
    let is_near =
        |&cell: &usize| R::CELLS < 225 || [cell / 15, cell % 15].iter().all(|place| (5..10).contains(place));
    for _ in 0..2 {
        let cell = rng.choice(Vec::from_iter(position.moves().filter(is_near))).expect("there are moves");
        position.play(cell).expect("the move is legal");
    }
    position
}

/// The first player's half points.
fn play<R: Rules + 'static>(players: [Player; 2], game: u64) -> u64 {
    let (mut position, mut choosers) =
        (opening::<R>(game / 2), players.map(|player| chooser::<R>(player, game)));
    let seat = |side| (side as usize + game as usize) % 2;
    while !position.outcome().is_over() {
        let (mover, start) = (seat(position.side_to_move()), Instant::now());
        let cell = choosers[mover](&position).expect("a game in progress has a move");
        LONGEST[usize::from(matches!(players[mover], Player::Timed))].fetch_max(
            if matches!(players[mover], Player::Minimax) { 0 } else { start.elapsed().as_micros() as u64 },
            Relaxed,
        );
        position.play(cell).expect("the move is legal");
    }
    position.winner().map_or(1, |side| if seat(side) == 0 { 2 } else { 0 })
}

fn share<R: Rules + 'static>(players: [Player; 2]) -> String {
    // `Hard` is slow, so it plays fewer games.
    let games = if matches!(players, [Player::At(Level::Hard), _]) { 40 } else { 100 };
    let half_points: u64 = in_parallel(games, |game| play::<R>(players, game)).iter().sum();
    format!("{:.0}%", 50.0 * half_points as f64 / games as f64)
}

fn against_engine(path: &str) {
    println!("\n| against the engine | its nodes a move | share of the points |\n|---|--:|--:|");
    for (name, grid, rule, nodes, games) in [
        ("Gomoku", Gomoku::grid(), 0, 10_000, 100),
        ("Gomoku", Gomoku::grid(), 0, 100_000, 200),
        ("`exact`", StandardGomoku::grid(), 1, 10_000, 100),
        ("Renju", Renju::grid(), 4, 10_000, 100),
    ] {
        println!("| {name} | {nodes} | {:.0}% |", gomocup::share(path, (&grid, rule), LIMIT, nodes, games));
    }
}

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let is_wanted = |table: &str| wanted.is_empty() || wanted.iter().any(|name| name == table);
    let [easy, casual, medium, hard] = Level::ALL.map(Player::At);
    println!("| share of the points | Connect Four | Gomoku | Qubic |\n|---|--:|--:|--:|");
    for (table, players) in [
        ("levels", [easy, Player::Random]),
        ("levels", [casual, easy]),
        ("levels", [medium, casual]),
        ("levels", [hard, medium]),
        ("timed", [Player::Timed, Player::Minimax]),
    ] {
        if is_wanted(table) {
            let shares = [share::<ConnectFour>, share::<Gomoku>, share::<Qubic>].map(|share| share(players));
            println!("| {:?} against {:?} | {} |", players[0], players[1], shares.join(" | "));
        }
    }
    if is_wanted("variants") {
        let shares =
            [share::<Caro>, share::<Renju>, share::<Misere>, share::<Teeko>].map(|share| share([hard, easy]));
        println!(
            "\n| | Caro | Renju | misère 4×4 | Teeko |\n|---|--:|--:|--:|--:|\n| Hard against Easy | {} |",
            shares.join(" | ")
        );
    }
    if is_wanted("engine") {
        match std::env::var("WINLINE_ENGINE") {
            Ok(path) => against_engine(&path),
            Err(_) => eprintln!("WINLINE_ENGINE names no Gomocup engine, so that table is skipped."),
        }
    }
    let [hard, timed] = LONGEST.each_ref().map(|micros| micros.load(Relaxed) as f64 / 1000.0);
    println!(
        "\nThe longest move took {hard:.0} ms by `choose`, and {timed:.1} ms with a limit of {LIMIT:?}."
    );
}
