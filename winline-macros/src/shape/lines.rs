//! The lines of a shape whose numbers are literals, for a chain to be made of.

use winline_geometry::{Geometry, List};

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub cells: Vec<usize>,
    /// Under `exact`, the next cells along the line, which its owner must not hold.
    pub flanks: Vec<usize>,
    /// Under `caro`, the cells just before and just after the line, which other players must not both hold.
    pub ends: Option<[usize; 2]>,
}

impl Line {
    pub fn all(geometry: &Geometry, list: List) -> Vec<Self> {
        let mut cells = vec![0; geometry.grid_lines * geometry.line_length];
        geometry.write_lines(&mut cells);
        let directions = &geometry.directions[..geometry.direction_count];
        let of_each_line =
            directions.iter().flat_map(|direction| std::iter::repeat_n(direction, direction.starts.count()));
        let grid = cells.chunks(geometry.line_length.max(1)).zip(of_each_line).map(|(cells, direction)| {
            let next @ [before, after] = geometry.flanks(geometry.point(cells[0]), direction);
            let mut flanks: Vec<usize> =
                next.into_iter().flatten().filter(|_| geometry.flags.exact).collect();
            flanks.dedup();
            let ends = before.zip(after).filter(|_| geometry.flags.caro).map(<[usize; 2]>::from);
            Self { cells: cells.to_vec(), flanks, ends }
        });
        let listed =
            (0..list.count()).map(|line| Self { cells: list.line(line).to_vec(), ..Self::default() });
        grid.chain(listed).collect()
    }
}
