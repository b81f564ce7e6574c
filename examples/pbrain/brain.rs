//! The engine's board and its moves. A command that fails leaves the board as it was.

use std::time::Instant;

use winline::{Grid, GridGame, Level, Opponent};

use crate::limits::Limits;

/// `Hard` takes up to 16 MiB, and `Medium` under 1 MiB. The rest of each sum is for the program itself.
const HARD_BYTES: i64 = 24 << 20;
const LEAST_BYTES: i64 = 6 << 20;

/// The protocol says whose a stone is, and never its colour.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Engine,
    Other,
}

#[derive(Default)]
pub struct Brain {
    pub limits: Limits,
    /// The width and the height, once a game has started.
    sides: Option<[usize; 2]>,
    stones: Vec<Option<Owner>>,
    opponent: Option<Opponent>,
}

fn rules([width, height]: [usize; 2], rule: i64) -> Result<Grid, String> {
    let five = Grid::builder(&[height, width], 5);
    let builder = match rule {
        0 => five,
        1 => five.exact(),
        4 => five.renju(),
        8 => five.caro(),
        9 => five.exact().caro(),
        _ => return Err(format!("rule {rule} is not played here; the rules are 0, 1, 4, 8 and 9")),
    };
    builder.build().map_err(|error| error.to_string())
}

impl Brain {
    pub fn start(&mut self, sides: [usize; 2]) -> Result<(), String> {
        (self.stones, self.sides) = (vec![None; rules(sides, 0)?.cells()], Some(sides));
        self.limits.start_game();
        Ok(())
    }

    pub fn restart(&mut self) -> Result<(), String> {
        self.start(self.sides()?)
    }

    pub fn take_back(&mut self, point @ [x, y]: [usize; 2]) -> Result<(), String> {
        let cell = self.cell(point)?;
        self.stones[cell].take().map(drop).ok_or(format!("{x},{y} has no stone"))
    }

    pub fn reply_to_move(&mut self, point: [usize; 2]) -> Result<String, String> {
        self.reply(self.stones.clone(), &[(point, Owner::Other)])
    }

    pub fn reply_to_board(&mut self, stones: &[([usize; 2], Owner)]) -> Result<String, String> {
        self.reply(vec![None; self.stones.len()], stones)
    }

    fn sides(&self) -> Result<[usize; 2], String> {
        self.sides.ok_or("no game has started; send START first".to_owned())
    }

    fn cell(&self, [x, y]: [usize; 2]) -> Result<usize, String> {
        let [width, height] = self.sides()?;
        (x < width && y < height).then(|| y * width + x).ok_or(format!("{x},{y} is off the board"))
    }

    fn reply(
        &mut self,
        mut stones: Vec<Option<Owner>>,
        added: &[([usize; 2], Owner)],
    ) -> Result<String, String> {
        let start = Instant::now();
        for &(point @ [x, y], owner) in added {
            if stones[self.cell(point)?].replace(owner).is_some() {
                return Err(format!("{x},{y} is taken"));
            }
        }
        // The engine is to move, so it started the game unless the other side has more stones.
        let count = |owner| stones.iter().filter(|&&stone| stone == Some(owner)).count();
        let [first, second] = if count(Owner::Other) > count(Owner::Engine) {
            [Owner::Other, Owner::Engine]
        } else {
            [Owner::Engine, Owner::Other]
        };
        if count(Owner::Engine) > count(Owner::Other) {
            return Err("the engine has more stones than the other side, so it is not to move".to_owned());
        }
        let grid = rules(self.sides()?, self.limits.get("RULE")?.unwrap_or(0))?;
        let game = GridGame::from_board(grid, &stones, &first, &second).map_err(|error| error.to_string())?;
        let cell = self.choose(&game, start)?;
        stones[cell] = Some(Owner::Engine);
        self.stones = stones;
        self.limits.spend(start.elapsed());
        let (y, x) = game.grid().row_col(cell);
        Ok(format!("{x},{y}"))
    }

    fn choose(&mut self, game: &GridGame, start: Instant) -> Result<usize, String> {
        let (time, new) = (self.limits.time_for_move()?, || Opponent::new(Level::Medium, fastrand::u64(..)));
        let cell = match self.limits.get("MAX_MEMORY")?.unwrap_or(0) {
            0 | HARD_BYTES.. if !time.is_zero() => self
                .opponent
                .get_or_insert_with(new)
                .choose_within(game, time.saturating_sub(start.elapsed())),
            0 | HARD_BYTES.. => self.opponent.get_or_insert_with(new).choose(game),
            // A new opponent frees the tables of any earlier one.
            LEAST_BYTES.. => self.opponent.insert(new()).choose(game),
            _ => return Err(format!("max_memory must be at least {LEAST_BYTES}")),
        };
        cell.ok_or("the game is over".to_owned())
    }
}
