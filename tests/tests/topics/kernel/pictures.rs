//! Many pictures, and pictures on a shape in constants.

use winline::{Grid, Rules};

const SIDE: usize = 10;

#[test]
fn a_shape_in_constants_lays_out_the_tetrominoes() {
    macro_rules! tetrominoes {
        ($name:ident, $($size:tt)*) => {
            rules!($name(size = $($size)*, directions = [], any_orientation, patterns = ["XXXX", "XX/XX", "XXX/X..", "XXX/.X.", "XX./.XX"]));
        };
    }
    tetrominoes!(Literal, 10);
    tetrominoes!(Constant, SIDE);
    tetrominoes!(Large, 2 * SIDE - 1);
    assert_eq!(Constant::LINES, Literal::LINES);
    // On n×n, the I has 2n(n - 3) places, the square (n - 1)², and the other 16 stamps (n - 1)(n - 2) each.
    assert_eq!((Constant::LINES.len(), Large::LINES.len()), (140 + 81 + 16 * 72, 608 + 324 + 16 * 306));
}

/// Laying out each picture once took minutes here, when it was compared with every earlier one.
#[test]
fn thousands_of_pictures_give_each_line_once() {
    let picture = |code: u32| {
        let row = |row: u32| {
            String::from_iter((0..4).map(|col| if code >> (4 * row + col) & 1 == 1 { 'X' } else { '.' }))
        };
        [0, 1, 2].map(row).join("/")
    };
    let grid = Grid::builder(&[5, 5], 5).directions(&[]).patterns((1..=3000).map(picture)).build().unwrap();
    let placed = |code: u32| {
        (0..6).map(move |corner| {
            Vec::from_iter(
                (0..12)
                    .filter(|bit| code >> bit & 1 == 1)
                    .map(|bit| (corner / 2 + bit / 4) * 5 + corner % 2 + bit % 4),
            )
        })
    };
    let mut seen = std::collections::HashSet::new();
    assert!(grid.lines().eq((1..=3000).flat_map(placed).filter(|line| seen.insert(line.clone()))));
}
