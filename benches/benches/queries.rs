//! What engines ask of a `Position` beyond a win check. The Renju rows need `WINLINE_DATA`.

use std::hint::black_box;
use std::time::Instant;

use fastrand::Rng;
use winline::games::{ConnectFour, Gomoku};
use winline::{CellSet, Position, Rules, Side, WinCheck, bits::Bits, renju};
use winline_benches::{Heat, Race, data_file};
use winline_reference::renju::Board;

type Stones = CellSet<4>;

/// Positions from random games, cut short at random.
fn positions<R: Rules>(count: usize) -> Vec<Position<R>> {
    let mut rng = Rng::with_seed(7);
    let position = |_| {
        let next = |position: &Position<R>| {
            position.children().nth(rng.usize(..position.moves().len().max(1))).map(|(_, child)| child)
        };
        let game: Vec<_> = std::iter::successors(Some(Position::new()), next).collect();
        game[rng.usize(..game.len())]
    };
    (0..count).map(position).collect()
}

fn playouts(race: &mut Race) {
    const GAMES: usize = 500;
    fn run(race: &mut Race, id: &str, pick: impl Fn(&Position<Gomoku>, usize) -> Option<usize>) {
        race.time(id, GAMES, || {
            let (mut rng, mut pieces) = (Rng::with_seed(black_box(1)), 0);
            for _ in 0..GAMES {
                let mut position = Position::<Gomoku>::new();
                while !position.outcome().is_over() {
                    let cell =
                        pick(&position, rng.usize(..position.moves().count())).expect("it is in range");
                    position.play(cell).expect("the move is legal");
                }
                pieces += position.pieces();
            }
            assert!((100 * GAMES..120 * GAMES).contains(&pieces));
        });
    }
    run(race, "stepping", |position, n| {
        let mut moves = position.moves();
        (0..n).for_each(|_| _ = moves.next());
        moves.next()
    });
    run(race, "nth", |position, n| position.moves().nth(n));
    race.ratio("a Gomoku playout by `moves().nth(random)`, against stepping to that move", "stepping", "nth");
}

fn children(race: &mut Race, positions: &[Position<Gomoku>]) {
    let count = positions.iter().map(|position| position.moves().len()).sum();
    race.time("play and undo", count, || {
        for mut position in positions.iter().copied() {
            for cell in position.moves() {
                position.play(cell).expect("the move is legal");
                black_box(&position);
                position.undo(cell).expect("it was the last move");
            }
        }
    });
    race.time("children", count, || {
        positions.iter().for_each(|position| position.children().for_each(|child| _ = black_box(&child)))
    });
    race.ratio("a Gomoku child by `children`, against `play` and `undo`", "play and undo", "children");
}

/// The vacant cells of the lines that hold three of `mine` and nothing else, by two full adders.
#[inline(always)]
fn open_cells_by_hand(mine: Stones, theirs: Stones) -> Stones {
    const fn starts(first_col: usize, last_col: usize, last_row: usize) -> Stones {
        let (mut set, mut cell) = (Stones::EMPTY, 0);
        while cell < 15 * (last_row + 1) {
            set = if first_col <= cell % 15 && cell % 15 <= last_col { set.with(cell) } else { set };
            cell += 1;
        }
        set
    }
    #[inline(always)]
    fn along<const STEP: usize>(mine: Stones, theirs: Stones, starts: Stones) -> Stones {
        let (a, b, c, d, e) =
            (mine, mine >> STEP, mine >> (2 * STEP), mine >> (3 * STEP), mine >> (4 * STEP));
        let (sum, carry) = (a ^ b ^ c, a & b | c & (a ^ b));
        let threes = (sum ^ d ^ e) & (carry ^ (sum & d | e & (sum ^ d)));
        let pairs = theirs | theirs >> STEP;
        let lines = (threes & starts) - (pairs | pairs >> (2 * STEP) | theirs >> (4 * STEP));
        let pairs = lines | lines << STEP;
        pairs | pairs << (2 * STEP) | lines << (4 * STEP)
    }
    let straight = along::<1>(mine, theirs, const { starts(0, 10, 14) })
        | along::<15>(mine, theirs, const { starts(0, 14, 10) });
    let slanting = along::<16>(mine, theirs, const { starts(0, 10, 10) })
        | along::<14>(mine, theirs, const { starts(4, 14, 10) });
    (straight | slanting) - mine
}

fn open_cells(race: &mut Race, positions: &[Position<Gomoku>]) {
    let by_hand = |position: &Position<Gomoku>| {
        open_cells_by_hand(position.bits(Side::X), position.bits(Side::O)).len()
    };
    let expected: Vec<usize> = positions.iter().map(by_hand).collect();
    let mut heat = Heat::new(positions, &expected);
    heat.add("shifts", by_hand);
    heat.add("open_cells", |position| position.open_cells(&Side::X, 3).count());
    heat.run(race);
    race.ratio("`open_cells(mark, 3)` on Gomoku, against hand-written shifts", "shifts", "open_cells");
}

/// Maps a bitboard through a table of cells.
type Image<'a, B> = &'a dyn Fn(B, &[u8]) -> B;

/// The baselines only find the least image of the two bitboards, and build no position.
fn canonical<R: Rules>(race: &mut Race, name: &str, positions: &[Position<R>]) {
    let table =
        |symmetry: winline::Symmetry<R>| (0..R::CELLS).map(|cell| symmetry.apply(cell) as u8).collect();
    let tables: Vec<Vec<u8>> = R::symmetries().skip(1).map(table).collect();
    let sets = |position: &Position<R>| {
        [position.side_to_move().other(), position.side_to_move()].map(|side| position.bits(side))
    };
    let expected: Vec<_> = positions.iter().map(|position| sets(&position.canonical().0)).collect();
    let by_cell = |set: R::Bits, table: &[u8]| {
        let moved = table.iter().enumerate().filter(|&(cell, _)| set.contains(cell));
        moved.fold(R::Bits::EMPTY, |image, (_, &cell)| image | R::Bits::single(cell.into()))
    };
    let by_piece = |set: R::Bits, table: &[u8]| {
        set.iter().fold(R::Bits::EMPTY, |image, cell| image | R::Bits::single(table[cell].into()))
    };
    let least = |position: &Position<R>, image: Image<R::Bits>| {
        tables.iter().map(|table| sets(position).map(|set| image(set, table))).fold(sets(position), Ord::min)
    };
    let [cells, pieces, ours] =
        ["cells", "pieces", "canonical"].map(|contender| format!("{name} {contender}"));
    let mut heat = Heat::new(positions, &expected);
    heat.add(&format!("{cells} (skipping)"), |position| least(position, &by_cell));
    heat.add(&format!("{cells} (no branch)"), |position| {
        least(position, &|set, table| map_every_cell(set, table))
    });
    heat.add(&pieces, |position| least(position, &by_piece));
    heat.add(&ours, |position| sets(&position.canonical().0));
    heat.run(race);
    race.ratio(&format!("`canonical()` on {name}, against each cell through a table"), &cells, &ours);
    race.ratio("the same, against only the pieces through a table", &pieces, &ours);
}

#[inline(always)]
fn map_every_cell<B: Bits>(set: B, table: &[u8]) -> B {
    let moved = |(cell, &to): (usize, &u8)| {
        std::hint::select_unpredictable(set.contains(cell), B::single(to.into()), B::EMPTY)
    };
    table.iter().enumerate().map(moved).fold(B::EMPTY, |image, bit| image | bit)
}

/// Every tenth position of the games of Gomocup 2024.
fn real_boards() -> Vec<[char; 225]> {
    let mut boards = Vec::new();
    for game in data_file("gomocup-freestyle.tsv").lines().skip(1) {
        let mut board = ['.'; 225];
        for (ply, point) in game.split('\t').nth(7).expect("there are moves").split(' ').enumerate() {
            let [x, y] = [0, 1].map(|axis| {
                point.split(',').nth(axis).and_then(|place| place.parse::<usize>().ok()).expect("x,y")
            });
            board[(y - 1) * 15 + x - 1] = ['X', 'O'][ply % 2];
            boards.extend((ply % 10 == 9).then_some(board));
        }
    }
    boards
}

fn count_fouls(board: &[char; 225]) -> usize {
    renju::fouls(&Gomoku::on(&winline::with_empty(board, '.')), &'X').count()
}

fn fouls(race: &mut Race, boards: &[[char; 225]]) {
    let direct = |board: &[char; 225]| Board { cells: board.to_vec(), cols: 15 }.fouls().len();
    let expected: Vec<usize> = boards.iter().map(direct).collect();
    let mut heat = Heat::new(boards, &expected);
    heat.add("direct", direct);
    heat.add("fouls", count_fouls);
    heat.run(race);
    race.ratio("`renju::fouls` on real games, against the direct checker on each cell", "direct", "fouls");
}

/// Changes one cell at a time, and keeps each change that makes `fouls` slower.
fn slowest_dense_board() {
    let time = |board: &[char; 225]| {
        let once = || {
            let start = Instant::now();
            black_box(count_fouls(black_box(board)));
            start.elapsed()
        };
        once().min(once()).min(once())
    };
    let (mut rng, start) = (Rng::with_seed(3), Instant::now());
    let random = |_| std::array::from_fn(|_| if rng.u8(..100) < 25 { 'X' } else { '.' });
    let mut board = (0..2000).map(random).max_by_key(time).expect("there are boards");
    let mut slowest = time(&board);
    println!(
        "| `renju::fouls` on a dense board | time |\n|---|--:|\n| the slowest of 2,000 at random | {slowest:.1?} |"
    );
    while start.elapsed().as_secs() < 10 {
        let mut changed = board;
        (0..2).for_each(|_| changed[rng.usize(..225)] = ['X', '.', '.', 'O'][rng.usize(..4)]);
        (slowest, board) = (time(&changed), changed).max((slowest, board));
    }
    let rows: Vec<String> = board.chunks(15).map(String::from_iter).collect();
    println!("| after a search of 10 s for a slower one: `{}` | {:.1?} |", rows.join("/"), time(&board));
}

fn main() {
    let (gomoku, connect_four, boards) =
        (positions::<Gomoku>(5000), positions::<ConnectFour>(50_000), real_boards());
    Race::run("queries", 9, |race| {
        playouts(race);
        children(race, &gomoku[..500]);
        open_cells(race, &gomoku);
        canonical(race, "Connect Four", &connect_four);
        canonical(race, "Gomoku", &gomoku);
        fouls(race, &boards);
    });
    slowest_dense_board();
}
