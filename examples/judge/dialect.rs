//! What the start of a file tells about how the rest is written.

use crate::marks::Marks;
use crate::records::Records;
use crate::row::{Row, is_blank};

pub struct Dialect {
    pub delimiter: u8,
    /// Whether a row of empty cells is the empty board, rather than a spreadsheet's empty row.
    pub may_omit_every_cell: bool,
}

impl Dialect {
    /// Takes the delimiter that yields the most boards, or failing that the commonest.
    pub fn guess(sample: &[u8], marks: &Marks) -> Self {
        let candidates = b"|\t;,".map(|delimiter| (delimiter, boards(sample, delimiter, marks)));
        let score = |(delimiter, boards): &(u8, Vec<Row>)| {
            (boards.len(), sample.iter().filter(|&byte| byte == delimiter).count())
        };
        let (delimiter, boards) = candidates.into_iter().max_by_key(score).expect("there are candidates");
        let has_invisible_blanks = boards.is_empty() || boards.iter().any(|row| row.has_invisible_blank);
        let has_results = boards.iter().any(|row| row.expected.is_some());
        Self { delimiter, may_omit_every_cell: has_invisible_blanks && !has_results }
    }
}

fn boards(sample: &[u8], delimiter: u8, marks: &Marks) -> Vec<Row> {
    let mut records = Records::new(sample, delimiter);
    let rows = std::iter::from_fn(|| records.next().ok().flatten()).map(|record| record.fields);
    let filled = rows.filter(|fields| !fields.iter().all(|field| is_blank(field)));
    filled.filter_map(|fields| Row::parse(&fields, marks).ok()).collect()
}
