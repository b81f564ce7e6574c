//! Many boards in one call, on one thread and on all.

use std::hint::black_box;

use winline::games::TicTacToe;
use winline::{Outcome, Rules, with_empty};
use winline_benches::Race;
use winline_benches::boards::{Player, Sample};
use winline_reference::Verdict;

#[derive(Rules)]
#[winline(rows = 6, cols = 7, in_a_row = 4, column_major, stride = 7)]
struct Padded;

#[winline::winner(size = 3, players = [Player::X, Player::O])]
fn single(cells: &[Option<Player>; 9]) -> Outcome<Player>;

#[inline(always)]
fn hand_unrolled<C: Copy + PartialEq>(b: &[C; 9], blank: C) -> Outcome<C> {
    let three = |i: usize, j: usize, k: usize| b[i] != blank && b[i] == b[j] && b[i] == b[k];
    if three(0, 1, 2) || three(0, 3, 6) || three(0, 4, 8) {
        Outcome::Win(b[0])
    } else if three(4, 3, 5) || three(4, 1, 7) || three(4, 2, 6) {
        Outcome::Win(b[4])
    } else if three(8, 6, 7) || three(8, 2, 5) {
        Outcome::Win(b[8])
    } else if b.contains(&blank) {
        Outcome::InProgress
    } else {
        Outcome::Draw
    }
}

/// The same tests grouped by their shared cell, which LLVM compiles differently.
#[inline(always)]
fn hand_grouped<C: Copy + PartialEq>(b: &[C; 9], blank: C) -> Outcome<C> {
    let pair = |pivot: usize, i: usize, j: usize| (b[pivot] == b[i]) & (b[pivot] == b[j]);
    if (b[0] != blank) & (pair(0, 1, 2) | pair(0, 3, 6) | pair(0, 4, 8)) {
        Outcome::Win(b[0])
    } else if (b[4] != blank) & (pair(4, 3, 5) | pair(4, 1, 7) | pair(4, 2, 6)) {
        Outcome::Win(b[4])
    } else if (b[8] != blank) & (pair(8, 6, 7) | pair(8, 2, 5)) {
        Outcome::Win(b[8])
    } else if b.iter().fold(false, |any, &cell| any | (cell == blank)) {
        Outcome::InProgress
    } else {
        Outcome::Draw
    }
}

/// Times `batch` on `input`, and checks what it wrote.
fn run<I, O: Clone + Default + PartialEq>(
    race: &mut Race,
    id: &str,
    input: &[I],
    expected: &[O],
    batch: impl Fn(&[I], &mut [O]),
) {
    let mut out = vec![O::default(); expected.len()];
    batch(input, &mut out);
    assert!(out == expected, "{id} is wrong");
    race.time(id, expected.len(), || batch(black_box(input), black_box(&mut out)));
}

#[inline(always)]
fn one_by_one<I, O>(input: &[I], out: &mut [O], check: impl Fn(&I) -> O) {
    input.iter().zip(out).for_each(|(item, out)| *out = check(black_box(item)));
}

/// The sample as cells of another type, with its outcomes.
fn convert<C: Copy>(sample: &Sample<9>, blank: C, players: [C; 2]) -> (Vec<[C; 9]>, Vec<Outcome<C>>) {
    let boards = sample
        .boards
        .iter()
        .map(|board| board.map(|cell| cell.map_or(blank, |player| players[player as usize])));
    let outcomes = sample.verdicts.iter().map(|verdict| match *verdict {
        Verdict::Win(mark) => Outcome::Win(players[usize::from(mark)]),
        Verdict::Draw => Outcome::Draw,
        Verdict::InProgress => Outcome::InProgress,
    });
    (boards.collect(), outcomes.collect())
}

#[inline(always)]
fn small_boards<C: Copy + PartialEq>(
    race: &mut Race,
    name: &str,
    sample: &Sample<9>,
    (blank, players): (C, [C; 2]),
    outcomes: impl Fn(&[C], &mut [Outcome<C>]),
) {
    let (boards, expected) = convert(sample, blank, players);
    let [by_hand, batch] = ["by hand", "batch"].map(|contender| format!("{name} {contender}"));
    run(race, &format!("{by_hand} (line by line)"), &boards, &expected, move |boards, out| {
        one_by_one(boards, out, |board| hand_unrolled(board, blank));
    });
    run(race, &format!("{by_hand} (grouped)"), &boards, &expected, move |boards, out| {
        one_by_one(boards, out, |board| hand_grouped(board, blank));
    });
    run(race, &batch, boards.as_flattened(), &expected, outcomes);
    race.ratio(&format!("3×3 {name} boards, against the hand-unrolled checker"), &by_hand, &batch);
}

fn options(race: &mut Race, sample: &Sample<9>) {
    let (_, expected) = convert(sample, Player::X, Player::BOTH);
    run(race, "`Option` singly", &sample.boards, &expected, |boards, out| one_by_one(boards, out, single));
    run(race, "`Option` batch", sample.boards.as_flattened(), &expected, |cells, out| {
        TicTacToe::outcomes(cells, &Player::BOTH, out);
    });
    race.ratio(
        "3×3 `Option<Player>` boards, against `outcome()` on each",
        "`Option` singly",
        "`Option` batch",
    );
}

fn bitboards(race: &mut Race, sample: &Sample<42>) {
    let expected: Vec<bool> = (0..50_000).map(|index| sample.winner(index).is_some()).collect();
    let boards = sample.connect_four_bits();
    run(race, "has_line", &boards, &expected, |boards, out| {
        one_by_one(boards, out, |&bits| Padded::has_line(bits))
    });
    run(race, "has_lines", &boards, &expected, Padded::has_lines);
    race.ratio("`has_lines` on Connect Four, against one by one", "has_line", "has_lines");
}

fn threads(race: &mut Race, sample: &Sample<9>) {
    let (boards, expected) = convert(sample, 0_u8, [1, 2]);
    let (cells, expected) = (boards.as_flattened().repeat(50), expected.repeat(50));
    for count in [5_000, 30_000, 120_000, 1_000_000, 10_000_000] {
        let (cells, expected) = (&cells[..9 * count], &expected[..count]);
        let [one, all] = ["one thread", "rayon"].map(|contender| format!("{count} on {contender}"));
        run(race, &one, cells, expected, |cells, out| {
            TicTacToe::outcomes(&with_empty(cells, 0), &[1, 2], out)
        });
        run(race, &all, cells, expected, |cells, out| {
            TicTacToe::par_outcomes(&with_empty(cells, 0), &[1, 2], out)
        });
        race.ratio(&format!("{count} byte boards with `rayon`, against one thread"), &one, &all);
    }
    let label = "each of 10000000 boards, against each of 1000000";
    race.ratio(label, "1000000 on one thread", "10000000 on one thread");
}

fn round(race: &mut Race, sample: &Sample<9>, connect_four: &Sample<42>) {
    small_boards(race, "`char`", sample, (' ', ['X', 'O']), |cells, out| {
        TicTacToe::outcomes(&with_empty(cells, ' '), &['X', 'O'], out)
    });
    small_boards(race, "byte", sample, (0_u8, [1, 2]), |cells, out| {
        TicTacToe::outcomes(&with_empty(cells, 0), &[1, 2], out)
    });
    options(race, sample);
    bitboards(race, connect_four);
    threads(race, sample);
}

fn main() {
    let small = Sample::new("size = 3", 200_000);
    let connect_four = Sample::new("rows = 6, cols = 7, in_a_row = 4, gravity", 50_000);
    Race::run("batches", 15, |race| round(race, &small, &connect_four));
}
