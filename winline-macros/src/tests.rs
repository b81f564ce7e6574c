//! The stages that know no tokens. The rest is tested from the `tests` package.

use crate::plan::{Chain, LineTest, Plan, Request, Strategy};
use crate::shape::{Culprit, Grid, Shape, Spec};

const DEFAULT: Request = Request { strategy: None, has_players: false, is_rule_set: false };

fn grid(axes: &[usize], in_a_row: usize) -> Grid {
    Grid { axes: axes.to_vec(), in_a_row, ..Grid::default() }
}

fn build(grid: Grid) -> Result<Shape, Culprit> {
    Spec { grid: Some(grid), ..Spec::default() }.build().map_err(|fault| fault.culprit)
}

fn chain(grid: Grid, request: Request) -> Result<Option<Chain>, Culprit> {
    Chain::new(&build(grid)?, request).map_err(|fault| fault.culprit)
}

#[test]
fn the_count_of_lines_is_known_before_they_are_listed() {
    for (axes, length, wrap) in
        [(&[6, 7][..], 4, false), (&[3, 4], 4, true), (&[3, 3, 3, 3], 3, false), (&[5], 5, true)]
    {
        let grid = Grid { wrap, ..grid(axes, length) };
        let counted: usize = grid.steps().iter().map(|step| grid.count_lines(step)).sum();
        assert_eq!(build(grid).unwrap().lines.len(), counted);
    }
}

#[test]
fn the_limits_are_inclusive_and_do_not_overflow() {
    assert!(build(grid(&[4096], 4096)).is_ok());
    assert!(build(Grid { wrap: true, ..grid(&[4096], 64) }).is_ok());
    let too_large = [
        grid(&[4097], 2),
        Grid { wrap: true, ..grid(&[4096], 65) },
        grid(&[usize::MAX; 4], 2),
        grid(&[1 << 16; 4], 2),
    ];
    assert!(too_large.into_iter().all(|grid| build(grid).err() == Some(Culprit::Size)));
    assert_eq!(build(grid(&[3, 3], usize::MAX)).err(), Some(Culprit::InARow));
}

#[test]
fn the_chain_limit_counts_flanks() {
    let asked = Request { strategy: Some(Strategy::Chain), ..DEFAULT };
    assert!(chain(grid(&[501], 2), asked).is_ok());
    assert_eq!(chain(grid(&[502], 2), asked).err(), Some(Culprit::Strategy));
    assert!(chain(Grid { exact: true, ..grid(&[251], 2) }, asked).is_ok());
    assert_eq!(chain(Grid { exact: true, ..grid(&[252], 2) }, asked).err(), Some(Culprit::Strategy));
}

#[test]
fn the_default_is_a_chain_for_few_lines_and_no_players() {
    let is_chain = |grid, request| chain(grid, request).unwrap().is_some();
    assert!(is_chain(grid(&[33], 2), DEFAULT));
    assert!(!is_chain(grid(&[34], 2), DEFAULT));
    assert!(!is_chain(grid(&[1001], 1001), DEFAULT));
    assert!(!is_chain(grid(&[3, 3], 3), Request { has_players: true, ..DEFAULT }));
}

#[test]
fn padding_makes_edge_masks_needless() {
    let masks = |stride| match Plan::new(build(Grid { stride, ..grid(&[7, 6], 4) }).unwrap(), DEFAULT)
        .unwrap()
        .line_test
    {
        LineTest::Shifts(groups) => groups.iter().filter(|group| group.starts.is_some()).count(),
        _ => panic!("42 cells are too many for a table"),
    };
    assert_eq!((masks(None), masks(Some(7))), (2, 0));
}
