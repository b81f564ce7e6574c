//! The limits and the choices. The lines themselves are held against the reference in the `tests` package.

use crate::{Choice, Culprit, Geometry, LineTest, MoveTest, Packing, Spec, Strategy};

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
fn short_shapes_get_a_chain() {
    let writes = |dims, length, asked| Strategy::writes_chain(&build(grid(dims, length)).unwrap(), asked);
    assert!(writes(&[3, 3], 3, None) && writes(&[6, 7], 4, None) && writes(&[4, 4, 4], 4, None));
    assert!(!writes(&[8, 8], 4, None) && writes(&[8, 8], 4, Some(Strategy::Chain)));
    assert!(!writes(&[3, 3], 3, Some(Strategy::Packed)));
    assert!(Strategy::check_chain(1000).is_ok() && Strategy::check_chain(1001).is_err());
}

#[test]
fn the_chain_runs_unless_vectors_keep_up() {
    use Strategy::{Chain, Packed};
    let kinds =
        [Packing::InVectors { cell_bytes: 1 }, Packing::InVectors { cell_bytes: 4 }, Packing::OneByOne];
    let runs = |dims, length, has_chain, asked| {
        kinds.map(|packing| Strategy::of(&build(grid(dims, length)).unwrap(), has_chain, asked, packing))
    };
    assert_eq!(runs(&[4, 4], 4, true, None), [Packed, Chain, Chain]);
    assert_eq!(runs(&[4, 4], 4, false, None), [Packed, Chain, Chain]);
    assert_eq!(runs(&[6, 7], 4, true, None), [Packed, Packed, Chain]);
    assert_eq!(runs(&[6, 7], 4, true, Some(Chain)), [Chain; 3]);
    assert_eq!(runs(&[3, 3], 3, true, Some(Packed)), [Packed; 3]);
    assert_eq!(runs(&[15, 15], 5, false, Some(Chain)), [Packed; 3]);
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
