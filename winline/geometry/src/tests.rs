//! The limits and the choices. The lines themselves are held against the reference in the `tests` package.

use crate::{Chain, Choice, Culprit, Geometry, LineTest, MoveTest, Spec, Strategy};

const fn grid(dims: &[usize], in_a_row: usize) -> Spec<'_> {
    Spec { dims: Some(dims), in_a_row: Some(in_a_row), ..Spec::NO_KEYS }
}

fn build(spec: Spec) -> Result<Geometry, Culprit> {
    Geometry::new(&spec).map_err(|fault| fault.culprit)
}

#[test]
fn the_limits_are_inclusive_and_do_not_overflow() {
    assert!(build(grid(&[4096], 4096)).is_ok());
    assert!(build(Spec { wrap: true, ..grid(&[4096], 64) }).is_ok());
    assert_eq!(build(Spec { wrap: true, ..grid(&[4096], 65) }), Err(Culprit::Dims));
    assert_eq!(build(grid(&[4097], 2)), Err(Culprit::Side(0)));
    assert_eq!(build(grid(&[usize::MAX; 4], 2)), Err(Culprit::Side(3)));
    assert_eq!(build(grid(&[1 << 16; 4], 2)), Err(Culprit::Side(3)));
    assert_eq!(build(grid(&[3, 3], usize::MAX)), Err(Culprit::InARow));
    assert_eq!(build(Spec { wrap: true, ..grid(&[3, 3], usize::MAX) }), Err(Culprit::InARow));
}

#[test]
fn only_the_smallest_boards_default_to_a_chain() {
    let chain = |side, asked| Chain::of(&build(grid(&[side; 2], side)).unwrap(), asked, true);
    assert!(chain(3, None).runs(false) && !chain(3, None).runs(true));
    assert_eq!([chain(4, None), chain(4, Some(Strategy::Chain))], [Chain::Never, Chain::Always]);
    assert!(Chain::check_length(1000).is_ok() && Chain::check_length(1001).is_err());
}

#[test]
fn the_common_boards_get_their_kernels() {
    let choice = |rows, cols, length| Choice::of(&build(grid(&[rows, cols], length)).unwrap());
    assert_eq!(choice(3, 3, 3).line_test, LineTest::Lookup { parts: 1, part_bits: 9 });
    assert_eq!((choice(6, 7, 4).line_test, choice(6, 7, 4).move_test), (LineTest::Shifts, MoveTest::Filter));
    assert_eq!(choice(15, 15, 5).move_test, MoveTest::Nearby { words: 1 });
    assert_eq!(choice(19, 19, 6).move_test, MoveTest::Nearby { words: 2 });
    assert!(choice(15, 15, 5).tests_in_vectors && !choice(19, 19, 5).tests_in_vectors);
}

#[test]
fn padding_makes_edge_masks_needless() {
    let masked = |stride| {
        let geometry = build(Spec { stride, ..grid(&[7, 6], 4) }).unwrap();
        geometry.directions[..4].iter().filter(|direction| direction.has_false_runs).count()
    };
    assert_eq!((masked(None), masked(Some(7))), (3, 0));
}
