//! The lines of a shape whose numbers are literals, for a chain to be made of.

use winline_geometry::{Geometry, List};

#[derive(Clone)]
pub struct Line {
    pub cells: Vec<usize>,
    /// Under `exact`, the next cells along the line, which its owner must not hold.
    pub flanks: Vec<usize>,
}

impl Line {
    pub fn all(geometry: &Geometry, list: List) -> Vec<Self> {
        let mut cells = vec![0; geometry.grid_lines * geometry.line_length];
        geometry.write_lines(&mut cells);
        let directions = &geometry.directions[..geometry.direction_count];
        let of_each_line =
            directions.iter().flat_map(|direction| std::iter::repeat_n(direction, direction.starts.count()));
        let grid = cells.chunks(geometry.line_length.max(1)).zip(of_each_line).map(|(cells, direction)| {
            let mut flanks: Vec<usize> = geometry
                .flanks(geometry.point(cells[0]), direction)
                .into_iter()
                .flatten()
                .filter(|_| geometry.exact)
                .collect();
            flanks.dedup();
            Self { cells: cells.to_vec(), flanks }
        });
        grid.chain((0..list.count()).map(|line| Self { cells: list.line(line).to_vec(), flanks: Vec::new() }))
            .collect()
    }
}
