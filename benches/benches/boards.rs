//! `winner()` on the boards that people have, against the fastest plain loop on the same storage and cells.

use std::convert::identity;
use std::fmt::Write;

use winline::{BoardCell, winner};
use winline_benches::baselines::{Cells, Grid};
use winline_benches::boards::{Player, Sample, enough};
use winline_benches::{Heat, Race, profile, results_folder};

#[derive(Clone, Copy, PartialEq)]
enum Plain {
    Empty,
    X,
    O,
}

#[derive(Clone, Copy, PartialEq)]
enum Wrapped {
    Empty,
    Taken(Player),
}

#[derive(Clone, Copy, PartialEq, BoardCell)]
enum DerivedPlain {
    #[winline(empty)]
    Empty,
    X,
    O,
}

#[derive(Clone, Copy, PartialEq, BoardCell)]
enum DerivedWrapped {
    #[winline(empty)]
    Empty,
    Taken(Player),
}

const SIZES: [&str; 4] = ["3×3", "4×4", "6×7", "15×15"];

/// In a release build, by size: with `players`, and without.
type Targets = [[f64; 2]; 4];
const BYTES: Targets = [[3.5, 2.0], [5.0, 2.5], [7.0, 3.5], [25.0, 10.0]];
const KNOWN_PLAYERS: Targets = [[3.5; 2], [5.0; 2], [7.0; 2], [25.0; 2]];
const OTHERS: Targets = [[1.8, 1.2], [2.5, 1.5], [3.0, 2.0], [8.0, 5.0]];

struct Row {
    board: &'static str,
    targets: Targets,
    /// By size, in nanoseconds: the plain loop, with `players`, without, and the loops that stop at a mismatch.
    times: Vec<[f64; 4]>,
}

/// How a board is stored. The loops see a block as an array, which frees them of bounds checks.
macro_rules! storage {
    (type arrays $cell:ty, $rows:literal, $cols:literal) => { [[$cell; $cols]; $rows] };
    (type flat $cell:ty, $rows:literal, $cols:literal) => { Vec<$cell> };
    (type nested $cell:ty, $rows:literal, $cols:literal) => { Vec<Vec<$cell>> };
    (new arrays $cells:ident, $cols:literal) => { $cells.as_chunks::<$cols>().0.try_into().unwrap() };
    (new flat $cells:ident, $cols:literal) => { $cells.to_vec() };
    (new nested $cells:ident, $cols:literal) => { $cells.chunks($cols).map(<[_]>::to_vec).collect() };
    (view arrays $board:ident, $length:expr) => { $board.as_flattened().first_chunk::<{ $length }>().unwrap() };
    (view flat $board:ident, $length:expr) => { $board.first_chunk::<{ $length }>().unwrap() };
    (view nested $board:ident, $length:expr) => { $board };
}

/// Times one kind of board at one size. `$as_cell` turns a mark into its cell.
macro_rules! measure {
    ($sample:expr, $rows:literal $cols:literal $length:literal $lines:literal,
     $storage:ident $cell:ty, $mark:ty, $blank:expr, [$($player:expr),*], $as_cell:expr, ($($empty:tt)*)) => {{
        type Board = storage!(type $storage $cell, $rows, $cols);
        type Loops = Grid<$rows, $cols, $length, $lines>;
        #[winner(rows = $rows, cols = $cols, in_a_row = $length, players = [$($player),*], $($empty)*)]
        fn listed(board: &Board) -> Option<$mark>;
        #[winner(rows = $rows, cols = $cols, in_a_row = $length, $($empty)*)]
        fn unlisted(board: &Board) -> Option<$mark>;
        #[inline(always)]
        fn view(board: &Board) -> &impl Cells<$cell> {
            storage!(view $storage board, $rows * $cols)
        }

        let mark = |player: Player| [$($player),*][player as usize];
        let cell = |player: Option<Player>| player.map(mark).map_or($blank, $as_cell);
        let boards = $sample.boards.iter().map(|board| board.map(cell));
        let boards: Vec<Board> = boards.map(|cells| storage!(new $storage cells, $cols)).collect();
        // Each answers in its own type, so that neither pays for a conversion.
        let cells: Vec<$cell> = $sample.winners().into_iter().map(cell).collect();
        let marks: Vec<_> = $sample.winners().into_iter().map(|winner| winner.map(mark)).collect();
        let (mut loops, mut ours, mut race) = (Heat::new(&boards, &cells), Heat::new(&boards, &marks), Race::default());
        loops.add("lazy (table)", |board| Loops::table_loop(view(board), $blank));
        loops.add("eager", |board| Loops::eager_table_loop(view(board), $blank));
        loops.add("lazy (scan)", |board| Loops::direction_scan(view(board), $blank));
        ours.add("listed", listed);
        ours.add("unlisted", unlisted);
        for _ in 0..3 {
            loops.run(&mut race);
            ours.run(&mut race);
        }
        let [eager, lazy, listed, unlisted] = ["eager", "lazy", "listed", "unlisted"].map(|contender| race.fastest(contender));
        [eager.min(lazy), listed, unlisted, lazy]
    }};
}

struct Samples(Sample<9>, Sample<16>, Sample<42>, Sample<225>);

macro_rules! boards {
    ($($name:ident $label:literal, $targets:ident: ($($board:tt)*);)*) => {
        $(mod $name {
            use super::*;

            pub fn row(samples: &Samples) -> Row {
                let times = vec![
                    measure!(samples.0, 3 3 3 8, $($board)*),
                    measure!(samples.1, 4 4 4 10, $($board)*),
                    measure!(samples.2, 6 7 4 69, $($board)*),
                    measure!(samples.3, 15 15 5 572, $($board)*),
                ];
                Row { board: $label, targets: $targets, times }
            }
        })*
        const BOARDS: &[fn(&Samples) -> Row] = &[$($name::row),*];
    };
}

boards! {
    options "`[[Option<Player>; C]; R]`", BYTES:
        (arrays Option<Player>, Player, None, [Player::X, Player::O], Some, ());
    plain "`Vec` of `enum { Empty, X, O }`", BYTES:
        (flat Plain, Plain, Plain::Empty, [Plain::X, Plain::O], identity, (empty = Plain::Empty));
    wrapped "arrays of `enum { Empty, Taken(Player) }`", BYTES:
        (arrays Wrapped, Wrapped, Wrapped::Empty, [Wrapped::Taken(Player::X), Wrapped::Taken(Player::O)], identity, (empty = Wrapped::Empty));
    derived_plain "arrays of `enum { Empty, X, O }`, derived", KNOWN_PLAYERS:
        (arrays DerivedPlain, DerivedPlain, DerivedPlain::Empty, [DerivedPlain::X, DerivedPlain::O], identity, ());
    derived_wrapped "arrays of `enum { Empty, Taken(Player) }`, derived", BYTES:
        (arrays DerivedWrapped, Player, DerivedWrapped::Empty, [Player::X, Player::O], DerivedWrapped::Taken, ());
    chars "arrays of `char`", OTHERS:
        (arrays char, char, ' ', ['X', 'O'], identity, (empty = ' '));
    integers "`Vec<i32>`", OTHERS:
        (flat i32, i32, 0, [1, -1], identity, (empty = 0));
    nested_options "`Vec<Vec<Option<Player>>>`", OTHERS:
        (nested Option<Player>, Player, None, [Player::X, Player::O], Some, ());
    nested_bytes "`Vec<Vec<i8>>`", OTHERS:
        (nested i8, i8, 0, [1, -1], identity, (empty = 0));
}

fn print_table(title: &str, rows: &[Row], entry: impl Fn(&Row, usize) -> String) {
    println!("| {title} ({}) | {} |\n|---|--:|--:|--:|--:|", profile(), SIZES.join(" | "));
    for row in rows {
        println!(
            "| {} | {} |",
            row.board,
            (0..SIZES.len()).map(|size| entry(row, size)).collect::<Vec<_>>().join(" | ")
        );
    }
    println!();
}

fn main() {
    let samples = Samples(
        Sample::new("size = 3", enough(100_000)),
        Sample::new("size = 4", enough(100_000)),
        Sample::new("rows = 6, cols = 7, in_a_row = 4", enough(50_000)),
        Sample::new("size = 15, in_a_row = 5", enough(50_000)),
    );
    // A slow spell on a shared machine can outlast one row's rounds, so the whole table is swept several times.
    let sweep = || BOARDS.iter().map(|row| row(&samples));
    let mut rows: Vec<Row> = sweep().collect();
    for _ in 0..3 {
        for (best, row) in rows.iter_mut().zip(sweep()) {
            let times = best.times.as_flattened_mut().iter_mut().zip(row.times.as_flattened());
            times.for_each(|(best, time)| *best = best.min(*time));
        }
    }
    let ratios = |[plain, listed, unlisted, _]: [f64; 4]| [plain / listed, plain / unlisted];
    print_table("times the plain loop, with `players` / without", &rows, |row, size| {
        let targets = match &*profile() {
            "debug" => [0.25; 2],
            "assertions" | "small" | "game" => [1.0; 2],
            _ => row.targets[size],
        };
        let each = ratios(row.times[size]).into_iter().zip(targets).map(|(ratio, target)| {
            let missed = if ratio < target { format!(" (missed {target})") } else { String::new() };
            format!("{ratio:.0$}{missed}", if ratio < 2.0 { 2 } else { 1 })
        });
        each.collect::<Vec<_>>().join(" / ")
    });
    print_table(
        "ns: the plain loop (those that stop at a mismatch), with `players`, without",
        &rows,
        |row, size| {
            let [plain, listed, unlisted, lazy] = row.times[size];
            format!("{plain:.0} ({lazy:.0}), {listed:.1}, {unlisted:.1}")
        },
    );

    let mut saved = String::new();
    for (size, times) in rows.iter().flat_map(|row| SIZES.iter().zip(&row.times)) {
        let [listed, unlisted] = ratios(*times);
        writeln!(saved, "{size}, with players\t{listed}\n{size}, without\t{unlisted}")
            .expect("a String takes any text");
    }
    std::fs::create_dir_all(results_folder()).expect("the results folder can be made");
    std::fs::write(results_folder().join(format!("boards-{}.tsv", profile())), saved)
        .expect("the results can be saved");
}
