//! Which columns are the cells, in which order, and which is the result.

use std::collections::HashSet;

use super::marks::{Marks, quote};
use super::names::{Name, meaning, number_in};
use super::records::Record;
use super::row::{SIZES, is_blank};
use crate::note;

const DOUBT: &str = "cannot tell the 9 or 16 cells, and one result, among the columns";
const ADVICE: &str = "name the result \"result\", and any other column \"id\" or \"note\"";

pub struct Columns {
    cells: Vec<usize>,
    result: Option<usize>,
    ignored: Vec<usize>,
}

impl Columns {
    pub fn under(header: &Record, rows: &[Record], marks: &Marks) -> Result<Self, String> {
        let name = |column: usize| header.fields[column].trim();
        let filled = |column| {
            rows.iter()
                .filter_map(move |row| row.fields.get(column))
                .filter(|value: &&String| !is_blank(value))
        };
        let is_used = |&column: &usize| !name(column).is_empty() || filled(column).count() > 0;
        let used = || (0..header.fields.len()).filter(is_used);
        let named = |wanted| Vec::from_iter(used().filter(|&column| meaning(name(column)) == wanted));
        // Most, and not all, so that a typo is reported on its own line.
        let holding = |test: &dyn Fn(&str) -> bool, least: usize| {
            let passing = |column| filled(column).filter(|value| test(value)).count();
            let is_mostly = |&column: &usize| 2 * passing(column) >= filled(column).count().max(least);
            Vec::from_iter(named(Name::Unknown).into_iter().filter(is_mostly))
        };
        let or = |first: Vec<usize>, second| if first.is_empty() { second } else { first };
        let is_cell = |value: &str| marks.cell(value).is_ok();
        let is_result = |value: &str| marks.expected(value).is_ok() && !is_cell(value);
        let results = or(named(Name::Result), holding(&is_result, 1));
        let boards = or(named(Name::Board), holding(&|value| marks.is_mostly_board(value), 1));
        let places = Vec::from_iter((0..9).map(|place| named(Name::Place(place))));
        // A column with a name and no values may be a cell that is always blank, or a remark that nobody made.
        let mut options = vec![holding(&is_cell, 1), holding(&is_cell, 0)];
        if places.iter().all(|columns| columns.len() == 1) && options[0].is_empty() {
            options = vec![places.concat()];
        } else if options[0].len() <= 1 && boards.is_empty() {
            options =
                vec![named(Name::Unknown).into_iter().filter(|column| !results.contains(column)).collect()];
        }
        options.retain(|cells| {
            SIZES.contains(&cells.len()) && places.concat().iter().all(|column| cells.contains(column))
        });
        options.dedup();
        let options = if options.is_empty() && boards.len() == 1 { vec![boards] } else { options };
        let list = |columns: Vec<_>| {
            Vec::from_iter(columns.into_iter().map(|column| quote(name(column)))).join(", ")
        };
        let (Ok([mut cells]), ..=1) = (<[_; 1]>::try_from(options), results.len()) else {
            return Err(format!("line {}: {DOUBT} {}; {ADVICE}", header.line, list(used().collect())));
        };
        // Names such as `a1` and `b1` share their numbers, and so give no order.
        if HashSet::<_>::from_iter(cells.iter().flat_map(|&column| number_in(name(column)))).len()
            == cells.len()
        {
            cells.sort_by_key(|&column| number_in(name(column)));
        }
        let ignored =
            Vec::from_iter(used().filter(|column| !cells.contains(column) && !results.contains(column)));
        if !ignored.is_empty() {
            note(format_args!(
                "ignored the columns that are neither cells nor a result: {}",
                list(ignored.clone())
            ));
        }
        Ok(Self { cells, result: results.first().copied(), ignored })
    }

    /// The cells, and then the result if the row has one.
    pub fn pick(&self, fields: &[String]) -> Result<Vec<String>, String> {
        let picked = || self.cells.iter().chain(&self.result);
        let is_known = |column| picked().chain(&self.ignored).any(|&known| known == column);
        let has_stray =
            fields.iter().enumerate().any(|(column, field)| !is_blank(field) && !is_known(column));
        if has_stray || self.cells.iter().any(|&column| column >= fields.len()) {
            let width = picked().count() + self.ignored.len();
            return Err(format!("the row has {} fields, but the header has {width}", fields.len()));
        }
        Ok(picked().filter_map(|&column| fields.get(column).cloned()).collect())
    }
}
