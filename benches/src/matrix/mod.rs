//! Times each query on each board against the fastest way to write it by hand, and reports the ratios.

mod by_hand;
mod cases;
pub mod workloads;

use std::collections::BTreeMap;
use std::fmt::Write;

use workloads::{Board, Query, WORKLOADS, Work};

use crate::{profile, results_folder};

/// A query, a shape and a board.
pub type Case = [&'static str; 3];

/// The fastest times of one case so far, for each workload.
struct Times {
    winline: [f64; 3],
    by_hand: [f64; 3],
    /// What the first contender answered, which all the others must answer too.
    answers: [usize; 3],
}

pub struct Matrix {
    /// A case is timed only if its label holds all of these.
    filters: Vec<String>,
    cases: BTreeMap<Case, Times>,
}

impl Matrix {
    /// Runs `sweep` several times, since a slow spell on a shared machine can outlast one case. Then it reports.
    pub fn run(name: &str, mut sweep: impl FnMut(&mut Self)) {
        let filters = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
        let mut matrix = Self { filters, cases: BTreeMap::new() };
        (0..3).for_each(|_| sweep(&mut matrix));
        matrix.report(name);
    }

    pub fn wants(&self, case: Case) -> bool {
        self.filters.iter().all(|filter| case.join(", ").contains(filter))
    }

    pub fn time<B: Board>(&mut self, case: Case, is_winline: bool, work: &Work<B>, query: impl Query<B>) {
        if self.wants(case) {
            self.record(case, is_winline, query.time(work));
        }
    }

    fn record(&mut self, case: Case, is_winline: bool, results: [(f64, usize); 3]) {
        let answers = results.map(|(_, sum)| sum);
        let times = self.cases.entry(case).or_insert(Times {
            winline: [f64::MAX; 3],
            by_hand: [f64::MAX; 3],
            answers,
        });
        assert_eq!(times.answers, answers, "the forms of {case:?} disagree");
        let fastest = if is_winline { &mut times.winline } else { &mut times.by_hand };
        *fastest = std::array::from_fn(|workload| fastest[workload].min(results[workload].0));
    }

    fn report(&self, name: &str) {
        let ratios =
            |times: &Times| [0, 1, 2].map(|workload| times.by_hand[workload] / times.winline[workload]);
        let worst = |times: &Times| ratios(times).into_iter().fold(f64::MAX, f64::min);
        let all = Vec::from_iter(self.cases.values().flat_map(ratios));
        let mean = (all.iter().map(|ratio| ratio.ln()).sum::<f64>() / all.len() as f64).exp();
        let behind = all.iter().filter(|&&ratio| ratio < 0.85).count();
        println!(
            "{name} ({}): {} cases, with a geometric mean of {mean:.2}; {behind} are under 0.85.\n",
            profile(),
            all.len()
        );

        let (mut cases, mut saved) = (Vec::from_iter(&self.cases), String::new());
        cases.sort_by(|a, b| worst(a.1).total_cmp(&worst(b.1)));
        println!(
            "| query | shape | board | times the speed by hand: {} | ns by hand | ns with winline |",
            WORKLOADS.join(" / ")
        );
        println!("|---|---|---|--:|--:|--:|");
        for (case, times) in cases {
            let columns = [(ratios(times), 2), (times.by_hand, 1), (times.winline, 1)]
                .map(|(numbers, digits)| numbers.map(|number| format!("{number:.digits$}")).join(" / "));
            println!("| {} | {} |", case.join(" | "), columns.join(" | "));
            for (workload, ratio) in WORKLOADS.iter().zip(ratios(times)) {
                writeln!(saved, "{}\t{workload}\t{ratio}", case.join("\t")).expect("a String takes any text");
            }
        }
        if self.filters.is_empty() {
            std::fs::create_dir_all(results_folder()).expect("the results folder can be made");
            std::fs::write(results_folder().join(format!("{name}-{}.tsv", profile())), saved)
                .expect("the results can be saved");
        }
    }
}
