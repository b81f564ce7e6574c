//! The boards of a file, in order. It says on standard error what it skips.

use std::io::{Chain, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::dialect::Dialect;
use crate::marks::{Marks, quote};
use crate::note;
use crate::records::{Record, Records};
use crate::row::{Row, SIZES, is_blank, is_heading};

const SAMPLE_BYTES: u64 = 1 << 16;
/// More text than this above the first board means that the boards are not being understood.
const MAX_HEADINGS: u64 = 50;

/// The sample, and then the rest.
type Input = Chain<Cursor<Vec<u8>>, Box<dyn Read>>;

pub struct Rows {
    records: Records<Input>,
    marks: Marks,
    dialect: Dialect,
    /// The last board's number of fields, and whether its last field was a mark.
    previous: Option<(usize, bool)>,
    headings: u64,
    is_under_title: bool,
    empty_rows: u64,
}

impl Rows {
    pub fn new(input: Box<dyn Read>, marks: Marks) -> Result<Self, String> {
        // A byte order mark is dropped, and UTF-16 is decoded.
        let decoder = DecodeReaderBytesBuilder::new().strip_bom(true).utf8_passthru(true).build(input);
        let (mut input, mut sample): (Box<dyn Read>, _) = (Box::new(decoder), Vec::new());
        let read = input.by_ref().take(SAMPLE_BYTES).read_to_end(&mut sample);
        read.map_err(|error| format!("cannot read the input: {error}"))?;
        let dialect = Dialect::guess(&sample, &marks);
        let records = Records::new(Cursor::new(sample).chain(input), dialect.delimiter);
        Ok(Self {
            records,
            marks,
            dialect,
            previous: None,
            headings: 0,
            is_under_title: false,
            empty_rows: 0,
        })
    }

    /// The next board and its line number.
    pub fn next(&mut self) -> Result<Option<(u64, Row)>, String> {
        loop {
            let start = self.records.next_line();
            let Some(record) = self.records.next()? else {
                self.empty_rows += self.records.next_line() - start;
                return self.finish().map(|()| None);
            };
            self.empty_rows += record.after_empty_lines;
            if let Some(row) =
                self.read(&record).map_err(|cause| format!("line {}: {cause}", record.first_line))?
            {
                return Ok(Some((record.first_line, row)));
            }
        }
    }

    fn read(&mut self, Record { fields, first_line, .. }: &Record) -> Result<Option<Row>, String> {
        let row = Row::parse(fields, &self.marks);
        if fields.iter().all(|field| is_blank(field)) {
            let has_board_width = fields.len() == 1 || SIZES.contains(&fields.len());
            if self.is_under_title || !(self.dialect.may_omit_every_cell && has_board_width && row.is_ok()) {
                self.empty_rows += 1;
                return Ok(None);
            }
            note(format_args!("line {first_line}: read a row of empty cells as the empty board"));
        }
        self.is_under_title =
            row.is_err() && fields.iter().filter(|field| !is_blank(field)).count() < SIZES[0];
        match row {
            Ok(row) => self.check_width(fields.len(), &row).map(|()| Some(row)),
            Err(_)
                if self.previous.is_none()
                    && self.headings < MAX_HEADINGS
                    && is_heading(fields, &self.marks) =>
            {
                self.headings += 1;
                let text = fields.join(&char::from(self.dialect.delimiter).to_string());
                note(format_args!("line {first_line}: skipped as a title or header: {}", quote(&text)));
                Ok(None)
            }
            Err(cause) => Err(cause),
        }
    }

    /// Catches a missing or extra cell that would pass for a row of another form.
    fn check_width(&mut self, width: usize, row: &Row) -> Result<(), String> {
        let Some((before, ended_in_mark)) = self.previous.replace((width, row.ends_in_mark)) else {
            return Ok(());
        };
        let has_lost_cell = SIZES.contains(&width) && before == width + 1 && ended_in_mark;
        let has_extra_cell = SIZES.contains(&before) && width == before + 1 && row.ends_in_mark;
        let is_cut_short = before >= 16 && (11..16).contains(&width);
        if has_lost_cell || has_extra_cell || is_cut_short {
            return Err(format!(
                "the row has {width} fields and the one before has {before}; look for a missing or extra cell"
            ));
        }
        Ok(())
    }

    fn finish(&self) -> Result<(), String> {
        if self.empty_rows > 0 {
            note(format_args!("empty rows skipped: {}", self.empty_rows));
        }
        match self.previous {
            Some(_) => Ok(()),
            None => Err("the input has no boards; a row is 9 or 16 cells such as x,o,b, or one field such as xo.......".into()),
        }
    }
}
