//! Times contenders in turn, keeps each one's fastest pass, and prints ratios.

use std::hint::black_box;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// In each round, a contender runs for at least this long.
const TURN: Duration = Duration::from_millis(10);

/// Nanoseconds for each item in the fastest of a few passes.
pub(crate) fn turn(items: usize, pass: &mut dyn FnMut()) -> f64 {
    let (start, mut fastest) = (Instant::now(), Duration::MAX);
    while start.elapsed() < TURN {
        let start = Instant::now();
        pass();
        fastest = fastest.min(start.elapsed());
    }
    fastest.as_secs_f64() * 1e9 / items as f64
}

/// A table of ratios. Forms of one contender share the start of their id, as in `loop (table)`.
#[derive(Default)]
pub struct Race {
    /// Each turn's contender, and its nanoseconds for one item.
    turns: Vec<(String, f64)>,
    rows: Vec<String>,
}

impl Race {
    /// Runs `round` several times over, so that a slow spell on a shared machine spares each contender once.
    pub fn run(name: &str, rounds: usize, mut round: impl FnMut(&mut Self)) {
        let mut race = Self::default();
        for _ in 0..rounds {
            race.rows.clear();
            round(&mut race);
        }
        println!("| {name} ({}) | baseline, ns | winline, ns | ratio |\n|---|--:|--:|--:|", profile());
        println!("{}\n", race.rows.join("\n"));
    }

    /// Times `pass`, which handles `items` items.
    pub fn time(&mut self, id: &str, items: usize, mut pass: impl FnMut()) {
        self.turns.push((id.to_owned(), turn(items, &mut pass)));
    }

    /// The time of a contender's fastest form.
    pub fn fastest(&self, contender: &str) -> f64 {
        let forms = self.turns.iter().filter(|(id, _)| id.split(" (").next() == Some(contender));
        forms.map(|&(_, time)| time).reduce(f64::min).unwrap_or_else(|| panic!("{contender} has not run"))
    }

    pub fn ratio(&mut self, label: &str, baseline: &str, winline: &str) {
        let (baseline, winline) = (self.fastest(baseline), self.fastest(winline));
        self.rows.push(format!("| {label} | {baseline:.2} | {winline:.2} | {:.2}× |", baseline / winline));
    }
}

/// Checkers that take turns on the same boards, and must all give the expected answers.
pub struct Heat<'a, B, A> {
    boards: &'a [B],
    expected: &'a [A],
    passes: Vec<(String, Pass<'a, B, A>)>,
}

/// Behind a pointer, so that the timed loop is the only place where a checker may be inlined.
type Pass<'a, B, A> = Box<dyn Fn(&[B], &mut [A]) + 'a>;

impl<'a, B, A: Clone + PartialEq> Heat<'a, B, A> {
    pub fn new(boards: &'a [B], expected: &'a [A]) -> Self {
        Self { boards, expected, passes: Vec::new() }
    }

    pub fn add(&mut self, id: &str, check: impl Fn(&B) -> A + 'a) {
        let pass = move |boards: &[B], answers: &mut [A]| {
            for (board, answer) in boards.iter().zip(answers) {
                *answer = check(black_box(board));
            }
        };
        self.passes.push((id.to_owned(), Box::new(pass)));
    }

    /// Gives each checker one turn.
    pub fn run(&self, race: &mut Race) {
        for (id, pass) in &self.passes {
            let mut answers = self.expected.to_vec();
            answers.rotate_left(1);
            race.time(id, self.boards.len(), || pass(self.boards, &mut answers));
            assert!(answers == self.expected, "{id} is wrong");
        }
    }
}

pub fn results_folder() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("target/results")
}

/// A file of outside data, from the folder that `WINLINE_DATA` names.
pub fn data_file(name: &str) -> String {
    let folder =
        std::env::var("WINLINE_DATA").expect("WINLINE_DATA names the data folder; see CONTRIBUTING.md");
    std::fs::read_to_string(PathBuf::from(folder).join(name)).expect("the data file can be read")
}

/// A benchmark lies in `PROFILE/deps`, and the `bench` profile builds into `release`.
pub fn profile() -> String {
    let program = std::env::current_exe().expect("the program has a path");
    let folder = program.ancestors().nth(2).and_then(|folder| folder.file_name()).expect("cargo built it");
    folder.to_string_lossy().replace("release", "lto")
}
