//! Which columns under a header are the cells, and which is the result. Names decide first, then values.

use std::borrow::Borrow;

use super::marks::Marks;
use super::records::Record;
use super::row::{SIZES, is_blank};
use crate::note;

const RESULT_NAMES: [&str; 6] = ["result", "winner", "outcome", "class", "label", "expected"];
const OTHER_NAMES: [&str; 8] = ["id", "index", "no", "game", "note", "notes", "comment", "comments"];

pub enum Columns {
    /// The cells, and then perhaps a result.
    AsTheyCome,
    /// The same, from these of the header's `width` columns.
    Picked { picked: Vec<usize>, width: usize },
}

impl Columns {
    pub fn under(header: &Record, rows: &[Record], marks: &Marks) -> Result<Self, String> {
        let (names, width) = (&header.fields, header.fields.len());
        let fits = |row: &Record| row.fields.iter().skip(width).all(|field| is_blank(field));
        if header.filled < 2 || !rows.first().is_some_and(fits) {
            return Ok(Self::AsTheyCome);
        }
        let values = |column: usize| {
            rows.iter().filter_map(move |row| row.fields.get(column)).filter(|value| !is_blank(value))
        };
        // Most, and not all, so that a typo is reported on its own line.
        let mostly = |column, test: &dyn Fn(&str) -> bool| {
            2 * values(column).filter(|value| test(value)).count() >= values(column).count()
        };
        let is_named = |column: usize, known: &[&str]| known.contains(&&*names[column].trim().to_lowercase());
        let is_cell = |value: &str| marks.cell(value).is_ok();
        let is_board = |value: &str| {
            marks.split(value).iter().filter(|symbol| !is_blank(symbol) && is_cell(symbol)).count()
                > SIZES[0] / 2
        };
        let holds = |column, test: &dyn Fn(&str) -> bool| values(column).count() > 0 && mostly(column, test);

        let used = those(0..width, |column| !is_blank(&names[column]) || values(column).count() > 0);
        let mut results = those(0..width, |column| is_named(column, &RESULT_NAMES));
        let unnamed = those(&used, |column| !results.contains(&column) && !is_named(column, &OTHER_NAMES));
        let mut cells = those(&unnamed, |column| mostly(column, &is_cell));
        if cells.len() < SIZES[0] {
            let boards = those(&used, |column| holds(column, &is_board));
            cells = if boards.len() == 1 { boards } else { Vec::new() };
        }
        if results.is_empty() {
            let is_result = |value: &str| marks.expected(value).is_ok();
            results = those(&unnamed, |column| !cells.contains(&column) && holds(column, &is_result));
        }
        // A column of x and o may be the result, if it stands at one end and the other end cannot be.
        if let ([], [first, .., last]) = (&results[..], &cells[..])
            && SIZES.contains(&(cells.len() - 1))
            && let [end] = those([*first, *last], |end| values(end).all(|value| marks.is_player(value)))[..]
        {
            results.push(end);
            cells.retain(|&column| column != end);
        }
        let list = |columns: &[usize]| {
            columns.iter().map(|&column| format!("{:?}", names[column].trim())).collect::<Vec<_>>().join(", ")
        };
        if cells.is_empty()
            && results.iter().all(|&result| result == used[used.len() - 1])
            && unnamed.len() + results.len() == used.len()
        {
            // Each row will say what is wrong with it.
            return Ok(Self::AsTheyCome);
        }
        if cells.is_empty() {
            cells = those(&unnamed, |column| !results.contains(&column));
        }
        if !(cells.len() == 1 || SIZES.contains(&cells.len())) || results.len() > 1 {
            return Err(format!(
                "line {}: cannot tell the 9 or 16 cells, and one result, among the columns {}; name the result \"result\", \
                 and any other column \"id\" or \"note\"",
                header.first_line,
                list(&[cells, results].concat())
            ));
        }
        let picked = [cells, results].concat();
        let ignored = those(&used, |column| !picked.contains(&column));
        if !ignored.is_empty() {
            note(format_args!("ignored the columns that are neither cells nor a result: {}", list(&ignored)));
        }
        let is_in_order = ignored.is_empty() && picked.iter().copied().eq(0..picked.len());
        Ok(if is_in_order { Self::AsTheyCome } else { Self::Picked { picked, width } })
    }

    pub fn pick(&self, fields: &[String]) -> Result<Vec<String>, String> {
        let Self::Picked { picked, width } = self else { return Ok(fields.to_vec()) };
        let picked: Option<Vec<String>> = picked.iter().map(|&column| fields.get(column).cloned()).collect();
        let has_extra = fields.iter().skip(*width).any(|field| !is_blank(field));
        picked
            .filter(|_| !has_extra)
            .ok_or_else(|| format!("the row has {} fields, but the header has {width}", fields.len()))
    }
}

fn those(columns: impl IntoIterator<Item: Borrow<usize>>, test: impl Fn(usize) -> bool) -> Vec<usize> {
    columns.into_iter().map(|column| *column.borrow()).filter(|&column| test(column)).collect()
}
