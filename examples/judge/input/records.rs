//! Bytes in, fields and line numbers out, in constant memory.

use std::io::{self, Read};

/// No row of a real file comes near this, but an unclosed quote would swallow the rest.
const MAX_ROW_BYTES: usize = 1 << 20;

/// Ends every line with one `\n`, so that the CSV reader's count of lines is exact.
pub struct Newlines<R> {
    input: R,
    last: u8,
    bytes_in_row: usize,
}

impl<R: Read> Read for Newlines<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.bytes_in_row > MAX_ROW_BYTES {
            return Err(io::Error::other("the row is over 1 MiB long; look for an unclosed quote"));
        }
        let mut kept = 0;
        while kept == 0 && !buffer.is_empty() {
            let length = self.input.read(buffer)?;
            if length == 0 {
                buffer[0] = b'\n';
                return Ok(usize::from(!matches!(std::mem::replace(&mut self.last, b'\n'), b'\n' | b'\r')));
            }
            for index in 0..length {
                let byte = buffer[index];
                if (std::mem::replace(&mut self.last, byte), byte) != (b'\r', b'\n') {
                    buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                    kept += 1;
                }
            }
        }
        self.bytes_in_row += kept;
        Ok(kept)
    }
}

pub struct Record {
    pub first_line: u64,
    pub fields: Vec<String>,
    /// How many of them are not blank.
    pub filled: usize,
}

pub struct Records<R> {
    reader: csv::Reader<Newlines<R>>,
    /// How many lines with nothing on them have gone by.
    pub empty_lines: u64,
}

impl<R: Read> Records<R> {
    pub fn new(input: R, delimiter: u8) -> Self {
        let input = Newlines { input, last: b'\n', bytes_in_row: 0 };
        let mut builder = csv::ReaderBuilder::new();
        let reader = builder.has_headers(false).flexible(true).delimiter(delimiter).from_reader(input);
        Self { reader, empty_lines: 0 }
    }

    pub fn next(&mut self) -> Result<Option<Record>, String> {
        let (start, mut record) = (self.reader.position().line(), csv::ByteRecord::new());
        self.reader.get_mut().bytes_in_row = 0;
        let has_record =
            self.reader.read_byte_record(&mut record).map_err(|error| format!("line {start}: {error}"))?;
        let breaks =
            record.as_slice().iter().filter(|&&byte| byte == b'\n').count() as u64 + u64::from(has_record);
        // An unclosed quote takes in the last line break as well.
        let first_line = (self.reader.position().line() - breaks).max(start);
        self.empty_lines += first_line - start;
        let fields =
            Vec::from_iter(record.iter().map(|field| unquote(&String::from_utf8_lossy(field)).into()));
        let filled = fields.iter().filter(|field: &&String| !field.trim().is_empty()).count();
        Ok(has_record.then_some(Record { first_line, fields, filled }))
    }
}

/// The CSV reader leaves single quotes alone, and double ones that follow a space.
fn unquote(field: &str) -> &str {
    let inside = |quote| field.trim().strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(field)
}
