//! Sizes that only the running program knows.

use std::collections::BTreeSet;

use fastrand::Rng;
use winline::with_empty;
use winline::{Grid, GridDirection, GridError};
use winline_reference::Game;
use winline_tests::{check_queries, grid_of, grid_subject};

fn random_keys(rng: &mut Rng) -> String {
    let rank = [1, 2, 2, 2, 3, 4][rng.usize(..6)];
    let dims: Vec<usize> = (0..rank).map(|_| rng.usize(1..=[40, 10, 4, 3][rank - 1])).collect();
    let cells: usize = dims.iter().product();
    // Long lines are the ones that go all the way round a torus.
    let length = if rng.u8(..6) == 0 { rng.usize(1..=cells) } else { rng.usize(1..=5) };
    let mut keys = vec![format!("dims = {dims:?}, in_a_row = {length}")];
    let flags = [("wrap", true), ("exact", length > 1), ("caro", length > 1), ("column_major", rank == 2)];
    keys.extend(
        flags
            .into_iter()
            .filter(|&(_, applies)| applies && rng.u8(..3) == 0)
            .map(|(flag, _)| flag.to_owned()),
    );
    if rank == 2 && rng.u8(..4) == 0 {
        let names: Vec<&str> =
            ["rows", "cols", "diagonals", "anti_diagonals"].into_iter().filter(|_| rng.bool()).collect();
        keys.push(format!("directions = [{}]", names.join(", ")));
    }
    if rng.u8(..4) == 0 {
        let line: BTreeSet<usize> = (0..rng.u8(1..5)).map(|_| rng.usize(..cells)).collect();
        keys.push(format!("lines = [{:?}]", Vec::from_iter(line)));
    }
    keys.join(", ")
}

/// Whether the macros would take these keys: there is a line, none comes twice, each named direction has one,
/// and `caro` has a straight line to apply to.
fn is_valid(keys: &str) -> bool {
    let lines = Game::new(keys).lines;
    let distinct: BTreeSet<BTreeSet<usize>> =
        lines.iter().map(|line| line.cells.iter().copied().collect()).collect();
    let has_lines =
        |before: &str, name| !Game::new(&format!("{before} directions = [{name}]")).lines.is_empty();
    let directions_fit = keys.split_once("directions = [").is_none_or(|(before, rest)| {
        rest.split(']').next().unwrap().split_terminator(", ").all(|name| has_lines(before, name))
    });
    if keys.contains("directions = []") && keys.contains("caro") {
        return false;
    }
    let has_grid_lines = keys.contains("directions = []")
        || !Game::new(keys.split(", lines").next().unwrap()).lines.is_empty();
    has_grid_lines && !lines.is_empty() && distinct.len() == lines.len() && directions_fit
}

#[test]
fn random_grids_equal_the_reference() {
    let (mut rng, mut checked) = (Rng::with_seed(14), 0);
    for round in 0..if cfg!(debug_assertions) { 600 } else { 6000 } {
        let keys = random_keys(&mut rng);
        assert_eq!(grid_of(&keys).is_ok(), is_valid(&keys), "{keys}");
        let (Ok(grid), game) = (grid_of(&keys), Game::new(&keys)) else { continue };
        assert!(grid.lines().eq(game.lines.iter().map(|line| &line.cells[..])), "{keys}");
        assert_eq!((grid.cells(), grid.dims()), (game.cells, &game.sides[..]));
        if round % 15 == 0 {
            check_queries(&game, vec![grid_subject(grid, None)]);
            checked += 1;
        }
    }
    assert!(checked > 20);
}

#[test]
fn the_widest_sets() {
    let grid = Grid::new(64, 64, 5).unwrap();
    let mut rows = vec![vec![0_u8; 64]; 64];
    (0..4).for_each(|step| rows[59 + step][63 - step] = 1);
    assert!(grid.on(&with_empty(&rows, 0)).threats(&1).eq([grid.cell_at(63, 59)]));
    rows[63][59] = 1;
    assert_eq!(
        (grid.on(&with_empty(&rows, 0)).winner(), grid.on(&with_empty(&rows, 0)).winner_at(63, 59)),
        (Some(1), Some(1))
    );
    assert!(grid.on(&with_empty(&rows, 0)).winning_lines().eq([&[3839, 3902, 3965, 4028, 4091][..]]));

    let most_lines = Grid::builder(&[8; 4], 2).lines((0..4096).map(|cell| [cell])).build().unwrap();
    assert_eq!(most_lines.on(&with_empty(&[1; 4096], 0)).winning_lines().len(), 115_080 + 4096);
}

/// Each of these took seconds or minutes when its cost grew faster than its input.
#[test]
fn thousands_of_calls_and_of_players_are_taken() {
    let pairs = (0..5000).map(|line| [line % 4000, 4000 + line / 4000]);
    let builder = pairs.fold(Grid::builder(&[64, 64], 64), |builder, line| builder.lines([line]));
    assert_eq!(builder.build().unwrap().lines().len(), 130 + 5000);

    let (grid, marks) =
        (Grid::builder(&[63, 65], 4095).wrap().exact().build().unwrap(), Vec::from_iter(1..=4095));
    assert_eq!(grid.on(&with_empty(&marks, 0)).outcome(), winline::Outcome::Draw);
}

#[test]
fn refusals_name_the_argument() {
    let text = |result: Result<Grid, GridError>| result.unwrap_err().to_string();
    let cases = [
        (text(Grid::new(0, 3, 3)), "`dims[0]`: this cannot be 0"),
        (text(Grid::new(3, 3, 0)), "`in_a_row`: this cannot be 0"),
        (text(Grid::new(usize::MAX, usize::MAX, 3)), "more than 4096 cells"),
        (text(Grid::new(64, 65, 5)), "more than 4096 cells"),
        (text(Grid::builder(&[64; 2], 32).wrap().build()), "more than 262144 cells in all"),
        (text(Grid::new(3, 3, usize::MAX)), "no line of this length fits"),
        (text(Grid::builder(&[], 1).build()), "1 to 4 sides"),
        (text(Grid::builder(&[1; 1000], 1).build()), "1 to 4 sides"),
        (text(Grid::builder(&[3; 3], 3).column_major().build()), "2D grids only"),
        (text(Grid::builder(&[3; 2], 1).exact().build()), "no meaning for lines of one cell"),
        (
            text(Grid::builder(&[3; 2], 3).directions(&[GridDirection::Rows; 9]).build()),
            "`directions[1]`: this direction is given twice",
        ),
        (
            text(Grid::builder(&[3; 2], 3).lines([[0, 1]]).lines([[1, 0]]).build()),
            "`lines[1]`: the board already has",
        ),
        (text(Grid::builder(&[3; 2], 4).lines([[0, 8]]).build()), "directions"),
        (text(Grid::builder(&[3; 2], 3).patterns(["XX/X"]).build()), "`patterns[0]`"),
        (text(Grid::builder(&[3; 2], 3).patterns(["XX", "XO"]).build()), "`patterns[1]`"),
        (text(Grid::builder(&[3; 2], 3).patterns([".."]).build()), "`patterns[0]`"),
        (text(Grid::builder(&[3; 2], 3).patterns(["XXXX"]).build()), "fits nowhere"),
        (text(Grid::builder(&[3; 3], 3).patterns(["XX"]).build()), "2D"),
        (text(Grid::from_lines(0, [[0]])), "`cells`: this cannot be 0"),
        (text(Grid::from_lines(usize::MAX, [[0]])), "more than 4096 cells"),
        (
            text(Grid::from_lines(9, [[7, 8, 9]])),
            "`lines[0][2]`: this cell is off the board; cells count from 0",
        ),
        (text(Grid::from_lines(9, [[usize::MAX]])), "off the board"),
        (text(Grid::from_lines(9, [[0; 0]])), "this line is empty"),
        (text(Grid::from_lines(9, [[0; 1]; 0])), "no line to win with"),
        (text(Grid::from_lines(9, std::iter::repeat([0, 1]))), "already has"),
        (text(Grid::from_lines(9, (0..).map(|cell| vec![cell]))), "more than 262144 cells in all"),
    ];
    for (found, expected) in cases {
        assert!(found.contains(expected), "{found}");
    }
}

#[test]
fn a_grid_is_a_plain_value() {
    fn twin<T: Clone + std::fmt::Debug + Eq + Send + Sync>(value: &T) -> T {
        value.clone()
    }
    let grid = Grid::new(4, 4, 3).unwrap();
    assert_eq!(twin(&grid), Grid::builder(&[4, 4], 3).build().unwrap());
    assert_ne!(grid, Grid::builder(&[4, 4], 3).exact().build().unwrap());
}
