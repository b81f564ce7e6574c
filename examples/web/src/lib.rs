//! winline for the page: a game, and a computer player. An error becomes a JavaScript `Error` with the library's message.

use wasm_bindgen::prelude::*;
use winline::{Grid, GridBuilder, GridGame, Level, MoveError, Opponent, Outcome};

/// How long `Hard` and a hint may think, in milliseconds.
const THINKING_TIME: f64 = 700.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

fn number(name: &str, text: &str) -> Result<usize, JsError> {
    text.trim()
        .parse()
        .map_err(|_| JsError::new(&format!("the {name} must be a whole number within the limits")))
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
    /// The name of the move that fills it.
    pub name: String,
    /// `X` or `O`.
    pub owner: Option<String>,
    /// Why the side to move may not play here, under Renju.
    pub foul: Option<String>,
}

#[wasm_bindgen]
pub struct Game(GridGame);

#[wasm_bindgen]
impl Game {
    /// Everything comes as text, from a form or from the address. `rules` are parted by `_`.
    #[wasm_bindgen(constructor)]
    pub fn new(rows: &str, cols: &str, length: &str, rules: &str, moves: &str) -> Result<Game, JsError> {
        let builder =
            Grid::builder(&[number("rows", rows)?, number("columns", cols)?], number("length", length)?);
        let grid = rules.split_terminator('_').try_fold(builder, with_rule)?.build()?;
        Ok(Self(GridGame::from_moves(grid, moves)?))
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
        Cell { name, owner: self.0.get(cell).map(|side| side.to_string()), foul }
    }

    /// Plays the move that has this cell's name. Under gravity, that is its column.
    pub fn play(&mut self, cell: usize) -> Result<(), JsError> {
        let landing =
            self.0.parse_move(&self.0.grid().move_name(cell).to_string()).map_err(|error| error.cause)?;
        self.0.play(landing)?;
        Ok(())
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
        self.0.move_list().replace(' ', "_")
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

    pub fn winning_line(&self) -> Vec<usize> {
        self.0.winning_line().unwrap_or_default().to_vec()
    }

    pub fn line_count(&self) -> usize {
        self.0.grid().lines().len()
    }

    /// The Rust for these rules. Some keys need to know whose turn it is, which only a rule set's positions do.
    pub fn derive(&self) -> String {
        let (keys, rows, cols) = (self.0.grid().to_string(), self.rows(), self.cols());
        if ["gravity", "renju", "misere"].iter().any(|key| keys.contains(key)) {
            format!("#[derive(winline::Rules)]\n#[winline({keys})]\nstruct MyRules;")
        } else {
            format!(
                "#[derive(winline::WinCheck)]\n#[winline({keys})]\nstruct Board([[Option<char>; {cols}]; {rows}]);"
            )
        }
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
                .map(|advice| Thought { cell: advice.cell, why: advice.to_string() })
        } else {
            self.0.choose(&game.0).map(|cell| Thought { cell, why: String::new() })
        })
    }
}
