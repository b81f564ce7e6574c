//! What one row of fields says, taken on its own.

use crate::board::{BLANK, Expected};
use crate::marks::{Marks, is_number, number};

pub const SIZES: [usize; 2] = [9, 16];

#[derive(Default)]
pub struct Row {
    pub cells: Vec<char>,
    pub expected: Option<Expected>,
    /// The result is `x` or `o`, so it could be a cell that slipped.
    pub ends_in_mark: bool,
    /// A blank is written as a space or as nothing.
    pub has_invisible_blank: bool,
}

impl Row {
    pub fn parse(fields: &[String], marks: &Marks) -> Result<Self, String> {
        let fields: Vec<&str> = fields.iter().map(String::as_str).collect();
        let (cells, rest) = split(&fields, marks)?;
        let mut row = Self::default();
        for (index, text) in cells.iter().enumerate() {
            let cell = marks.cell(text).map_err(|cause| format!("cell {}: {cause}", index + 1))?;
            row.has_invisible_blank |= cell == BLANK && is_blank(text);
            row.cells.push(cell);
        }
        if let Some(result) = rest.first().filter(|result| !is_blank(result)) {
            row.expected = Some(marks.expected(result)?);
            row.ends_in_mark = marks.cell(result).is_ok();
        }
        Ok(row)
    }
}

pub fn is_blank(field: &str) -> bool {
    field.trim().is_empty()
}

/// The cells, and what follows them: a result, and any empty fields that a spreadsheet added.
fn split<'a>(fields: &[&'a str], marks: &Marks) -> Result<(Vec<&'a str>, Vec<&'a str>), String> {
    let is_tail = |rest: &[&str]| rest.iter().skip(1).all(|field| is_blank(field));
    let (first, rest) = fields.split_first().ok_or("the row is empty")?;
    if is_tail(rest) && (fields.len() < 9 || first.trim().len() >= 9) {
        let words: Vec<&str> = first.split_whitespace().collect();
        // Spaces are blanks, unless that gives the wrong size.
        for cells in [marks.split(first), marks.split(first.trim()), words.clone()] {
            if SIZES.contains(&cells.len()) {
                return Ok((cells, rest.to_vec()));
            }
        }
        if let ([cells @ .., result], []) = (&words[..], rest)
            && SIZES.contains(&cells.len())
        {
            return Ok((cells.to_vec(), vec![result]));
        }
        return Err(format!("the board has {} cells, but needs 9 or 16", marks.split(first).len()));
    }
    let has_sixteen = fields.len() >= 16 && (marks.cell(fields[9]).is_ok() || !is_tail(&fields[9..]));
    match fields.split_at_checked(if has_sixteen { 16 } else { 9 }) {
        Some((cells, rest)) if is_tail(rest) => Ok((cells.to_vec(), rest.to_vec())),
        _ => Err(format!(
            "the row has {} fields, but needs 9 or 16 cells and an optional result",
            fields.len()
        )),
    }
}

/// Whether a row that is no board is a title or a header, rather than a board with a mistake.
pub fn is_heading(fields: &[String], marks: &Marks) -> bool {
    let filled: Vec<&str> =
        fields.iter().map(|field| field.trim()).filter(|field| !field.is_empty()).collect();
    if filled.len() >= 8 {
        // Numbered columns: cells take only three values, so five of them cannot count upwards.
        let counts_up =
            |pair: &[&str]| number(pair[0]).is_some_and(|left| number(pair[1]) == Some(left + 1.0));
        if filled.windows(5).any(|run| run.windows(2).all(counts_up)) {
            return true;
        }
        // Columns have different names, where cells repeat.
        if (1..8).filter(|&index| filled[..index].contains(&filled[index])).count() >= 4
            && filled[0].chars().count() == 1
        {
            return false;
        }
    }
    let is_cell = |field: &str| {
        marks.cell(field).is_ok() || (fields.len() >= 8 && filled.len() > 1 && is_number(field))
    };
    let is_board = |field: &str| {
        let cells = marks.split(field);
        let known: Vec<char> = cells.iter().filter_map(|cell| marks.cell(cell).ok()).collect();
        let is_digits =
            SIZES.contains(&cells.len()) && cells.iter().all(|cell| is_number(cell) || *cell == "-");
        is_digits || (known.len() * 4 >= cells.len() * 3 && known.iter().any(|&cell| cell != BLANK))
    };
    let ends_in_result = filled.len() > 1 && filled.last().is_some_and(|last| marks.expected(last).is_ok());
    let like_data = filled.iter().filter(|field| is_cell(field) || is_board(field)).count();
    !ends_in_result && like_data * 2 < filled.len()
}
