//! Works out as much of a shape as the macro can see, and puts each fault on the token that caused it.

mod lines;

pub use lines::Line;
use proc_macro2::Span;
use syn::{Error, Result};
use winline_geometry::{Culprit, Fault, Geometry, GridDirection, OwnedList, Spec};

use crate::parse::{Generic, Keys, Macro, Number, Numbers, refuse_tokens};

pub struct Shape {
    pub numbers: Numbers,
    pub directions: Option<Vec<GridDirection>>,
    pub list: OwnedList,
    pub sizing: Sizing,
}

/// When the numbers become known.
pub enum Sizing {
    /// Now.
    Literals(Box<Geometry>),
    /// When the compiler has evaluated them.
    Constants,
    /// When the item is used.
    Generics,
}

impl Shape {
    pub fn new(numbers: Numbers, keys: &Keys, generic: &Generic, caller: Macro) -> Result<Self> {
        let lines = keys.lines.iter().flat_map(|lines| &lines.value);
        let list = OwnedList::collect(
            lines.map(|line| line.value.iter().map(|cell| cell.value).collect::<Vec<_>>()),
        );
        let mut shape = Self {
            list: list.map_err(|fault| locate(fault, &numbers, keys))?,
            directions: keys
                .directions
                .as_ref()
                .map(|list| list.value.iter().map(|named| named.value).collect()),
            sizing: Sizing::Constants,
            numbers,
        };
        for number in shape.numbers.all().filter(|number| is_generic(number, generic)) {
            check_generic(number, generic, caller)?;
            shape.sizing = Sizing::Generics;
        }
        if shape.numbers.all().all(|number| number.literal.is_some()) {
            let geometry = shape.geometry(keys).map_err(|fault| locate(fault, &shape.numbers, keys))?;
            shape.sizing = Sizing::Literals(Box::new(geometry));
        }
        Ok(shape)
    }

    fn geometry(&self, keys: &Keys) -> std::result::Result<Geometry, Fault> {
        let value = |number: &Option<Number>| number.as_ref()?.literal;
        let dims: Option<Vec<usize>> =
            self.numbers.dims.as_ref().map(|dims| dims.iter().filter_map(|side| side.literal).collect());
        Geometry::new(&Spec {
            dims: dims.as_deref(),
            in_a_row: value(&self.numbers.in_a_row),
            directions: self.directions.as_deref(),
            column_major: keys.has("column_major"),
            wrap: keys.has("wrap"),
            exact: keys.has("exact"),
            gravity: keys.has("gravity"),
            stride: value(&self.numbers.stride),
            list: self.list.as_list(),
            cells: value(&self.numbers.cells),
        })
    }
}

/// Whether a number must be passed as a const generic, since no `const` item could name it.
pub fn is_generic(number: &Number, generic: &Generic) -> bool {
    generic.plain_self.is_none() && generic.is_in(&number.expr)
}

fn check_generic(number: &Number, generic: &Generic, caller: Macro) -> Result<()> {
    if caller == Macro::Rules {
        return refuse_tokens(
            &number.expr,
            "a rule set cannot take its size from a generic; use a `const` item here, or `#[derive(WinCheck)]` or `Grid`",
        );
    }
    // Under `#[winner]`, what looks generic may be a constant, so the compiler must judge.
    if !number.is_name() && !generic.may_hide_parameters() {
        return refuse_tokens(
            &number.expr,
            "a const generic must stand alone in its key; pass this number as a parameter of its own",
        );
    }
    Ok(())
}

pub fn locate(fault: Fault, numbers: &Numbers, keys: &Keys) -> Error {
    Error::new(span_of(fault.culprit, numbers, keys), fault.message().as_str())
}

pub fn span_of(culprit: Culprit, numbers: &Numbers, keys: &Keys) -> Span {
    let of = |number: &Option<Number>| number.as_ref().map(|number| number.span);
    let (directions, lines) = (keys.directions.as_ref(), keys.lines.as_ref());
    let span = match culprit {
        Culprit::Dims => None,
        Culprit::Side(axis) => numbers.dims.as_ref().map(|dims| dims[axis].span),
        Culprit::InARow => of(&numbers.in_a_row),
        Culprit::Exact => keys.span("exact"),
        Culprit::Direction(index) => directions.map(|list| list.value[index].span),
        Culprit::Stride => of(&numbers.stride),
        Culprit::Cells => of(&numbers.cells),
        Culprit::Lines => lines.map(|list| list.span).or(directions.map(|list| list.span)),
        Culprit::Line(line) => lines.map(|list| list.value[line].span),
        Culprit::LineCell { line, place } => lines.map(|list| list.value[line].value[place].span),
        Culprit::Strategy => keys.strategy.map(|strategy| strategy.span),
    };
    span.unwrap_or(numbers.dims_span)
}
