//! Renju's fouls, straight from the rules: try the stone, count along each line, and recurse.

const STEPS: [(i32, i32); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

type Point = (i32, i32);

/// `X` is Black and `.` is vacant, row by row.
pub struct Board {
    pub cells: Vec<char>,
    pub cols: usize,
}

impl Board {
    /// "6", "44" or "33".
    pub fn foul(&mut self, cell: usize) -> Option<&'static str> {
        let point = ((cell / self.cols) as i32, (cell % self.cols) as i32);
        self.with_stone(point, |board| board.foul_made(point))?
    }

    pub fn fouls(&mut self) -> Vec<(usize, &'static str)> {
        (0..self.cells.len()).filter_map(|cell| Some((cell, self.foul(cell)?))).collect()
    }

    fn foul_made(&mut self, point: Point) -> Option<&'static str> {
        let runs = STEPS.map(|step| self.run(point, step).count());
        if runs.contains(&5) {
            None
        } else if runs.iter().any(|&run| run > 5) {
            Some("6")
        } else if STEPS.iter().map(|&step| self.fours(point, step)).sum::<usize>() >= 2 {
            Some("44")
        } else {
            (STEPS.iter().filter(|&&step| self.has_three(point, step)).count() >= 2).then_some("33")
        }
    }

    /// How many different sets of four stones one more makes exactly five.
    fn fours(&mut self, point: Point, step: Point) -> usize {
        let (mut count, mut last) = (0, None);
        for extra in self.first_gaps(point, step) {
            let run = self.with_stone(along(point, step, extra), |board| board.run(point, step));
            if let Some(run) = run.filter(|run| run.clone().count() == 5) {
                let stones: u32 = run.filter(|&place| place != extra).map(|place| 1 << (place + 5)).sum();
                count += usize::from(last.replace(stones) != Some(stones));
            }
        }
        count
    }

    fn has_three(&mut self, point: Point, step: Point) -> bool {
        self.first_gaps(point, step).into_iter().any(|extra| {
            let extra = along(point, step, extra);
            let makes_straight_four = |board: &mut Self| {
                let makes_five = |board: &mut Self, end| {
                    board.with_stone(along(point, step, end), |board| board.run(point, step).count())
                        == Some(5)
                };
                board.run(point, step).count() == 4
                    && board.first_gaps(point, step).into_iter().all(|end| makes_five(board, end))
                    && STEPS.iter().all(|&step| board.run(extra, step).count() != 5)
                    && board.foul_made(extra).is_none()
            };
            self.with_stone(extra, makes_straight_four) == Some(true)
        })
    }

    /// Only a stone at one of these places can lengthen the run through `point`.
    fn first_gaps(&self, point: Point, step: Point) -> [i32; 2] {
        let run = self.run(point, step);
        [run.start - 1, run.end]
    }

    /// The places of the unbroken run through `point`, which is place 0.
    fn run(&self, point: Point, step: Point) -> std::ops::Range<i32> {
        let is_black =
            |place| self.index(along(point, step, place)).is_some_and(|cell| self.cells[cell] == 'X');
        let count = |sign: i32| (1..).take_while(|place| is_black(sign * place)).count() as i32;
        -count(-1)..count(1) + 1
    }

    /// `None` unless the point is vacant.
    fn with_stone<T>(&mut self, point: Point, look: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let cell = self.index(point).filter(|&cell| self.cells[cell] == '.')?;
        self.cells[cell] = 'X';
        let seen = look(self);
        self.cells[cell] = '.';
        Some(seen)
    }

    fn index(&self, (row, col): Point) -> Option<usize> {
        let cell = (row * self.cols as i32 + col) as usize;
        ((0..self.cols as i32).contains(&col) && cell < self.cells.len()).then_some(cell)
    }
}

fn along(point: Point, step: Point, place: i32) -> Point {
    (point.0 + step.0 * place, point.1 + step.1 * place)
}
