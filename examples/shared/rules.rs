//! The rules, from flags or from the name of a game.

use std::io;

use clap::Parser;
use winline::{Grid, GridBuilder};

/// Each named game, and the flags that it stands for.
const PRESETS: [(&str, &str); 12] = [
    ("connect-four", "--rows 6 --cols 7 --in-a-row 4 --gravity"),
    ("connect-four-6x5", "--rows 5 --cols 6 --in-a-row 4 --gravity"),
    ("connect-four-5x4", "--rows 4 --cols 5 --in-a-row 4 --gravity"),
    ("tic-tac-toe", "--size 3 --in-a-row 3"),
    ("tic-tac-toe-4x4", "--size 4 --in-a-row 4"),
    ("four-on-five", "--size 5 --in-a-row 4"),
    ("qubic", "--dims 4,4,4 --in-a-row 4"),
    ("gomoku", "--size 15 --in-a-row 5"),
    ("caro", "--size 15 --in-a-row 5 --exact --caro"),
    ("renju", "--size 15 --in-a-row 5 --renju"),
    ("misere-tic-tac-toe", "--size 3 --in-a-row 3 --misere"),
    ("teeko", "--size 5 --in-a-row 4 --pattern XX/XX"),
];

#[derive(Parser)]
#[command(next_help_heading = "Rules, alone or to change a named game")]
pub struct RuleFlags {
    /// The side of a square board
    #[arg(long, conflicts_with_all = ["rows", "cols", "dims"])]
    size: Option<usize>,
    #[arg(long, conflicts_with = "dims")]
    rows: Option<usize>,
    #[arg(long, conflicts_with = "dims")]
    cols: Option<usize>,
    /// One to four sides, such as 4,4,4
    #[arg(long, value_delimiter = ',')]
    dims: Vec<usize>,
    /// The winning length
    #[arg(long)]
    in_a_row: Option<usize>,
    /// Pieces fall to the bottom row
    #[arg(long)]
    gravity: bool,
    /// A run that is too long is no win
    #[arg(long)]
    exact: bool,
    /// A line that is blocked at both ends is no win
    #[arg(long)]
    caro: bool,
    /// X needs exactly five, and may not foul
    #[arg(long)]
    renju: bool,
    /// Whoever completes a line loses
    #[arg(long)]
    misere: bool,
    /// The edges join
    #[arg(long)]
    wrap: bool,
    /// A picture that wins wherever it fits, such as XX/XX. It may be given several times
    #[arg(long)]
    pattern: Vec<String>,
    /// The pictures also count turned and mirrored
    #[arg(long)]
    any_orientation: bool,
}

/// The end of `--help`.
pub fn list_presets() -> String {
    PRESETS.iter().fold("Games:".to_owned(), |list, (name, flags)| format!("{list}\n  {name:20}{flags}"))
}

impl RuleFlags {
    pub fn has_size(&self) -> bool {
        self.size.or(self.rows).or(self.cols).is_some() || !self.dims.is_empty()
    }

    /// The rules of the named game, if any, as these flags change them.
    pub fn grid(&self, name: Option<&str>) -> io::Result<Grid> {
        let base = match (name, name.and_then(preset)) {
            (Some(name), None) => {
                return Err(io::Error::other(format!("{name:?} is no game.\n\n{}", list_presets())));
            }
            (_, flags) => {
                Self::parse_from(["preset"].into_iter().chain(flags.unwrap_or("").split_whitespace()))
            }
        };
        let side = |own: Option<usize>, its: Option<usize>| own.or(self.size).or(its).or(base.size);
        let dims = match side(self.rows, base.rows).zip(side(self.cols, base.cols)) {
            _ if !self.dims.is_empty() => self.dims.clone(),
            Some((rows, cols)) => vec![rows, cols],
            None if !self.has_size() && !base.dims.is_empty() => base.dims.clone(),
            None => {
                let advice = "name a game, or give --size, --dims, or both --rows and --cols";
                return Err(io::Error::other(format!("{advice}.\n\n{}", list_presets())));
            }
        };
        let in_a_row = self
            .in_a_row
            .or(base.in_a_row)
            .ok_or_else(|| io::Error::other("give the winning length, as in --in-a-row 4"))?;
        self.added_to(base.added_to(Grid::builder(&dims, in_a_row))).build().map_err(io::Error::other)
    }

    fn added_to(&self, builder: GridBuilder) -> GridBuilder {
        let keys: [(bool, fn(_) -> _); 7] = [
            (self.gravity, GridBuilder::gravity),
            (self.exact, GridBuilder::exact),
            (self.caro, GridBuilder::caro),
            (self.renju, GridBuilder::renju),
            (self.misere, GridBuilder::misere),
            (self.wrap, GridBuilder::wrap),
            (self.any_orientation, GridBuilder::any_orientation),
        ];
        keys.into_iter()
            .filter(|key| key.0)
            .fold(builder.patterns(&self.pattern), |builder, (_, add)| add(builder))
    }
}

/// The flags of the game with this name.
pub fn preset(name: &str) -> Option<&'static str> {
    PRESETS.iter().find(|preset| preset.0.eq_ignore_ascii_case(name)).map(|preset| preset.1)
}
