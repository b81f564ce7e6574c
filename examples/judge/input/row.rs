//! What one row of fields says, taken on its own.

use super::marks::Marks;
use crate::board::{BLANK, Board};

pub const SIZES: [usize; 2] = [9, 16];

#[derive(Default)]
pub struct Row {
    pub board: Board,
    fields: usize,
    /// The result is `x` or `o`, so it could be a cell that slipped.
    ends_in_mark: bool,
    /// A blank is written as something other than a space.
    pub shows_blank: bool,
}

impl Row {
    pub fn parse(fields: &[String], marks: &Marks) -> Result<Self, String> {
        let fields: Vec<&str> = fields.iter().map(String::as_str).collect();
        let (cells, rest) = split(&fields, marks)?;
        let mut row = Self { fields: fields.len(), ..Self::default() };
        for (index, text) in cells.iter().enumerate() {
            let cell = marks.cell(text).map_err(|cause| format!("cell {}: {cause}", index + 1))?;
            row.shows_blank |= cell == BLANK && !is_blank(text);
            row.board.cells.push(cell);
        }
        if let Some(result) = rest.first().filter(|result| !is_blank(result)) {
            row.board.expected = Some(marks.expected(result)?);
            row.ends_in_mark = marks.cell(result).is_ok();
        }
        Ok(row)
    }

    /// Catches a missing or extra cell that would pass for a row of another form.
    pub fn follows(self, previous: Option<&Self>) -> Result<Self, String> {
        let (before, now) = (previous.unwrap_or(&self), &self);
        let slips = |long: &Self, short: &Self| {
            SIZES.contains(&short.fields) && long.fields == short.fields + 1 && long.ends_in_mark
        };
        let has_slipped = slips(before, now) || slips(now, before);
        let (now, before) = (now.fields, before.fields);
        if has_slipped || (before >= 16 && (11..16).contains(&now)) {
            return Err(format!(
                "the row has {now} fields and the one before has {before}; look for a missing or extra cell"
            ));
        }
        Ok(self)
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
        // Spaces are blanks, unless that gives the wrong size.
        for cells in [marks.split(first), marks.split(first.trim()), first.split_whitespace().collect()] {
            if SIZES.contains(&cells.len()) {
                return Ok((cells, rest.to_vec()));
            }
        }
        // A result may follow a space, as in the judge's own output.
        let (board, result) = first.trim().rsplit_once(' ').unwrap_or_default();
        let cells = Vec::from_iter(board.split_whitespace().flat_map(|word| marks.split(word)));
        if SIZES.contains(&cells.len()) && is_blank(&rest.concat()) {
            return Ok((cells, vec![result]));
        }
        return Err(format!("the board has {} cells, but needs 9 or 16", marks.split(first).len()));
    }
    let count = fields.len();
    let has_sixteen = count >= 16 && (marks.cell(fields[9]).is_ok() || !is_tail(&fields[9..]));
    match fields.split_at_checked(if has_sixteen { 16 } else { 9 }) {
        Some((cells, rest)) if is_tail(rest) => Ok((cells.to_vec(), rest.to_vec())),
        _ => Err(format!("the row has {count} fields, but needs 9 or 16 cells and an optional result")),
    }
}
