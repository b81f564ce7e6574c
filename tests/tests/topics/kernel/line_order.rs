//! The documented order, spelt out.

use winline::Rules;
use winline::with_empty;

macro_rules! lines {
    ($($keys:tt)*) => {{
        #[derive(Rules)]
        #[winline($($keys)*)]
        struct Shape;
        let line = |cells: &&[usize]| cells.iter().map(|cell| format!("{cell:x}")).collect::<String>();
        Shape::LINES.iter().map(line).collect::<Vec<_>>().join(" ")
    }};
}

#[test]
fn grids() {
    assert_eq!(lines!(size = 3), "012 345 678 036 147 258 048 246");
    assert_eq!(lines!(size = 3, column_major), "036 147 258 012 345 678 048 246");
    assert_eq!(lines!(size = 2, directions = [anti_diagonals, rows], lines = [[3, 1]]), "01 23 12 31");
    assert_eq!(lines!(rows = 2, cols = 3, in_a_row = 3), "012 345");
    assert_eq!(lines!(size = 2, in_a_row = 1), "0 1 2 3");
    assert_eq!(lines!(dims = [4], in_a_row = 3, wrap), "012 123 230 301");
    assert_eq!(lines!(rows = 1, cols = 3, in_a_row = 3, wrap), "012");
    assert_eq!(
        lines!(dims = [2, 2, 2]),
        "01 23 45 67 02 13 46 57 04 15 26 37 03 47 12 56 05 27 14 36 06 17 24 35 07 16 25 34"
    );
}

#[test]
fn the_largest_boards_build_and_work() {
    use winline::WinCheck;

    #[derive(Rules)]
    #[winline(size = 64, in_a_row = 5)]
    struct Largest;
    let mut cells = vec![0_u8; 4096];
    let last = [3839, 3902, 3965, 4028, 4091];
    last.iter().for_each(|&cell| cells[cell] = 1);
    let board = with_empty(&cells, 0);
    let view = Largest::on(&board);
    assert_eq!((Largest::LINES.len(), view.winning_line()), (14_880, Some(&last[..])));
    assert_eq!((view.winner(), view.winner_through(4091), view.open_lines(&1, 4)), (Some(1), Some(1), 0));

    #[derive(Rules)]
    #[winline(dims = [4096], in_a_row = 4096)]
    struct Longest;
    let mut cells = vec![1_u8; 4096];
    cells[4000] = 0;
    assert_eq!(Longest::on(&with_empty(&cells, 0)).threats(&1).collect::<Vec<_>>(), [4000]);
    assert_eq!(Longest::on(&with_empty(&cells, 0)).open_lines(&1, 4095), 1);

    #[derive(Rules)]
    #[winline(dims = [1000], in_a_row = 1000, strategy = chain)]
    struct LongestChain;
    assert_eq!(LongestChain::on(&with_empty(&cells[..1000], 0)).winner(), Some(1));
}
