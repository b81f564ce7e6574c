use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use winline_geometry::{AXES, Culprit, Fault, GridDirection, ListBuilder, MAX_LINE_CELLS, Spec};

use super::{Grid, GridError};
use crate::kernel::Tables;

/// A [`Grid`] in the making. Each method means what the [key](crate::guide::keys) of its name means.
///
/// ```
/// use winline::{Grid, GridDirection::{Cols, Rows}};
///
/// let torus = Grid::builder(&[4, 4, 4], 3).wrap().exact().build()?;
/// assert_eq!(torus.lines().len(), 13 * 64);
///
/// let bingo = Grid::builder(&[5, 5], 5).directions(&[Rows, Cols]).lines([[0, 4, 20, 24]]).build()?;
/// assert_eq!(bingo.lines().len(), 11);
/// # Ok::<(), winline::GridError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "call `build` to get the grid"]
pub struct GridBuilder {
    /// `None` for a plain list of lines.
    pub(super) dims: Option<Vec<usize>>,
    directions: Option<Vec<GridDirection>>,
    list: Result<ListBuilder, Fault>,
    patterns: Vec<String>,
    /// The length of all the pictures together.
    pattern_bytes: usize,
    /// The keys that borrow nothing.
    pub(super) spec: Spec<'static>,
}

impl GridBuilder {
    pub(super) fn new(dims: Option<&[usize]>, spec: Spec<'static>) -> Self {
        // One side too many is enough to be refused, however long the slice.
        let dims = dims.map(|dims| dims.iter().copied().take(AXES + 1).collect());
        let list = Ok(ListBuilder::default());
        Self { dims, directions: None, list, patterns: Vec::new(), pattern_bytes: 0, spec }
    }

    /// Makes pieces fall to the last row of a 2D grid.
    pub fn gravity(mut self) -> Self {
        (self.spec.flags.gravity, self.spec.flags.floor_is_first_row) = (true, false);
        self
    }

    /// Makes pieces fall to row 0 of a 2D grid, as in a program that counts rows from the bottom. Text still shows row 0 first.
    pub fn gravity_to_first_row(mut self) -> Self {
        (self.spec.flags.gravity, self.spec.flags.floor_is_first_row) = (true, true);
        self
    }

    /// Makes X need exactly five, and forbids X to [foul](crate::renju::Foul). Only a [`GridGame`](crate::GridGame) can judge it.
    pub fn renju(mut self) -> Self {
        self.spec.flags.renju = true;
        self
    }

    /// Makes whoever completes a line lose. Only a [`GridGame`](crate::GridGame) can judge it.
    pub fn misere(mut self) -> Self {
        self.spec.flags.misere = true;
        self
    }

    /// Joins the edges, as on a torus.
    pub fn wrap(mut self) -> Self {
        self.spec.flags.wrap = true;
        self
    }

    /// Makes a run that is too long no win.
    pub fn exact(mut self) -> Self {
        self.spec.flags.exact = true;
        self
    }

    /// Makes a line no win if other players hold the cells at both its ends.
    pub fn caro(mut self) -> Self {
        self.spec.flags.caro = true;
        self
    }

    /// Adds these pictures, such as `"XX/XX"`, to those of an earlier call. Each counts wherever it fits.
    pub fn patterns(mut self, pictures: impl IntoIterator<Item: AsRef<str>>) -> Self {
        for picture in pictures {
            self.pattern_bytes += picture.as_ref().len().max(1);
            if self.pattern_bytes > MAX_LINE_CELLS {
                let template = "the pictures have more than {} characters in all, which is the limit";
                self.list = Culprit::Pattern(self.patterns.len()).blame_with(template, [MAX_LINE_CELLS, 0]);
                break;
            }
            self.patterns.push(picture.as_ref().into());
        }
        self
    }

    /// Lets each picture count in all its rotations and reflections.
    pub fn any_orientation(mut self) -> Self {
        self.spec.flags.any_orientation = true;
        self
    }

    /// Numbers and stores the cells of a 2D grid column by column.
    pub fn column_major(mut self) -> Self {
        self.spec.flags.column_major = true;
        self
    }

    /// Keeps only these directions of a 2D grid.
    pub fn directions(mut self, directions: &[GridDirection]) -> Self {
        // There are four directions, so the first five of a longer list hold a repeat, which `build` refuses.
        self.directions = Some(directions.iter().copied().take(5).collect());
        self
    }

    /// Adds these lines to the grid's, and to those of an earlier call.
    pub fn lines(mut self, lines: impl IntoIterator<Item: AsRef<[usize]>>) -> Self {
        self.list = self.list.and_then(|list| list.extended(lines));
        self
    }

    /// Checks the shape, and works out its lines.
    ///
    /// # Errors
    ///
    /// If the macros would refuse the same keys.
    pub fn build(self) -> Result<Grid, GridError> {
        let (dims, directions) = (self.dims.as_deref(), self.directions.as_deref());
        let patterns = &Vec::from_iter(self.patterns.iter().map(String::as_str));
        let spec = Spec { dims, directions, patterns, ..self.spec };
        // The geometry is checked before anything that depends on its size is allocated.
        let (geometry, list) =
            self.list.and_then(|lines| lines.finish().into_shape(&spec)).map_err(GridError::new)?;
        Ok(Grid { tables: Box::new(Tables::owned(geometry, &Spec { list: list.as_list(), ..spec })) })
    }
}
