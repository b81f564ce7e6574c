//! Builds a shape's `LINES` at compile time, and only for a program that uses them.

use core::marker::PhantomData;

use winline_geometry::each;

use super::Shape;

/// Room for `A * B * C * D * E` lines, where the grid's have `K` cells.
///
/// Const generics can be multiplied only by nesting arrays. Any other shape gives its exact count in `E`.
#[derive(Debug)]
pub struct LineTable<
    S,
    const K: usize,
    const A: usize,
    const B: usize,
    const C: usize,
    const D: usize,
    const E: usize,
>(PhantomData<S>);

macro_rules! flatten {
    ($nested:expr, $method:ident) => {
        $nested.$method().$method().$method().$method()
    };
}

type Nested<T, const A: usize, const B: usize, const C: usize, const D: usize, const E: usize> =
    [[[[[T; E]; D]; C]; B]; A];

impl<S: Shape, const K: usize, const A: usize, const B: usize, const C: usize, const D: usize, const E: usize>
    LineTable<S, K, A, B, C, D, E>
{
    // Each step is a constant of its own, with its own allowance of steps from rustc.
    const GRID: &Nested<[usize; K], A, B, C, D, E> = &{
        let mut cells = [[[[[[0; K]; E]; D]; C]; B]; A];
        S::GEOMETRY.write_lines(flatten!(cells, as_flattened_mut).as_flattened_mut());
        cells
    };

    const SLICES: &Nested<&[usize], A, B, C, D, E> = &{
        let mut nested = [[[[[&[] as &[usize]; E]; D]; C]; B]; A];
        let (lines, grid) = (flatten!(nested, as_flattened_mut), flatten!(Self::GRID, as_flattened));
        let first_listed = S::GEOMETRY.grid_lines;
        each!(line in 0, first_listed => { lines[line] = &grid[line] });
        let (mut rest, mut start) = (S::PLAN.list().cells, 0);
        each!(line in 0, S::PLAN.list().count() => {
            (lines[first_listed + line], rest) = rest.split_at(S::PLAN.list().ends[line] - start);
            start = S::PLAN.list().ends[line];
        });
        nested
    };

    pub const LINES: &[&[usize]] = flatten!(Self::SLICES, as_flattened).split_at(S::GEOMETRY.lines()).0;
}
