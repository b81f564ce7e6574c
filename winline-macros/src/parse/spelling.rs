//! Suggests the word that the user meant.

/// "did you mean ...?" if a known word is close, else the list of them.
pub fn advice(written: &str, known: &[&str]) -> String {
    let written = written.to_lowercase();
    let synonym = match written.as_str() {
        "width" | "columns" => "cols",
        "height" => "rows",
        "k" | "length" | "connect" | "win_length" => "in_a_row",
        "n" | "side" => "size",
        "dimensions" => "dims",
        "blank" | "vacant" => "empty",
        "misère" => "misere",
        "torus" => "wrap",
        "col_major" => "column_major",
        other => other,
    };
    let nearest = known.iter().map(|word| (distance(synonym, word), word)).min();
    match nearest {
        Some((edits, word)) if edits <= word.len().div_ceil(3) => format!("did you mean `{word}`?"),
        _ => format!("use one of `{}`", known.join("`, `")),
    }
}

/// The Levenshtein distance.
fn distance(from: &str, to: &str) -> usize {
    let mut costs: Vec<usize> = (0..=to.len()).collect();
    for (row, old) in from.bytes().enumerate() {
        let mut diagonal = std::mem::replace(&mut costs[0], row + 1);
        for (column, new) in to.bytes().enumerate() {
            let replace = diagonal + usize::from(old != new);
            diagonal = costs[column + 1];
            costs[column + 1] = replace.min(diagonal + 1).min(costs[column] + 1);
        }
    }
    costs[to.len()]
}
