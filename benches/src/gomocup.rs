//! Games against any engine that speaks the Gomocup protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use winline::{Grid, GridGame, Level, Opponent};

use crate::data_file;
use crate::matches::in_parallel;

struct Engine {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Engine {
    fn start(path: &str, rule: u8, nodes: u64) -> Self {
        let mut process = Command::new(path)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("the engine starts");
        let mut engine =
            Self { replies: BufReader::new(process.stdout.take().expect("it is piped")), process };
        assert_eq!(engine.ask("START 15"), "OK");
        engine.tell(&format!(
            "INFO rule {rule}\nINFO timeout_turn 30000\nINFO timeout_match 0\nINFO max_node {nodes}"
        ));
        engine.tell("INFO max_memory 83886080\nINFO thread_num 1");
        engine
    }

    fn tell(&mut self, command: &str) {
        writeln!(self.process.stdin.as_ref().expect("it is piped"), "{command}").expect("the engine listens");
    }

    fn ask(&mut self, command: &str) -> String {
        self.tell(command);
        let mut lines = (&mut self.replies).lines().map(|line| line.expect("the engine writes text"));
        let is_chatter =
            |line: &str| ["MESSAGE", "DEBUG", "INFO", "ERROR"].iter().any(|word| line.starts_with(word));
        lines.find(|line| !is_chatter(line)).expect("the engine replies").trim().to_owned()
    }

    fn choose(&mut self, game: &GridGame) -> usize {
        // Some engines ignore a command that comes just after their own move.
        std::thread::sleep(Duration::from_millis(10));
        let stone = |&cell: &usize| {
            let (y, x) = game.grid().row_col(cell);
            format!("{x},{y},{}\n", if game.get(cell) == Some(game.side_to_move()) { 1 } else { 2 })
        };
        let reply = self.ask(&format!("BOARD\n{}DONE", String::from_iter(game.history().iter().map(stone))));
        let (x, y) = reply
            .split_once(',')
            .and_then(|(x, y)| x.parse().ok().zip(y.parse().ok()))
            .expect("it is a move");
        game.grid().cell_at(y, x)
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// The moves of each game of Gomocup 2024 that ends in a line.
pub fn games() -> Vec<Vec<usize>> {
    let cell = |point: &str| {
        let (x, y) = point.split_once(',').expect("a move has two numbers");
        let [x, y] = [x, y].map(|number| number.parse::<usize>().expect("it is a number") - 1);
        15 * y + x
    };
    let text = data_file("gomocup-freestyle.tsv");
    let rows = text.lines().map(|line| Vec::from_iter(line.split('\t')));
    rows.filter(|row| row[2] == "line").map(|row| row[7].split(' ').map(cell).collect()).collect()
}

/// The percentage of the points that `limit` a move takes from an engine with so many `nodes` a move.
///
/// The openings are the first eight moves of the [`games`], each played from both sides. `rule` is the protocol's number for `grid`.
pub fn share(path: &str, (grid, rule): (&Grid, u8), limit: Duration, nodes: u64, count: u64) -> f64 {
    let mut openings: Vec<GridGame> = Vec::new();
    for moves in games() {
        let mut game = GridGame::new(grid.clone());
        if moves[..8].iter().all(|&cell| game.play(cell).is_ok()) && !openings.contains(&game) {
            openings.push(game);
        }
    }
    let points = in_parallel(count, |number| {
        let mut game = openings
            [(2 * openings.len() as u64 / count).max(1) as usize * (number as usize / 2) % openings.len()]
        .clone();
        let (mut engine, mut opponent) =
            (Engine::start(path, rule, nodes), Opponent::new(Level::Hard, number));
        let is_ours = |side| side as u64 == number % 2;
        // Gomocup draws a long game too.
        while !game.outcome().is_over() && game.pieces() < 200 {
            let cell = if is_ours(game.side_to_move()) {
                opponent.choose_within(&game, limit)
            } else {
                Some(engine.choose(&game))
            };
            if let Err(error) = game.play(cell.expect("the game goes on")) {
                // An engine that has no safe move may choose to lose by a foul.
                assert!(!is_ours(game.side_to_move()), "{error}");
                return 1.0;
            }
        }
        game.winner().map_or(0.5, |side| f64::from(is_ours(side)))
    });
    100.0 * points.iter().sum::<f64>() / count as f64
}
