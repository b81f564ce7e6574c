//! winline for the page: a game, and a computer player. An error becomes a JavaScript `Error` with the library's message.

mod words;

use wasm_bindgen::prelude::*;
use winline::{Grid, GridBuilder, GridGame, Level, MoveError, Opponent, Outcome};

/// How long `Hard` and a hint may think, in milliseconds.
const THINKING_TIME: f64 = 700.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// `key` is the library's name for the number, which the page turns into the label of its field.
fn number(key: &str, text: &str) -> Result<usize, JsError> {
    text.trim()
        .parse()
        .map_err(|_| JsError::new(&format!("`{key}` must be a whole number within the limits")))
}

fn with_rule(builder: GridBuilder, rule: &str) -> Result<GridBuilder, JsError> {
    Ok(match rule {
        "gravity" => builder.gravity(),
        "exact" => builder.exact(),
        "caro" => builder.caro(),
        "renju" => builder.renju(),
        "misere" => builder.misere(),
        "wrap" => builder.wrap(),
        "squares" => builder.patterns(["XX/XX"]),
        _ => return Err(JsError::new(&format!("there is no rule called \"{rule:.20}\""))),
    })
}

/// A cell, as the page shows it.
#[wasm_bindgen(getter_with_clone)]
pub struct Cell {
    /// Where it is, such as `h8` or `column 4, row 1`.
    pub place: String,
    /// `X` or `O`.
    pub owner: Option<String>,
    /// Why the side to move may not play here, under Renju.
    pub foul: Option<String>,
}

#[wasm_bindgen]
pub struct Game(GridGame);

#[wasm_bindgen]
impl Game {
    /// Everything comes as text, from a form or from the address. `rules` and `moves` are parted by `_`.
    #[wasm_bindgen(constructor)]
    pub fn new(rows: &str, cols: &str, length: &str, rules: &str, moves: &str) -> Result<Game, JsError> {
        let builder =
            Grid::builder(&[number("dims[0]", rows)?, number("dims[1]", cols)?], number("in_a_row", length)?);
        let grid = rules.split_terminator('_').try_fold(builder, with_rule)?.build()?;
        // `from_moves` would also take a set-up with walls, which the page cannot draw.
        let mut game = GridGame::new(grid);
        for word in moves.split_terminator('_') {
            game.play(game.parse_move(word)?)?;
        }
        Ok(Self(game))
    }

    pub fn rows(&self) -> usize {
        self.0.grid().dims()[0]
    }

    pub fn cols(&self) -> usize {
        self.0.grid().dims()[1]
    }

    pub fn cell(&self, cell: usize) -> Cell {
        let name = self.0.grid().move_name(cell).to_string();
        let foul = match self.0.parse_move(&name).map_err(|error| error.cause) {
            Err(MoveError::Foul(foul)) => Some(foul.to_string()),
            _ => None,
        };
        Cell {
            place: words::place(self.0.grid(), cell),
            owner: self.0.get(cell).map(|side| side.to_string()),
            foul,
        }
    }

    /// Whether columns go by letters, and not by numbers.
    pub fn has_letters(&self) -> bool {
        words::has_letters(self.0.grid())
    }

    /// Under gravity, where a piece would land in this cell's column.
    pub fn landing(&self, cell: usize) -> Option<usize> {
        self.0.landing_cell(cell % self.cols()).ok()
    }

    /// Plays on this cell or, under gravity, in its column. Returns the move in a player's words.
    pub fn play(&mut self, cell: usize) -> Result<String, JsError> {
        let landing =
            self.0.parse_move(&self.0.grid().move_name(cell).to_string()).map_err(|error| error.cause)?;
        let name = words::name_move(&self.0, landing);
        self.0.play(landing)?;
        Ok(name)
    }

    pub fn undo(&mut self) -> bool {
        self.0.undo().is_some()
    }

    pub fn redo(&mut self) -> bool {
        self.0.redo().is_some()
    }

    pub fn can_redo(&mut self) -> bool {
        self.redo() && self.undo()
    }

    pub fn history(&self) -> Vec<usize> {
        self.0.history().to_vec()
    }

    pub fn move_list(&self) -> String {
        Vec::from_iter(self.0.history().iter().map(|&cell| self.0.grid().move_name(cell).to_string()))
            .join("_")
    }

    pub fn side_to_move(&self) -> String {
        self.0.side_to_move().to_string()
    }

    /// `X`, `O` or `draw`, once the game is over.
    pub fn result(&self) -> Option<String> {
        match self.0.outcome() {
            Outcome::Win(side) => Some(side.to_string()),
            Outcome::Draw => Some("draw".to_owned()),
            Outcome::InProgress => None,
        }
    }

    /// The cells of all the complete lines.
    pub fn cells_in_lines(&self) -> Vec<usize> {
        self.0.winning_lines().flatten().copied().collect()
    }

    pub fn line_count(&self) -> usize {
        self.0.grid().lines().len()
    }

    /// A program with these rules that asks the computer for a move.
    pub fn rust(&self) -> String {
        words::program(self.0.grid())
    }
}

#[wasm_bindgen(getter_with_clone)]
pub struct Thought {
    pub cell: usize,
    /// The reason for a hint, as a sentence.
    pub why: String,
}

#[wasm_bindgen]
pub struct Computer(Opponent);

#[wasm_bindgen]
impl Computer {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Self {
        Self(Opponent::new(Level::Medium, seed.into()))
    }

    pub fn levels() -> Vec<String> {
        Level::ALL.map(|level| level.to_string()).into()
    }

    /// `Hard` goes by the clock, so that a slow phone replies as soon as a fast desktop.
    pub fn think(&mut self, game: &Game, level: &str) -> Result<Option<Thought>, JsError> {
        let (level, deadline) = (level.parse()?, now() + THINKING_TIME);
        self.0.set_level(level);
        Ok(if level == Level::Hard {
            self.0
                .advise(&game.0, |_| now() >= deadline)
                .map(|advice| Thought { cell: advice.cell, why: words::hint(&game.0, &advice) })
        } else {
            self.0.choose(&game.0).map(|cell| Thought { cell, why: String::new() })
        })
    }
}
