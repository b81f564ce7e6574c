//! What the start of a file tells about how it is written.

use std::collections::HashSet;

use super::columns::Columns;
use super::marks::{Marks, number};
use super::records::{Record, Records};
use super::row::{Row, SIZES, is_blank};

pub const SAMPLE_BYTES: u64 = 1 << 16;

pub struct Survey {
    pub delimiter: u8,
    /// The line of the last title or header above the boards; 0 if there is none.
    pub last_heading: u64,
    pub columns: Columns,
    /// Whether a row of empty cells is the empty board, rather than a spreadsheet's empty row.
    pub may_omit_every_cell: bool,
}

impl Survey {
    /// Takes the delimiter that yields the most boards, or failing that the commonest.
    pub fn of(sample: &[u8], marks: &Marks) -> Result<Self, String> {
        let boards = |records: &[Record]| {
            records.iter().filter_map(|record| Row::parse(&record.fields, marks).ok()).collect::<Vec<_>>()
        };
        let candidates = b"|\t;,".map(|delimiter| {
            let mut reader = Records::new(sample, delimiter);
            let records = std::iter::from_fn(|| reader.next().ok().flatten());
            (delimiter, records.filter(|record| record.filled > 0).collect::<Vec<_>>())
        });
        let score = |(delimiter, records): &(u8, Vec<Record>)| {
            (boards(records).len(), sample.iter().filter(|&byte| byte == delimiter).count())
        };
        let (delimiter, records) = candidates.into_iter().max_by_key(score).expect("there are candidates");

        // Titles come before the header, so below a name for each cell, only more names are headings.
        let mut had_names = false;
        let is_heading = |record: &&Record| {
            let has_names = record.filled >= SIZES[0];
            let is_under_header = std::mem::replace(&mut had_names, has_names);
            (has_names || !is_under_header) && !looks_like_board(&record.fields, marks)
        };
        let (headings, rows) = records.split_at(records.iter().take_while(is_heading).count());
        let columns =
            headings.last().map_or(Ok(Columns::AsTheyCome), |header| Columns::under(header, rows, marks))?;
        let boards = boards(rows);
        let has_invisible_blanks = boards.is_empty() || boards.iter().any(|row| row.has_invisible_blank);
        let may_omit_every_cell =
            has_invisible_blanks && boards.iter().all(|row| row.board.expected.is_none());
        let last_heading = headings.last().map_or(0, |header| header.first_line);
        Ok(Self { delimiter, last_heading, columns, may_omit_every_cell })
    }
}

/// Such a row is judged or refused, but never skipped. Columns named 1 to 9, or a to i, are a header.
/// Any other row looks like a board if it is one, if a field does, or if a value comes three times, as
/// one of a board's three values must.
fn looks_like_board(fields: &[String], marks: &Marks) -> bool {
    let place = |field: &String| {
        number(field).or_else(|| field.trim().parse::<char>().ok().map(|letter| f64::from(letter as u32)))
    };
    let counts_up = |names: &[String]| {
        names.windows(2).all(|pair| place(&pair[0]).is_some_and(|left| place(&pair[1]) == Some(left + 1.0)))
    };
    let comes_thrice = |field: &String| {
        !is_blank(field) && fields.iter().filter(|other| other.trim() == field.trim()).nth(2).is_some()
    };
    !fields.windows(SIZES[0]).any(counts_up)
        && (Row::parse(fields, marks).is_ok()
            || fields.iter().any(|field| comes_thrice(field) || holds_cells(field, marks)))
}

/// Whether a field has a player's mark and is all marks, or most of a board's worth; or else has a board's
/// length and spells no word.
fn holds_cells(field: &str, marks: &Marks) -> bool {
    let symbols = marks.split(field);
    let (known, unknown): (Vec<&str>, Vec<&str>) =
        symbols.iter().partition(|symbol| marks.cell(symbol).is_ok());
    let is_mostly_marks = unknown.is_empty() || known.len() > unknown.len().max(SIZES[0] / 2);
    let is_word = unknown.iter().any(|symbol| symbol.contains(char::is_alphabetic))
        && HashSet::<&&str>::from_iter(&symbols).len() > 3;
    (is_mostly_marks && known.iter().any(|symbol| marks.is_player(symbol)))
        || (SIZES.contains(&symbols.len()) && !is_word)
}
