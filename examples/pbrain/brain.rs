//! The engine's board and its moves. A command that fails leaves the board as it was.

use std::time::Instant;

use winline::{Grid, GridGame, Level, Opponent, Side};

use crate::limits::Limits;

/// `Hard` takes up to 16 MiB, and `Medium` under 1 MiB. The rest of each sum is for the program itself.
const HARD_BYTES: i64 = 24 << 20;
const LEAST_BYTES: i64 = 6 << 20;

/// The protocol says whose a stone is, and never its colour.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Engine,
    Other,
    /// In a continuous game, a cell of a five that has been scored.
    Nobody,
}

#[derive(Default)]
pub struct Brain {
    pub limits: Limits,
    /// The width and the height, once a game has started.
    sides: Option<[usize; 2]>,
    stones: Vec<Option<Owner>>,
    /// Who placed the first stone on the board.
    starter: Option<Owner>,
    opponent: Option<Opponent>,
}

/// `rule` is a sum of these.
const EXACT: i64 = 1;
const CONTINUOUS: i64 = 2;
const RENJU: i64 = 4;
const CARO: i64 = 8;

fn rules([width, height]: [usize; 2], rule: i64) -> Result<Grid, String> {
    let five = Grid::builder(&[height, width], 5);
    let builder = match (rule & !(EXACT | CONTINUOUS), rule & EXACT != 0) {
        (0, false) => five,
        (0, true) => five.exact(),
        // Renju has its own rule for overlines.
        (RENJU, _) => five.renju(),
        (CARO, false) => five.caro(),
        (CARO, true) => five.exact().caro(),
        _ => return Err(format!("rule {rule} is not played here; it must be a sum of 1, 2, and 4 or 8")),
    };
    builder.build().map_err(|error| error.to_string())
}

/// The game in which the engine is to move.
fn game_of(grid: Grid, stones: &[Option<Owner>], starter: Option<Owner>) -> Result<GridGame, String> {
    let [own, other, walls] = [Owner::Engine, Owner::Other, Owner::Nobody]
        .map(|owner| Vec::from_iter((0..stones.len()).filter(|&cell| stones[cell] == Some(owner))));
    // The counts tell the colours if the sides have taken turns. Otherwise the order of the stones does.
    let (side, [x, o]) = match (other.len().checked_sub(own.len()), starter) {
        (Some(0), _) | (None | Some(2..), Some(Owner::Engine)) => (Side::X, [own, other]),
        _ => (Side::O, [other, own]),
    };
    let game = GridGame::set_up(grid, &x, &o, &walls, side).map_err(|error| error.to_string())?;
    if game.side_to_move() == side { Ok(game) } else { Err("each vacant cell is a foul".to_owned()) }
}

/// In a continuous game, the cells of a five become nobody's, and play goes on.
fn without_fives(
    game: GridGame,
    stones: &mut [Option<Owner>],
    starter: Option<Owner>,
) -> Result<GridGame, String> {
    game.winning_lines().flatten().for_each(|&cell| stones[cell] = Some(Owner::Nobody));
    game_of(game.grid().clone(), stones, starter)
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
        let first_added = added.iter().map(|stone| stone.1).find(|&owner| owner != Owner::Nobody);
        let starter = if stones.iter().all(Option::is_none) {
            first_added.or(Some(Owner::Engine))
        } else {
            self.starter
        };
        for &(point @ [x, y], owner) in added {
            if stones[self.cell(point)?].replace(owner).is_some() {
                return Err(format!("{x},{y} is taken"));
            }
        }
        let rule = self.limits.get("RULE")?.unwrap_or(0);
        let grid = rules(self.sides()?, rule)?;
        let game = game_of(grid, &stones, starter)?;
        let game = if rule & CONTINUOUS == 0 { game } else { without_fives(game, &mut stones, starter)? };
        let cell = self.choose(&game, start)?;
        stones[cell] = Some(Owner::Engine);
        if rule & CONTINUOUS != 0 {
            let mut after = game.clone();
            after.play(cell).map_err(|error| error.to_string())?;
            after.winning_lines().flatten().for_each(|&cell| stones[cell] = Some(Owner::Nobody));
        }
        (self.stones, self.starter) = (stones, starter);
        self.limits.spend(start.elapsed());
        let (y, x) = game.grid().row_col(cell);
        Ok(format!("{x},{y}"))
    }

    fn choose(&mut self, game: &GridGame, start: Instant) -> Result<usize, String> {
        let (time, memory) = (self.limits.time_for_move()?, self.limits.get("MAX_MEMORY")?.unwrap_or(0));
        let has_room = memory == 0 || memory >= HARD_BYTES;
        if !has_room && memory < LEAST_BYTES {
            return Err(format!("max_memory must be at least {LEAST_BYTES}"));
        }
        // Dropping an earlier opponent frees its tables.
        self.opponent.take_if(|_| !has_room);
        let opponent = self.opponent.get_or_insert_with(|| Opponent::new(Level::Medium, fastrand::u64(..)));
        let cell = if has_room && !time.is_zero() {
            opponent.set_level(Level::Hard);
            opponent.choose_within(game, time.saturating_sub(start.elapsed()))
        } else {
            opponent.set_level(Level::Medium);
            opponent.choose(game)
        };
        cell.ok_or("the game is over".to_owned())
    }
}
