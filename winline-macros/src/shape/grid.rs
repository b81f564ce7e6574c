//! A grid of one to four axes, and how to walk on it.

/// How far one step moves along each storage axis: -1, 0 or 1.
pub type Step = Vec<isize>;

/// A direction on a 2D grid, in the order of its lines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heading {
    Rows,
    Cols,
    Diagonals,
    AntiDiagonals,
}

impl Heading {
    pub const ALL: [Self; 4] = [Self::Rows, Self::Cols, Self::Diagonals, Self::AntiDiagonals];

    pub fn name(self) -> &'static str {
        match self {
            Self::Rows => "rows",
            Self::Cols => "cols",
            Self::Diagonals => "diagonals",
            Self::AntiDiagonals => "anti_diagonals",
        }
    }
}

#[derive(Default)]
pub struct Grid {
    /// In storage order: the last varies fastest.
    pub axes: Vec<usize>,
    pub column_major: bool,
    pub in_a_row: usize,
    pub headings: Option<Vec<Heading>>,
    pub wrap: bool,
    pub exact: bool,
    pub gravity: bool,
    pub stride: Option<usize>,
}

impl Grid {
    pub fn cells(&self) -> usize {
        (self.axes.iter()).fold(1, |cells, &side| cells.saturating_mul(side))
    }

    /// The length of the axis that varies fastest.
    pub fn inner(&self) -> usize {
        self.axes[self.axes.len() - 1]
    }

    pub fn padding(&self) -> usize {
        self.stride.map_or(0, |stride| stride - self.inner())
    }

    pub fn step_of(&self, heading: Heading) -> Step {
        match (heading, self.column_major) {
            (Heading::Rows, false) | (Heading::Cols, true) => vec![0, 1],
            (Heading::Rows, true) | (Heading::Cols, false) => vec![1, 0],
            (Heading::Diagonals, _) => vec![1, 1],
            (Heading::AntiDiagonals, _) => vec![1, -1],
        }
    }

    /// The steps that have room for a line, in the order of their lines.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = if self.axes.len() == 2 {
            let wanted = self.headings.as_deref().unwrap_or(&Heading::ALL);
            let headings = Heading::ALL.into_iter().filter(|h| wanted.contains(h));
            headings.map(|heading| self.step_of(heading)).collect()
        } else {
            all_steps(self.axes.len())
        };
        if self.in_a_row == 1 {
            // Every direction would give the same lines.
            steps.truncate(1);
        }
        steps.retain(|step| self.count_lines(step) > 0);
        steps
    }

    /// How many different lines take this step.
    pub fn count_lines(&self, step: &Step) -> usize {
        if self.in_a_row == 1 {
            return self.cells();
        }
        if self.moving_sides(step).any(|side| side == 1) {
            return 0;
        }
        match self.ring(step) {
            Some(ring) if ring < self.in_a_row => 0,
            Some(ring) if ring == self.in_a_row => self.cells() / ring,
            Some(_) => self.cells(),
            None => (self.axes.iter().zip(step))
                .map(|(side, delta)| side.saturating_sub(delta.unsigned_abs() * (self.in_a_row - 1)))
                .product(),
        }
    }

    /// Under `wrap`, how many steps lead back to the first cell.
    pub fn ring(&self, step: &Step) -> Option<usize> {
        let least_multiple = |ring: usize, side| ring / greatest_divisor(ring, side) * side;
        (self.wrap).then(|| self.moving_sides(step).fold(1, least_multiple))
    }

    /// Whether `exact` has anything to read: a full ring has no next cell.
    pub fn has_flanks(&self, step: &Step) -> bool {
        self.exact && self.ring(step) != Some(self.in_a_row)
    }

    /// The cell `count` steps away, unless that is over an edge.
    pub fn walk(&self, cell: usize, step: &Step, count: isize) -> Option<usize> {
        let (mut reached, mut span, mut axis) = (0, 1, self.axes.len());
        while axis > 0 {
            axis -= 1;
            let side = self.axes[axis];
            let mut place = (cell / span % side) as isize + step[axis] * count;
            if self.wrap {
                place = place.rem_euclid(side as isize);
            } else if place < 0 || place >= side as isize {
                return None;
            }
            reached += place as usize * span;
            span *= side;
        }
        Some(reached)
    }

    fn moving_sides(&self, step: &Step) -> impl Iterator<Item = usize> {
        let moving = self.axes.iter().zip(step).filter(|(_, delta)| **delta != 0);
        moving.map(|(&side, _)| side)
    }
}

/// Fewest moving axes first, then later axes first, then + before -.
fn all_steps(axes: usize) -> Vec<Step> {
    let mut steps = vec![Step::new()];
    for _ in 0..axes {
        let extend = |step: &Step| [0, 1, -1].map(|delta| [step, &[delta][..]].concat());
        steps = steps.iter().flat_map(extend).collect();
    }
    // A step and its reverse give the same lines; keep the one that climbs.
    steps.retain(|step| step.iter().find(|&&delta| delta != 0) == Some(&1));
    steps.sort_by_key(|step| {
        let moving: Vec<bool> = step.iter().map(|&delta| delta != 0).collect();
        (moving.iter().filter(|&&moves| moves).count(), moving)
    });
    steps
}

fn greatest_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_divisor(b, a % b) }
}
