//! How a file spells cells and results.

use winline::Outcome;

use crate::board::{BLANK, CROSS, Expected, NOUGHT};

const RESULTS: &str = "Crosses, Noughts, Draw, InProgress, x, o, positive, negative, true or false";

pub struct Marks {
    /// In lower case, with the user's names first so that they take precedence.
    spellings: Vec<(String, char)>,
    /// The option of the player who has no name, if only the other has one. Then `b` may be that player, as Black.
    unnamed_player: Option<&'static str>,
}

impl Marks {
    /// `named` are the user's names for a cross, a nought and a blank.
    pub fn new(named: [&Option<String>; 3]) -> Result<Self, String> {
        let mut spellings: Vec<(String, char)> = Vec::new();
        for (name, cell) in named.into_iter().zip([CROSS, NOUGHT, BLANK]) {
            let Some(name) = name.as_deref().map(normalise) else { continue };
            if name.is_empty() && cell != BLANK {
                return Err("--x and --o need a visible mark".to_owned());
            }
            if spellings.iter().any(|(taken, _)| *taken == name) {
                return Err(format!("{name:?} is named twice; give --x, --o and --empty different marks"));
            }
            spellings.push((name, cell));
        }
        spellings.extend([("x".to_owned(), CROSS), ("o".to_owned(), NOUGHT)]);
        let unnamed_player = match named {
            [None, Some(_), _] => Some("--x"),
            [Some(_), None, _] => Some("--o"),
            _ => None,
        };
        spellings.extend([".", "_", "-", ""].map(|blank| (blank.to_owned(), BLANK)));
        spellings.extend(unnamed_player.is_none().then(|| ("b".to_owned(), BLANK)));
        Ok(Self { spellings, unnamed_player })
    }

    pub fn cell(&self, field: &str) -> Result<char, String> {
        let find = |text: &str| self.spellings.iter().find(|(known, _)| known.eq_ignore_ascii_case(text));
        let cause = match find(field.trim()).or_else(|| find(&normalise(field))) {
            Some(&(_, cell)) => return Ok(cell),
            None if normalise(field) == "b" && self.unnamed_player.is_some() => &format!(
                "a player or a blank; say which, by adding {} b or --empty b",
                self.unnamed_player.unwrap_or_default()
            ),
            None if number(field).is_some() => {
                "a number, which could mean any mark; name the marks, as in --x 1 --o 0 --empty -1"
            }
            None => "not x, o or a blank; if it is a mark, name it with --x, --o or --empty",
        };
        Err(format!("{} is {cause}", quote(field)))
    }

    pub fn is_player(&self, field: &str) -> bool {
        matches!(self.cell(field), Ok(CROSS | NOUGHT))
    }

    /// Whether five of its symbols or more are visible marks, and most are marks.
    pub fn is_mostly_board(&self, field: &str) -> bool {
        let (known, unknown): (Vec<_>, Vec<_>) =
            self.split(field).into_iter().partition(|symbol| self.cell(symbol).is_ok());
        known.len() > unknown.len() && known.iter().filter(|symbol| **symbol != " ").count() >= 5
    }

    /// Cuts a whole board into cells. A `/`, `|` or line break may part its rows.
    pub fn split<'a>(&self, mut board: &'a str) -> Vec<&'a str> {
        let mut cells = Vec::new();
        while let Some(first) = board.chars().next() {
            let starts_with = |known: &&String| {
                board.get(..known.len()).is_some_and(|start| known.eq_ignore_ascii_case(start))
            };
            let known =
                self.spellings.iter().map(|(known, _)| known).filter(starts_with).map(String::len).max();
            let (cell, rest) = board.split_at(known.unwrap_or(0).max(first.len_utf8()));
            if !matches!(cell, "/" | "|" | "\r" | "\n") {
                cells.push(cell);
            }
            board = rest;
        }
        cells
    }

    pub fn expected(&self, field: &str) -> Result<Expected, String> {
        let word =
            field.to_lowercase().replace(|symbol: char| symbol.is_whitespace() || "_-".contains(symbol), "");
        Ok(Expected::Result(match (&*word, self.cell(field)) {
            ("crosses" | "positive" | "true", _) => Outcome::Win(CROSS),
            ("negative" | "false", _) => return Ok(Expected::NotCrosses),
            ("noughts", _) => Outcome::Win(NOUGHT),
            ("draw", _) => Outcome::Draw,
            ("inprogress", _) => Outcome::InProgress,
            // A number could as well mean true or false.
            (_, Ok(player @ (CROSS | NOUGHT))) if number(field).is_none() => Outcome::Win(player),
            _ => return Err(format!("{} is no result; write {RESULTS}", quote(field))),
        }))
    }
}

/// Spreadsheets write 1 as `1.0`, `1,0` or `+1`, and sometimes use a true minus sign.
fn number(field: &str) -> Option<f64> {
    field.trim().replace('−', "-").replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

fn normalise(field: &str) -> String {
    number(field).map_or_else(|| field.trim().to_lowercase(), |number| number.to_string())
}

/// The start of a text, for a message.
pub fn quote(text: &str) -> String {
    let start: String = text.trim().chars().take(40).collect();
    format!("{start:?}{}", if start.len() < text.trim().len() { "..." } else { "" })
}
