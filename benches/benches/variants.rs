//! What blanks, pictures and variants cost, each against the plain form of the same thing.

use std::hint::black_box;

use winline::games::{Gomoku, Renju};
use winline::{Position, Rules, Side, WinCheck, renju, winner, with_empty};
use winline_benches::boards::{Player, Sample};
use winline_benches::{Heat, Race};

type Cell = Option<Player>;

/// `with_empty` against the `empty` key, on `char`s and on bytes.
macro_rules! blanks {
    ($name:literal, $cells:literal, $($keys:tt)*) => {
        blanks!(@ $name, $cells, char, ' ', ['X', 'O'], $($keys)*);
        blanks!(@ $name, $cells, u8, 0, [1, 2], $($keys)*);
    };
    (@ $name:literal, $cells:literal, $cell:ty, $blank:literal, $marks:expr, $($keys:tt)*) => {{
        #[derive(Rules)]
        #[winline($($keys)*)]
        struct Shape;
        #[winner($($keys)*, empty = $blank)]
        fn by_key(cells: &[$cell; $cells]) -> Option<$cell>;
        let (sample, mark) = (Sample::<$cells>::new(stringify!($($keys)*), 50_000), |player: Player| $marks[player as usize]);
        let boards = Vec::from_iter(sample.boards.iter().map(|board| board.map(|cell| cell.map_or($blank, mark))));
        let expected = Vec::from_iter(sample.winners().into_iter().map(|winner| winner.map(mark)));
        let mut heat = Heat::new(&boards, &expected);
        heat.add("key", by_key);
        heat.add("call", |board| Shape::on(&with_empty(board, $blank)).winner());
        Race::run(concat!($name, " of `", stringify!($cell), "`"), 9, |race| {
            heat.run(race);
            race.ratio("`with_empty`, against the key", "key", "call");
        });
    }};
}

#[winner(size = 15, in_a_row = 5)]
fn five(cells: &[Cell; 225]) -> Cell;

#[winner(size = 15, in_a_row = 5, caro)]
fn caro(cells: &[Cell; 225]) -> Cell;

#[winner(size = 15, directions = [], patterns = ["XX/XX"])]
fn square(cells: &[Cell; 225]) -> Cell;

/// Seeded games under Renju, in the middle of the board, where fouls are near.
fn renju_games() -> Vec<Vec<usize>> {
    let mut rng = fastrand::Rng::with_seed(8);
    let game = |_| {
        let (mut position, mut cells) = (
            Position::<Renju>::new(),
            Vec::from_iter((0..81).map(|cell| Renju::cell_at(3 + cell / 9, 3 + cell % 9))),
        );
        rng.shuffle(&mut cells);
        cells.retain(|&cell| position.play(cell).is_ok());
        cells
    };
    (0..2000).map(game).collect()
}

fn main() {
    blanks!("3×3", 9, size = 3);
    blanks!("6×7", 42, rows = 6, cols = 7, in_a_row = 4);
    blanks!("15×15", 225, size = 15, in_a_row = 5);

    let keys = ["in_a_row = 5", "in_a_row = 5, caro", "directions = [], patterns = [\"XX/XX\"]"];
    let samples = keys.map(|keys| Sample::<225>::new(&format!("size = 15, {keys}"), 20_000));
    let winners = samples.each_ref().map(Sample::winners);
    let mut heats = [0, 1, 2].map(|index| Heat::new(&samples[index].boards, &winners[index]));
    heats[0].add("five", five);
    heats[1].add("caro", caro);
    heats[2].add("square", square);
    let games = renju_games();
    let moves = games.iter().map(Vec::len).sum();
    Race::run("variants", 9, |race| {
        heats.iter().for_each(|heat| heat.run(race));
        race.time("renju", moves, || {
            for game in black_box(&games) {
                let mut position = Position::<Renju>::new();
                assert!(game.iter().all(|&cell| position.play(cell).is_ok()));
            }
        });
        race.time("foul and play", moves, || {
            for game in black_box(&games) {
                let mut position = Position::<Gomoku>::new();
                let is_fair = |position: &Position<_>, cell| {
                    position.side_to_move() == Side::O || renju::foul(position, &Side::X, cell).is_none()
                };
                assert!(game.iter().all(|&cell| is_fair(&position, cell) && position.play(cell).is_ok()));
            }
        });
        race.ratio("a square on 15×15, against five in a row", "five", "square");
        race.ratio("`caro`, against five in a row", "five", "caro");
        race.ratio("a move of `Position<Renju>`, against `foul` and `play`", "foul and play", "renju");
    });
}
