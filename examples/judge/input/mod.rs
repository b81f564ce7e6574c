//! Reads the boards of a file, in order and in constant memory. It says on standard error what it skips.

mod columns;
mod marks;
mod names;
mod records;
mod row;
mod survey;

use std::io::{Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::board::Board;
use crate::{Failure, note};
use marks::{Marks, quote};
use records::{Record, records};
use row::{Row, SIZES};
use survey::Survey;

const SAMPLE_BYTES: u64 = 1 << 16;

/// Calls `each` with every board and its line number. `named` are the user's marks for a cross, a nought and a blank.
pub fn read(
    input: impl Read,
    named: [&Option<String>; 3],
    mut each: impl FnMut(u64, &Board) -> std::io::Result<()>,
) -> Result<(), Failure> {
    let marks = Marks::new(named)?;
    // A byte order mark is dropped, and UTF-16 is decoded.
    let mut input = DecodeReaderBytesBuilder::new().strip_bom(true).utf8_passthru(true).build(input);
    let (mut start, mut sample) = (input.by_ref().take(SAMPLE_BYTES), Vec::new());
    start.read_to_end(&mut sample).map_err(|error| format!("cannot read the input: {error}"))?;
    let survey = Survey::of(&sample, &marks)?;
    let (mut previous, mut is_under_title, mut empty_rows) = (None, false, 0);
    for record in records(Cursor::new(sample).chain(input), survey.delimiter, survey.line_end) {
        let Record { line, fields, filled } = record?;
        if filled > 0 && line <= survey.last_heading {
            let text = fields.join(&char::from(survey.delimiter).to_string());
            note(format_args!("line {line}: skipped as a title or header: {}", quote(&text)));
            is_under_title = filled < SIZES[0];
            continue;
        }
        let picked = survey.columns.as_ref().map(|columns| columns.pick(&fields));
        let row = picked.unwrap_or(Ok(fields.clone())).and_then(|picked| Row::parse(&picked, &marks));
        if filled == 0 {
            let is_board = row.is_ok() && (fields.len() == 1 || SIZES.contains(&fields.len()));
            if is_under_title || !is_board || !survey.may_omit_every_cell {
                empty_rows += u64::from(fields.len() > 1);
                continue;
            }
            note(format_args!("line {line}: read a row of empty cells as the empty board"));
        }
        let row = row.and_then(|row| row.follows(previous.as_ref()));
        let row = row.map_err(|cause| format!("line {line}: {cause}"))?;
        each(line, &row.board)?;
        (previous, is_under_title) = (Some(row), false);
    }
    if empty_rows > 0 {
        note(format_args!("empty rows skipped: {empty_rows}"));
    }
    previous.map(drop).ok_or("the input has no boards; a row is 9 or 16 cells, such as xo.......".into())
}
