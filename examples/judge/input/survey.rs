//! What the start of a file tells about how it is written.

use std::collections::HashSet;

use super::columns::Columns;
use super::marks::Marks;
use super::names::{Name, meaning};
use super::records::{Record, records};
use super::row::{Row, is_blank};

pub struct Survey {
    pub delimiter: u8,
    pub line_end: u8,
    /// The line of the last title or header above the boards; 0 if there is none.
    pub last_heading: u64,
    pub columns: Option<Columns>,
    /// Whether no board has a result, or a blank that can be seen.
    pub may_omit_every_cell: bool,
}

impl Survey {
    /// Takes the delimiter that yields the most boards, or failing that the commonest.
    pub fn of(sample: &[u8], marks: &Marks) -> Result<Self, String> {
        let line_end = if sample.contains(&b'\n') { b'\n' } else { b'\r' };
        let read = |delimiter| records(sample, delimiter, line_end).flatten().filter(|row| row.filled > 0);
        let boards = |delimiter| read(delimiter).flat_map(|record| Row::parse(&record.fields, marks));
        let score = |&with: &u8| (boards(with).count(), sample.iter().filter(|&&byte| byte == with).count());
        let delimiter = b"|\t;,".iter().copied().max_by_key(score).expect("there are candidates");

        let records = Vec::from_iter(read(delimiter));
        let above = records.iter().take_while(|record| !looks_like_board(record, marks)).count();
        let width = records.get(above).map(|row| row.fields.len());
        let find = |test: &dyn Fn(&Record) -> bool| records[..above].iter().position(test);
        let header =
            find(&|row| row.filled >= 9 || row.fields.iter().any(|name| meaning(name) == Name::Board))
                .or(find(&|row| row.filled > 1 && Some(row.fields.len()) == width));
        let (headings, rows) = records.split_at(header.map_or(above, |header| header + 1));
        let columns = header.map(|header| Columns::under(&records[header], rows, marks)).transpose()?;

        let is_padded = |row: &Record| row.fields.len() >= 16 && is_blank(&row.fields[9..].concat());
        if let Some(Record { line, .. }) =
            rows.first().filter(|_| header.is_none() && rows.iter().all(is_padded))
        {
            return Err(format!(
                "line {line}: the rows may be 16 cells, or 9 and empty columns; add a header"
            ));
        }
        let may_omit_every_cell =
            boards(delimiter).all(|row| row.board.expected.is_none() && !row.shows_blank);
        let last_heading = headings.last().map_or(0, |last| last.line);
        Ok(Self { delimiter, line_end, last_heading, columns, may_omit_every_cell })
    }
}

/// Such a row is judged or refused, but never skipped. One of a board's three values must come three times.
fn looks_like_board(Record { fields, .. }: &Record, marks: &Marks) -> bool {
    let count = |field: &str| fields.iter().filter(|other| other.trim() == field.trim()).count();
    let is_monotonous =
        |field: &str| field.len() >= 9 && HashSet::<char>::from_iter(field.chars()).len() <= 3;
    let is_cells =
        |field: &str| marks.is_player(field) || marks.is_mostly_board(field) || is_monotonous(field);
    fields.iter().any(|field| !is_blank(field) && (count(field) >= 3 || is_cells(field)))
        || Row::parse(fields, marks).is_ok()
}
