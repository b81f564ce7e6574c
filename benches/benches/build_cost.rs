//! What one checker, or one rule set with a solver, adds to a release build. Needs GNU `time`.

use std::fs;
use std::path::Path;
use std::process::Command;

const WINLINE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../winline");

/// Seconds and megabytes of the fastest of three builds of a crate with this `lib.rs`.
fn build(folder: &Path, source: &str) -> (f64, f64) {
    let once = || {
        fs::write(folder.join("src/lib.rs"), source).expect("the source can be written");
        let output = Command::new("time")
            .args(["--format", "%e %M", env!("CARGO"), "build", "--release", "--quiet"])
            .current_dir(folder)
            .output()
            .expect("GNU time is installed");
        let text = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{text}");
        let (seconds, kilobytes) =
            text.lines().last().and_then(|line| line.split_once(' ')).expect("time reported");
        (seconds.parse::<f64>().unwrap(), kilobytes.parse::<f64>().unwrap() / 1000.0)
    };
    [once(), once(), once()].into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

const PLAYER: &str = "#[derive(Clone, Copy, PartialEq)] pub enum Player { X, O }";

const CONNECT_FOUR: [(&str, &str); 3] = [
    (
        "a checker that runs the chain",
        "#[winline::winner(in_a_row = 4)] #[inline(never)] pub fn winner(cells: &[[Option<char>; 7]; 6]) -> Option<char>;",
    ),
    (
        "a checker that packs",
        "#[winline::winner(in_a_row = 4)] #[inline(never)] pub fn winner(cells: &[[Option<Player>; 7]; 6]) -> Option<Player>;",
    ),
    (
        "a rule set whose chain is never called",
        "#[derive(winline::Rules)] #[winline(rows = 6, cols = 7, in_a_row = 4)] pub struct Game;",
    ),
];

/// `size` is the side as a literal, or `SIDE`.
fn checker(side: usize, size: &str) -> String {
    format!(
        "{PLAYER}
        use winline::WinCheck;
        pub const SIDE: usize = {side};
        #[derive(WinCheck)]
        #[winline(size = {size}, in_a_row = 5, players = [Player::X, Player::O])]
        pub struct Game([[Option<Player>; {side}]; {side}]);
        #[inline(never)]
        pub fn winner(game: &Game) -> Option<Player> {{ game.winner() }}
        #[inline(never)]
        pub fn through(game: &Game, cell: usize) -> Option<Player> {{ game.winner_through(cell) }}"
    )
}

/// Seconds and kilobytes of a program that solves and plays so many rule sets.
fn with_rule_sets(folder: &Path, count: usize) -> (f64, f64) {
    let game = |index: usize| {
        let (rows, cols, gravity) =
            (5 + index, 7 + index, if index.is_multiple_of(2) { "gravity" } else { "" });
        format!(
            "{{ #[derive(winline::Rules)] #[winline(rows = {rows}, cols = {cols}, in_a_row = 4, {gravity})] struct Game;
            let mut position = winline::Position::<Game>::new();
            while let Some(cell) = winline::Opponent::new(winline::Level::Hard, 1).choose(&position) {{
                println!(\"{{:?}} {{:?}}\", position.play(cell), winline::Solver::new().solve(&position));
            }} }}"
        )
    };
    let program = folder.join("src/main.rs");
    fs::write(&program, "fn main() { cost::run() }").expect("the source can be written");
    let (seconds, _) =
        build(folder, &format!("pub fn run() {{ {} }}", String::from_iter((0..count).map(game))));
    fs::remove_file(program).expect("the source can be removed");
    (seconds, fs::metadata(folder.join("target/release/cost")).expect("it was built").len() as f64 / 1000.0)
}

fn main() {
    let folder = winline_benches::results_folder().with_file_name("build-cost");
    fs::create_dir_all(folder.join("src")).expect("the folder can be made");
    let manifest = format!(
        "[workspace]\n[package]\nname = 'cost'\nedition = '2024'\n[dependencies]\nwinline = {{ path = '{WINLINE}', features = ['solver'] }}"
    );
    fs::write(folder.join("Cargo.toml"), manifest).expect("the manifest can be written");

    let bare = build(&folder, PLAYER);
    println!("| Connect Four | added seconds |\n|---|--:|");
    for (label, source) in CONNECT_FOUR {
        println!("| {label} | {:.2} |", build(&folder, &format!("{PLAYER} {source}")).0 - bare.0);
    }
    let [few, more] = [2, 10].map(|count| with_rule_sets(&folder, count));
    let [seconds, kilobytes] = [more.0 - few.0, more.1 - few.1].map(|added| added / 8.0);
    println!("| a further rule set, with a solver and an opponent | {seconds:.2}, and {kilobytes:.0} KB |\n");
    println!(
        "| five in a row | lines | added seconds | added MB | seconds, from a constant | seconds, with `winning_line` too |\n|---|--:|--:|--:|--:|--:|"
    );
    for side in [15, 19, 32, 64] {
        let lines = 2 * side * (side - 4) + 2 * (side - 4) * (side - 4);
        let by_literal = checker(side, &side.to_string());
        let with_lines = format!(
            "{by_literal} #[inline(never)] pub fn line(game: &Game) -> Option<&[usize]> {{ game.winning_line() }}"
        );
        let [literal, constant, listing] =
            [by_literal, checker(side, "SIDE"), with_lines].map(|source| build(&folder, &source));
        let [seconds, constant, listing] = [literal, constant, listing].map(|cost| cost.0 - bare.0);
        println!(
            "| {side}×{side} | {lines} | {seconds:.2} | {:.0} | {constant:.2} | {listing:.2} |",
            literal.1 - bare.1
        );
    }
}
