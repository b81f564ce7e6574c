//! The order of the tests in a chain.
//!
//! Where lines are few, the chain tests them one after another. Where many lines share cells, it is *factored*:
//! it picks *pivots*, a few cells that between them lie on every line, and tests a cell that several of a
//! pivot's lines share only once. For the lines `012`, `123` and `234`, the one pivot is cell 2:
//!
//! ```text
//! line by line   0 && 1 && 2  ||  1 && 2 && 3  ||  2 && 3 && 4
//! factored       2 && (1 && (0 || 3) || 3 && 4)
//! ```

use std::cmp::Reverse;
use std::collections::BTreeMap;

use winline_geometry::Method;

use crate::shape::Line;

/// Factoring pays only if the lines are not few, and each pivot stands for this many of them on average.
/// A factored chain has fewer branches, but they are harder to predict.
const MIN_LINES_PER_PIVOT: usize = 3;

pub enum Chain {
    LineByLine {
        /// A pivot for each line, in the order of `LINES`, so the first that has a line is the winner's.
        lines: Vec<Pivot>,
        /// If the lines are few, the factored tests too. They serve an unoptimised build, and the chain without branches.
        pivots: Option<Vec<Pivot>>,
    },
    Factored(Vec<Pivot>),
}

/// A cell, and when its owner has a line through it.
pub struct Pivot {
    pub cell: usize,
    pub test: Test,
}

/// A condition on the cells around a pivot.
#[derive(Debug, PartialEq)]
pub enum Test {
    /// This cell has the pivot's owner.
    Same(usize),
    /// This cell has not.
    Differs(usize),
    /// Other players do not hold both of these cells.
    Unblocked([usize; 2]),
    /// With no terms, it always holds.
    All(Vec<Test>),
    Any(Vec<Test>),
}

impl Chain {
    pub fn new(lines: &[Line]) -> Self {
        let pivots = factor(lines.to_vec());
        let has_few_lines = lines.len() <= Method::MAX_FEW_LINES;
        if !has_few_lines && lines.len() >= MIN_LINES_PER_PIVOT * pivots.len() {
            return Self::Factored(pivots);
        }
        let pivot = |line: &Line| Pivot { cell: line.cells[0], test: whole(without(line, line.cells[0])) };
        Self::LineByLine { lines: lines.iter().map(pivot).collect(), pivots: has_few_lines.then_some(pivots) }
    }
}

/// Takes the cell on most of the remaining lines as the next pivot, until no line is left.
fn factor(mut lines: Vec<Line>) -> Vec<Pivot> {
    let mut pivots = Vec::new();
    while let Some(cell) = commonest_cell(&lines) {
        let through = lines.extract_if(.., |line| line.cells.contains(&cell));
        pivots.push(Pivot { cell, test: any_of(through.map(|line| without(&line, cell)).collect()) });
    }
    pivots
}

/// Whether the pivot's owner holds what is left of one of these lines.
fn any_of(mut lines: Vec<Line>) -> Test {
    if lines.len() == 1 {
        return whole(lines.remove(0));
    }
    let mut terms: Vec<Test> = lines.extract_if(.., |line| line.cells.is_empty()).map(whole).collect();
    // A line that needs nothing more makes the longer ones that hold it pointless.
    if terms.contains(&Test::All(Vec::new())) {
        return Test::All(Vec::new());
    }
    terms.extend(factor(lines).into_iter().map(|Pivot { cell, test }| match test {
        Test::All(rest) => Test::All([Test::Same(cell)].into_iter().chain(rest).collect()),
        test => Test::All(vec![Test::Same(cell), test]),
    }));
    if terms.len() == 1 { terms.remove(0) } else { Test::Any(terms) }
}

fn whole(line: Line) -> Test {
    let (cells, flanks) =
        (line.cells.into_iter().map(Test::Same), line.flanks.into_iter().map(Test::Differs));
    Test::All(cells.chain(flanks).chain(line.ends.map(Test::Unblocked)).collect())
}

fn without(line: &Line, cell: usize) -> Line {
    Line { cells: line.cells.iter().copied().filter(|&other| other != cell).collect(), ..line.clone() }
}

/// The lowest of the cells that lie on most lines.
fn commonest_cell(lines: &[Line]) -> Option<usize> {
    let mut counts = BTreeMap::new();
    for &cell in lines.iter().flat_map(|line| &line.cells) {
        *counts.entry(cell).or_insert(0) += 1;
    }
    counts.into_iter().max_by_key(|&(cell, count)| (count, Reverse(cell))).map(|(cell, _)| cell)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use winline_geometry::{Geometry, List, Spec};

    use super::{Chain, Line, Pivot, Test, factor};

    fn grid(dims: &[usize], in_a_row: usize) -> Vec<Line> {
        let spec = Spec { dims: Some(dims), in_a_row: Some(in_a_row), ..Spec::NO_KEYS };
        Line::all(&Geometry::new(&spec).unwrap(), List::EMPTY)
    }

    fn listed(lines: &[&[usize]]) -> Vec<Line> {
        lines.iter().map(|cells| Line { cells: cells.to_vec(), ..Line::default() }).collect()
    }

    /// Multiplies the test out, into the sets of cells that pass it.
    fn products(test: &Test) -> Vec<BTreeSet<usize>> {
        match test {
            Test::Same(cell) => vec![[*cell].into()],
            Test::Any(terms) => terms.iter().flat_map(products).collect(),
            Test::All(terms) => terms.iter().map(products).fold(vec![BTreeSet::new()], |so_far, next| {
                so_far.iter().flat_map(|ours| next.iter().map(move |theirs| ours | theirs)).collect()
            }),
            _ => unreachable!("these shapes are plain"),
        }
    }

    fn lines_of(pivots: &[Pivot]) -> Vec<BTreeSet<usize>> {
        let with_pivot = |pivot: &Pivot| {
            let own = BTreeSet::from([pivot.cell]);
            products(&pivot.test).into_iter().map(move |cells| &cells | &own)
        };
        pivots.iter().flat_map(with_pivot).collect()
    }

    fn comparisons(test: &Test) -> usize {
        if let Test::All(terms) | Test::Any(terms) = test { terms.iter().map(comparisons).sum() } else { 1 }
    }

    #[test]
    fn few_lines_are_tested_in_their_order() {
        for lines in [grid(&[3, 3], 3), grid(&[4, 4], 4), grid(&[5, 5], 5)] {
            let Chain::LineByLine { lines: pivots, .. } = Chain::new(&lines) else {
                panic!("it was factored")
            };
            assert!(
                lines_of(&pivots)
                    .into_iter()
                    .eq(lines.into_iter().map(|line| BTreeSet::from_iter(line.cells)))
            );
        }
    }

    #[test]
    fn a_factored_chain_multiplies_out_to_each_line_once() {
        for lines in [grid(&[6, 7], 4), grid(&[4, 4, 4], 4), grid(&[5, 5], 4), grid(&[4, 4], 3)] {
            let Chain::Factored(pivots) = Chain::new(&lines) else { panic!("it was not factored") };
            let mut expected: Vec<_> =
                lines.into_iter().map(|line| BTreeSet::from_iter(line.cells)).collect();
            let mut found = lines_of(&pivots);
            expected.sort();
            found.sort();
            assert_eq!(found, expected);
        }
    }

    #[test]
    fn connect_four_needs_far_fewer_than_its_207_comparisons() {
        let pivots = factor(grid(&[6, 7], 4));
        let total: usize = pivots.iter().map(|pivot| comparisons(&pivot.test)).sum();
        assert!(pivots.len() <= 13 && total <= 155, "{} pivots, {total} comparisons", pivots.len());
    }

    #[test]
    fn a_line_within_another_hides_the_longer() {
        let pivots = factor(listed(&[&[0, 1, 2], &[0, 1], &[0, 3]]));
        assert_eq!(lines_of(&pivots), [[0, 1].into(), [0, 3].into()]);
    }
}
