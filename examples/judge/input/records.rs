//! Bytes in, fields and line numbers out, in constant memory.

use std::io::{self, Read};

/// No row of a real file comes near this, but an unclosed quote would swallow the rest.
const MAX_ROW_BYTES: usize = 1 << 20;

/// The input, and the bytes read since the last row, line ends aside.
struct Counted<R>(R, usize);

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer)?;
        self.1 += buffer[..length].iter().filter(|byte| !b"\r\n".contains(byte)).count();
        let too_long = || io::Error::other("the row is over 1 MiB long; look for an unclosed quote");
        if self.1 > MAX_ROW_BYTES { Err(too_long()) } else { Ok(length) }
    }
}

pub struct Record {
    pub line: u64,
    pub fields: Vec<String>,
    /// How many of them are not blank.
    pub filled: usize,
}

pub fn records(
    input: impl Read,
    delimiter: u8,
    line_end: u8,
) -> impl Iterator<Item = Result<Record, String>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter).terminator(csv::Terminator::Any(line_end));
    let mut reader = builder.from_reader(Counted(input.chain(io::Cursor::new([line_end])), 0));
    std::iter::from_fn(move || {
        let (start, mut record) = (reader.position().line(), csv::ByteRecord::new());
        reader.get_mut().1 = 0;
        let result = reader.read_byte_record(&mut record).map_err(|error| format!("line {start}: {error}"));
        let (end, breaks) =
            (reader.position(), record.as_slice().iter().filter(|&&byte| byte == b'\n').count());
        let line = if line_end == b'\n' { (end.line() - breaks as u64 - 1).max(start) } else { end.record() };
        let fields =
            Vec::from_iter(record.iter().map(|field| unquote(&String::from_utf8_lossy(field)).to_owned()));
        let filled = fields.iter().filter(|field| !field.trim().is_empty()).count();
        result.map(|has_record| has_record.then_some(Record { line, fields, filled })).transpose()
    })
}

/// The CSV reader leaves single quotes alone, and double ones that follow a space.
fn unquote(field: &str) -> &str {
    let inside = |quote| field.trim().strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(field.trim_end_matches('\r'))
}
