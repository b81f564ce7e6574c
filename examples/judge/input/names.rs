//! What the name of a column says.

#[derive(Clone, Copy, PartialEq)]
pub enum Name {
    /// A cell of a 3×3 board, as in `TL` or `top-left`.
    Place(usize),
    Board,
    Result,
    Ignored,
    Unknown,
}

pub fn meaning(name: &str) -> Name {
    let name = name.to_lowercase().replace(|symbol: char| !symbol.is_alphanumeric(), " ");
    let has_any = |known: &str| known.split(' ').any(|known| name.split(' ').any(|word| word == known));
    let initial = |word: &str| match word {
        "square" | "cell" => String::new(),
        "top" | "middle" | "mid" | "centre" | "center" | "bottom" | "left" | "right" => word[..1].to_owned(),
        _ => word.to_owned(),
    };
    let place = name.split(' ').map(initial).collect::<String>().replace('c', "m");
    let place = if place == "m" && name.len() > 2 { "mm" } else { &place };
    match "tl tm tr ml mm mr bl bm br".split(' ').position(|known| known == place) {
        Some(place) => Name::Place(place),
        None if has_any("result winner outcome class label expected") => Name::Result,
        None if has_any("id index no note notes comment comments turn") || name == "game" => Name::Ignored,
        None if name.trim() == "board" => Name::Board,
        None => Name::Unknown,
    }
}

/// The number in a name such as `7`, `cell_7` or `V7`.
pub fn number_in(name: &str) -> Option<u32> {
    name.trim_start_matches(|symbol: char| !symbol.is_ascii_digit()).parse().ok()
}
