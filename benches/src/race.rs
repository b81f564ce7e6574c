//! Runs contenders under criterion, keeps each one's fastest pass, and prints ratios.

use std::fmt::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use criterion::Criterion;

pub struct Race {
    name: &'static str,
    criterion: Criterion,
    /// Each contender's id, and its nanoseconds for one item.
    best: Vec<(String, f64)>,
    /// Each ratio's label, and its figures: baseline, winline and the target.
    ratios: Vec<(String, [f64; 3])>,
}

impl Race {
    /// Runs `round` several times over, so that a slow spell on a shared machine spares each contender once.
    pub fn run(name: &'static str, rounds: usize, round: impl Fn(&mut Self)) {
        let criterion = || {
            Criterion::default()
                .warm_up_time(Duration::from_millis(20))
                .measurement_time(Duration::from_millis(150))
                .sample_size(10)
                .nresamples(2000)
                .configure_from_args()
        };
        let mut race = Self { name, criterion: criterion(), best: Vec::new(), ratios: Vec::new() };
        for _ in 0..rounds {
            race.ratios.clear();
            round(&mut race);
            race.criterion = criterion();
        }
        race.finish();
    }

    /// Times `pass`, which handles `items` items. Forms of one contender share the start of their id.
    pub fn time(&mut self, id: &str, items: usize, mut pass: impl FnMut()) {
        self.time_dyn(id, items, &mut pass);
    }

    fn time_dyn(&mut self, id: &str, items: usize, pass: &mut dyn FnMut()) {
        let mut fastest = Duration::MAX;
        self.criterion.bench_function(id, |bencher| {
            bencher.iter_custom(|passes| {
                let timed = (0..passes).map(|_| {
                    let start = Instant::now();
                    pass();
                    let elapsed = start.elapsed();
                    fastest = fastest.min(elapsed);
                    elapsed
                });
                timed.sum()
            });
        });
        if fastest < Duration::MAX {
            self.best.push((id.to_owned(), fastest.as_secs_f64() * 1e9 / items as f64));
        }
    }

    /// Compares the fastest forms of two contenders, unless a filter left one out.
    pub fn ratio(&mut self, label: &str, baseline: &str, winline: &str, target: Option<f64>) {
        let fastest = |contender: &str| {
            let forms = self.best.iter().filter(|(id, _)| id.split(" (").next() == Some(contender));
            forms.map(|&(_, time)| time).reduce(f64::min)
        };
        if let (Some(baseline), Some(winline)) = (fastest(baseline), fastest(winline)) {
            self.ratios.push((label.to_owned(), [baseline, winline, target.unwrap_or(f64::NAN)]));
        }
    }

    /// Prints the table, and saves it for the `report` program.
    fn finish(self) {
        let profile = profile();
        println!(
            "\n| {} ({profile}) | baseline, ns | winline, ns | ratio | target |\n|---|--:|--:|--:|--:|",
            self.name
        );
        let mut saved = String::new();
        for (label, [baseline, winline, target]) in self.ratios {
            let ratio = baseline / winline;
            let goal = match target {
                _ if target.is_nan() || profile == "debug" => String::new(),
                _ if ratio >= target => format!("{target}×"),
                _ => format!("{target}×, missed"),
            };
            println!("| {label} | {baseline:.2} | {winline:.2} | {ratio:.2}× | {goal} |");
            writeln!(saved, "{label}\t{baseline}\t{winline}").expect("a String takes any text");
        }
        std::fs::create_dir_all(results_folder()).expect("the results folder can be made");
        let file = results_folder().join(format!("{}-{profile}.tsv", self.name));
        std::fs::write(file, saved).expect("the results can be saved");
    }
}

pub fn results_folder() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("target/results")
}

/// A benchmark lies in `PROFILE/deps`, and the `bench` profile builds into `release`.
fn profile() -> String {
    let program = std::env::current_exe().expect("the program has a path");
    let folder = program.ancestors().nth(2).and_then(|folder| folder.file_name()).expect("cargo built it");
    folder.to_string_lossy().replace("release", "lto")
}
