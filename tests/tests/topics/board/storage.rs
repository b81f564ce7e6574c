//! Every kind of storage gives the answers of a flat array.

use fastrand::Rng;
use winline::WinCheck;
use winline_reference::{Cell, Game};
use winline_tests::to_verdict;

const ROWS: usize = 3;
const COLS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Plain(u8);

type Row<C> = [C; COLS];
type Grid<C> = [Row<C>; ROWS];
type Rows<C> = Vec<Vec<C>>;

fn grid<C: Copy>(cells: &[C]) -> Grid<C> {
    std::array::from_fn(|row| std::array::from_fn(|col| cells[row * COLS + col]))
}

fn rows<C: Copy>(cells: &[C], length: usize) -> Rows<C> {
    cells.chunks(length).map(<[C]>::to_vec).collect()
}

fn check<G: WinCheck>(keys: &str, game: &G, number: fn(G::Mark) -> u8, cells: &[u8]) {
    let board: Vec<Cell> =
        cells.iter().map(|&mark| if mark == 0 { Cell::Vacant } else { Cell::Piece(mark) }).collect();
    let expected = Game::new(keys).answers(&board, u8::MAX, &[], &[]);
    let through: Vec<_> = (0..G::CELLS).map(|cell| game.winner_through(cell).map(number)).collect();
    let line = game.winning_line().map(<[usize]>::to_vec);
    let found = (to_verdict(game.outcome(), number), through, line);
    assert_eq!(found, (expected.outcome, expected.winner_through, expected.winning_line), "{cells:?}");
}

/// Tests the storage with numbers and with a struct. `C` stands for the cell.
macro_rules! storage {
    ($($name:ident($($keys:tt)*): $board:ty = |$cells:ident| $build:expr;)*) => {$(
        #[test]
        fn $name() {
            let (keys, mut rng) = (stringify!($($keys)*), Rng::with_seed(4));
            for _ in 0..12 {
                let sparseness = rng.u8(3..9);
                let marks: Vec<u8> = (0..Game::new(keys).cells).map(|_| rng.u8(..sparseness).saturating_sub(sparseness - 3)).collect();
                {
                    type C = u8;
                    #[derive(WinCheck)]
                    #[winline($($keys)*, empty = 0, players = [1, 2])]
                    struct Listed<'a>(#[winline(board)] $board, std::marker::PhantomData<&'a ()>);
                    let $cells: &[C] = &marks;
                    check(keys, &Listed($build, Default::default()), |mark| mark, &marks);
                }
                type C = Plain;
                #[derive(WinCheck)]
                #[winline($($keys)*, empty = Plain(0))]
                struct Empty<'a>(#[winline(board)] $board, std::marker::PhantomData<&'a ()>);
                let $cells: &[C] = &marks.iter().copied().map(Plain).collect::<Vec<_>>();
                check(keys, &Empty($build, Default::default()), |mark| mark.0, &marks);
            }
        }
    )*};
}

storage! {
    flat_array(rows = 3, cols = 5, in_a_row = 3): [C; ROWS * COLS] = |cells| cells.try_into().unwrap();
    nested_array(rows = 3, cols = 5, in_a_row = 3): [[C; COLS]; ROWS] = |cells| grid(cells);
    alias(rows = 3, cols = 5, in_a_row = 3): Grid<C> = |cells| grid(cells);
    half_alias(rows = 3, cols = 5, in_a_row = 3): Vec<Row<C>> = |cells| grid(cells).to_vec();
    boxed_array(rows = 3, cols = 5, in_a_row = 3): Box<Grid<C>> = |cells| Box::new(grid(cells));
    slice(rows = 3, cols = 5, in_a_row = 3): &'a [C] = |cells| cells;
    boxed_slice(rows = 3, cols = 5, in_a_row = 3): Box<[C]> = |cells| cells.into();
    slices(rows = 3, cols = 5, in_a_row = 3): Vec<&'a [C]> = |cells| cells.chunks(COLS).collect();
    vectors(rows = 3, cols = 5, in_a_row = 3): Rows<C> = |cells| rows(cells, COLS);
    columns(rows = 5, cols = 3, in_a_row = 3, column_major): Grid<C> = |cells| grid(cells);
    nested_list(lines = [[0, 14], [4, 5], [7, 8, 9]]): Rows<C> = |cells| rows(cells, COLS);
    nested_array_list(cells = 15, lines = [[0, 14], [4, 5], [7, 8, 9]]): Grid<C> = |cells| grid(cells);
    large_vectors(size = 15, in_a_row = 4): Vec<Vec<C>> = |cells| rows(cells, 15);
    large_array(size = 15, in_a_row = 4): Vec<[C; 15]> = |cells| cells.as_chunks().0.to_vec();
    narrow_array(rows = 16, cols = 9, in_a_row = 4): Vec<[C; 9]> = |cells| cells.as_chunks().0.to_vec();
    wide_vectors(rows = 3, cols = 70, in_a_row = 4): Vec<Vec<C>> = |cells| rows(cells, 70);
    cube(dims = [2, 3, 5], in_a_row = 3): Vec<Grid<C>> = |cells| cells.chunks(15).map(grid).collect();
    four_axes(dims = [2, 2, 3, 5], in_a_row = 3): [[Rows<C>; 2]; 2] = |cells| {
        [0, 30].map(|outer| [0, 15].map(|inner| rows(&cells[outer + inner..][..15], COLS)))
    };
}
