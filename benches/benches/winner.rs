//! `winner()` where people call it, against the faster of two checks written by hand: a loop over a table of
//! lines, and one `if` for each line.
//!
//! Arguments keep only the rows whose labels hold one of them.

use std::fmt::Write;

use winline::{BoardCell, WinCheck, winner};
use winline_benches::baselines::Grid;
use winline_benches::boards::Player::{self, O, X};
use winline_benches::workloads::{Rows, WORKLOADS, Work};
use winline_benches::{Race, profile, results_folder, unrolled_3x3, unrolled_4x4, unrolled_6x7};

#[derive(Clone, Copy, BoardCell)]
struct Tile {
    #[winline(mark)]
    mark: Option<Player>,
    _score: u16,
    _turn: u32,
}

const fn tile(mark: Option<Player>) -> Tile {
    Tile { mark, _score: 7, _turn: 9 }
}

const SIZES: [&str; 4] = ["3×3", "4×4", "6×7", "15×15"];

struct Shapes(Work<9>, Work<16>, Work<42>, Work<225>);

/// The type of a board, the part that winline reads, and a macro `mark` that reads a cell as a person would.
macro_rules! storage {
    (flat $cell:ty, $rows:literal $cols:literal $(. $field:ident)?) => {
        type Cells = [$cell; $rows * $cols];
        type Board = Cells;
        macro_rules! cells { ($board:ident) => { $board }; }
        macro_rules! mark { ($board:ident, $at:expr) => { $board[$at]$(.$field)? }; }
    };
    (arrays $cell:ty, $rows:literal $cols:literal) => { storage!(@rows [[$cell; $cols]; $rows], $rows $cols); };
    (vectors $cell:ty, $rows:literal $cols:literal) => { storage!(@rows Vec<Vec<$cell>>, $rows $cols); };
    (@rows $cells:ty, $rows:literal $cols:literal) => {
        type Cells = $cells;
        type Board = Rows<Cells, $rows, $cols>;
        macro_rules! cells { ($board:ident) => { &$board.0 }; }
        macro_rules! mark { ($board:ident, $at:expr) => { $board.0[$at / $cols][$at % $cols] }; }
    };
}

/// Stands in for the `if`s on 15×15, which nobody types: there the other form is a scan in four directions.
macro_rules! scan_15x15 {
    ($board:ident, $mark:ident, $blank:expr) => {
        Grid::<15, 15, 5, 572>::direction_scan(|cell| $mark!($board, cell), $blank)
    };
}

/// Gives every contender a turn on one shape. `$marks` are what a check by hand returns for X, O and nobody.
macro_rules! heat {
    ($race:expr, $work:expr, $rows:literal $cols:literal $length:literal $lines:literal $unrolled:ident, $form:ident,
     $storage:ident $cell:ty $([$field:ident])?, $cells:expr, $marks:expr, $mark:ty = $winners:expr, $($keys:tt)*) => {{
        storage!($storage $cell, $rows $cols $(.$field)?);
        let (race, cells, marks) = ($race, $cells, $marks);
        let winners = (cells, [Some($winners[0]), Some($winners[1]), None]);
        let checks = heat!(@$form race, $work, $rows $cols $length $lines $unrolled, (cells, marks), $marks[2], winners, $mark, $($keys)*);
        assert!(checks.iter().all(|&count| count == checks[0]), "the searches differ");
    }};
    (@literals $race:ident, $work:expr, $rows:literal $cols:literal $length:literal $lines:literal $unrolled:ident,
     $marks:expr, $blank:expr, $winners:ident, $mark:ty, $($keys:tt)*) => {{
        #[winner(rows = $rows, cols = $cols, in_a_row = $length, $($keys)*)]
        fn winner(cells: &Cells) -> Option<$mark>;
        [
            $work.time($race, "winline", $winners, #[inline(always)] |board: &Board, _| winner(cells!(board))),
            $work.time($race, "hand (table)", $marks, |board: &Board, _| table_loop!(board, $rows $cols $length $lines, $blank)),
            $work.time($race, "hand (unrolled)", $marks, |board: &Board, _| $unrolled!(board, mark, const { $blank })),
        ]
    }};
    (@constants $race:ident, $work:expr, $rows:literal $cols:literal $length:literal $lines:literal $unrolled:ident,
     $marks:expr, $blank:expr, $winners:ident, $mark:ty, $($keys:tt)*) => {{
        const ROWS: usize = $rows;
        #[winner(rows = ROWS, cols = $cols, in_a_row = $length, $($keys)*)]
        fn winner(cells: &Cells) -> Option<$mark>;
        [
            $work.time($race, "winline", $winners, #[inline(always)] |board: &Board, _| winner(cells!(board))),
            $work.time($race, "hand (table)", $marks, |board: &Board, _| table_loop!(board, $rows $cols $length $lines, $blank)),
        ]
    }};
    (@through $race:ident, $work:expr, $rows:literal $cols:literal $length:literal $lines:literal $unrolled:ident,
     $marks:expr, $blank:expr, $winners:ident, $mark:ty,) => {{
        #[derive(WinCheck)]
        #[winline(rows = $rows, cols = $cols, in_a_row = $length)]
        struct Game<'a>(&'a Cells);
        type Walks = Grid<$rows, $cols, $length, $lines>;
        [
            $work.time($race, "winline", $winners, |board: &Board, last| Game(cells!(board)).winner_through(last)),
            $work.time($race, "hand (open)", $marks, Walks::walk::<{ $rows * $cols }>),
            $work.time($race, "hand (bounded)", $marks, Walks::bounded_walk::<{ $rows * $cols }>),
        ]
    }};
}

macro_rules! table_loop {
    ($board:ident, $rows:literal $cols:literal $length:literal $lines:literal, $blank:expr) => {{
        for line in &Grid::<$rows, $cols, $length, $lines>::LINES {
            let first = mark!($board, line[0]);
            if first != const { $blank } && line[1..].iter().all(|&cell| mark!($board, cell) == first) {
                return first;
            }
        }
        $blank
    }};
}

type Row = fn(&Shapes, &mut [Race; 4]);

macro_rules! rows {
    ($($name:ident $label:literal: ($($board:tt)*);)*) => {
        $(mod $name {
            use super::*;

            #[allow(unused_macros, reason = "a walk reads no cell through `mark`")]
            #[allow(clippy::eq_op, clippy::erasing_op, clippy::identity_op, reason = "a literal cell is split into its row and column")]
            pub fn run(shapes: &Shapes, races: &mut [Race; 4]) {
                heat!(&mut races[0], shapes.0, 3 3 3 8 unrolled_3x3, $($board)*);
                heat!(&mut races[1], shapes.1, 4 4 4 10 unrolled_4x4, $($board)*);
                heat!(&mut races[2], shapes.2, 6 7 4 69 unrolled_6x7, $($board)*);
                heat!(&mut races[3], shapes.3, 15 15 5 572 scan_15x15, $($board)*);
            }
        })*
        const ROWS: &[(&str, Row)] = &[$(($label, $name::run)),*];
    };
}

const PLAYERS: [Option<Player>; 3] = [Some(X), Some(O), None];
const CHARS: [char; 3] = ['X', 'O', ' '];
const SOME_CHARS: [Option<char>; 3] = [Some('X'), Some('O'), None];
const NUMBERS: [Option<usize>; 3] = [Some(0), Some(1), None];
const NAMES: [Option<&str>; 3] = [Some("Ada"), Some("Bob"), None];

/// The chart shows this many of the rows.
const HEADLINE_ROWS: usize = 6;

rows! {
    players "`Option<Player>`": (literals, flat Option<Player>, PLAYERS, PLAYERS, Player = [X, O],);
    chars "`char`": (literals, flat char, CHARS, CHARS, char = CHARS, empty = ' ');
    some_chars "`Option<char>`": (literals, flat Option<char>, SOME_CHARS, SOME_CHARS, char = CHARS,);
    numbers "`Option<usize>`": (literals, flat Option<usize>, NUMBERS, NUMBERS, usize = [0, 1],);
    tiles "a derived struct": (literals, flat Tile [mark], PLAYERS.map(tile), PLAYERS, Player = [X, O],);
    names "`Option<&str>`": (literals, flat Option<&'static str>, NAMES, NAMES, &'static str = ["Ada", "Bob"],);
    arrays "nested arrays of `char`": (literals, arrays char, CHARS, CHARS, char = CHARS, empty = ' ');
    vectors "`Vec<Vec<Option<Player>>>`": (literals, vectors Option<Player>, PLAYERS, PLAYERS, Player = [X, O],);
    constants "`Option<char>`, sized by a constant, against the loop alone":
        (constants, flat Option<char>, SOME_CHARS, SOME_CHARS, char = CHARS,);
    through "`winner_through`, against a walk from the move": (through, flat Option<Player>, PLAYERS, PLAYERS, Player = [X, O],);
}

fn main() {
    let filters: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let is_wanted = |label: &str| filters.is_empty() || filters.iter().any(|filter| label.contains(filter));
    let shapes = Shapes(
        Work::new("size = 3", 9, 1500, 100_000),
        Work::new("size = 4", 5, 100, 100_000),
        Work::new("rows = 6, cols = 7, in_a_row = 4, gravity", 3, 800, 50_000),
        Work::new("size = 15, in_a_row = 5", 2, 20, 5_000),
    );
    let mut rows: Vec<_> =
        ROWS.iter().filter(|row| is_wanted(row.0)).map(|row| (row, <[Race; 4]>::default())).collect();
    // A slow spell on a shared machine can outlast one row, so the whole table is swept several times.
    for _ in 0..3 {
        rows.iter_mut().for_each(|((_, run), races)| run(&shapes, races));
    }
    let times =
        |race: &Race, contender| WORKLOADS.map(|workload| race.fastest(&format!("{workload} {contender}")));
    let ratios =
        |race: &Race| [0, 1, 2].map(|index| times(race, "hand")[index] / times(race, "winline")[index]);
    let print = |title: &str, entry: &dyn Fn(&Race) -> [String; 3]| {
        println!("| {title} ({}) | {} |\n|---|--:|--:|--:|--:|", profile(), SIZES.join(" | "));
        for ((label, _), races) in &rows {
            println!("| {label} | {} |", races.each_ref().map(|race| entry(race).join(" / ")).join(" | "));
        }
        println!();
    };
    print("times the speed by hand: search / playout / fresh", &|race| {
        ratios(race).map(|ratio| format!("{ratio:.0$}", if ratio < 2.0 { 2 } else { 1 }))
    });
    print("ns by hand", &|race| times(race, "hand").map(|time| format!("{time:.1}")));
    print("ns with winline", &|race| times(race, "winline").map(|time| format!("{time:.1}")));

    let mut saved = String::new();
    for (size, race) in rows.iter().take(HEADLINE_ROWS).flat_map(|(_, races)| SIZES.iter().zip(races)) {
        for (workload, ratio) in WORKLOADS.iter().zip(ratios(race)) {
            writeln!(saved, "{size}, {workload}\t{ratio}").expect("a String takes any text");
        }
    }
    std::fs::create_dir_all(results_folder()).expect("the results folder can be made");
    std::fs::write(results_folder().join(format!("winner-{}.tsv", profile())), saved)
        .expect("the results can be saved");
}
