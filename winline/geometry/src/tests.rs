//! The limits and the choices. The lines themselves are held against the reference in the `tests` package.

use crate::{
    CellKind, Choice, Circumstances, Culprit, Flags, Geometry, LineTest, Method, PlayTest, Question, Spec,
    Strategy,
};

const fn grid(dims: &[usize], in_a_row: usize) -> Spec<'_> {
    Spec { dims: Some(dims), in_a_row: Some(in_a_row), ..Spec::NO_KEYS }
}

fn build(spec: Spec) -> Result<Geometry, Culprit> {
    Geometry::new(&spec).map_err(|fault| fault.culprit)
}

#[test]
fn the_limits_are_inclusive_and_do_not_overflow() {
    assert!(build(grid(&[4096], 4096)).is_ok());
    assert!(build(Spec { flags: Flags { wrap: true, ..Flags::NONE }, ..grid(&[4096], 64) }).is_ok());
    assert_eq!(
        build(Spec { flags: Flags { wrap: true, ..Flags::NONE }, ..grid(&[4096], 65) }),
        Err(Culprit::Dims)
    );
    assert_eq!(build(grid(&[4097], 2)), Err(Culprit::Side(0)));
    assert_eq!(build(grid(&[usize::MAX; 4], 2)), Err(Culprit::Side(3)));
    assert_eq!(build(grid(&[1 << 16; 4], 2)), Err(Culprit::Side(3)));
    assert_eq!(build(grid(&[3, 3], usize::MAX)), Err(Culprit::InARow));
    assert_eq!(
        build(Spec { flags: Flags { wrap: true, ..Flags::NONE }, ..grid(&[3, 3], usize::MAX) }),
        Err(Culprit::InARow)
    );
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
fn boards_are_read_in_place_unless_vectors_are_faster() {
    use Method::{Bits, Chain, Table, UnbranchedChain, Walk};
    let methods = |question, dims, length, has_chain, asked| {
        [CellKind::Byte, CellKind::Word, CellKind::Other].map(|cells| {
            let board = Circumstances { cells, is_block: true, is_constant: true, has_chain, asked };
            Method::of(question, &build(grid(dims, length)).unwrap(), board)
        })
    };
    assert_eq!(methods(Question::Winner, &[4, 4], 4, true, None), [Bits, UnbranchedChain, Chain]);
    assert_eq!(methods(Question::Winner, &[4, 4], 4, false, None), [Bits, Bits, Table]);
    assert_eq!(methods(Question::Winner, &[6, 7], 4, true, None), [Bits, Bits, Chain]);
    assert_eq!(methods(Question::Winner, &[15, 15], 5, false, None), [Bits, Bits, Walk]);
    assert_eq!(methods(Question::Through, &[3, 3], 3, true, None), [Bits, Table, Table]);
    assert_eq!(methods(Question::Through, &[15, 15], 5, false, None), [Walk; 3]);
    assert_eq!(methods(Question::Winner, &[6, 7], 4, true, Some(Strategy::Chain)), [Chain; 3]);
    assert_eq!(methods(Question::Winner, &[15, 15], 5, false, Some(Strategy::Chain)), [Walk; 3]);
    assert_eq!(methods(Question::Winner, &[3, 3], 3, true, Some(Strategy::Packed)), [Bits; 3]);
}

#[test]
fn the_common_boards_get_their_kernels() {
    let choice = |rows, cols, length| Choice::of(&build(grid(&[rows, cols], length)).unwrap());
    assert_eq!(choice(3, 3, 3).line_test, LineTest::Lookup { parts: 1, part_bits: 9 });
    assert_eq!(choice(6, 7, 4).line_test, LineTest::Shifts);
    assert_eq!(choice(15, 15, 5).play_test, PlayTest::Nearby { words: 1 });
    assert_eq!(choice(19, 19, 6).play_test, PlayTest::Nearby { words: 2 });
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
