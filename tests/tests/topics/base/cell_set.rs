use std::collections::BTreeSet;

use fastrand::Rng;
use winline::CellSet;

type Set = CellSet<3>;

fn agree(set: Set, model: impl IntoIterator<Item = usize>) {
    let model: Vec<usize> = model.into_iter().collect();
    assert_eq!(set.iter().collect::<Vec<_>>(), model);
    assert_eq!(
        (set.len(), set.is_empty(), set.first()),
        (model.len(), model.is_empty(), model.first().copied())
    );
    assert_eq!(set.iter().skip(1).len(), model.len().saturating_sub(1));
    assert!((0..300).all(|cell| set.contains(cell) == model.contains(&cell)));
}

#[test]
fn operators_match_a_tree_set() {
    let mut rng = Rng::with_seed(8);
    for shift in 0..200 {
        let [a, b]: [BTreeSet<usize>; 2] =
            [(); 2].map(|()| (0..rng.usize(..60)).map(|_| rng.usize(..192)).collect());
        let [x, y]: [Set; 2] = [&a, &b].map(|set| set.iter().copied().collect());
        agree(x & y, &a & &b);
        agree(x | y, &a | &b);
        agree(x ^ y, &a ^ &b);
        agree(x - y, &a - &b);
        agree(!x, (0..192).filter(|cell| !a.contains(cell)));
        agree(x << shift, a.iter().map(|cell| cell + shift).filter(|&cell| cell < 192));
        agree(x >> shift, a.iter().filter_map(|cell| cell.checked_sub(shift)));
        assert_eq!(x.is_subset(y), a.is_subset(&b));
        agree((x << usize::MAX) | (x >> usize::MAX), []);
    }
}

#[test]
fn insert_and_remove_tell_what_changed() {
    let mut set = Set::default();
    assert_eq!([set.insert(191), set.insert(191), set.insert(3)], [true, false, true]);
    assert_eq!(format!("{set:?}"), "{3, 191}");
    assert_eq!([set.remove(3), set.remove(3), set.remove(999)], [true, false, false]);
    assert_eq!(set.words(), &[0, 0, 1 << 63]);
}
