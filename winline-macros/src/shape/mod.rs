//! Works out as much of a shape as the macro can see, and puts each fault on the token that caused it.

mod lines;

pub use lines::Line;
use proc_macro2::Span;
use syn::{Error, Result};
use winline_geometry::{Culprit, Fault, Geometry, GridDirection, ListBuilder, OwnedList, Spec};

use crate::parse::{Generic, Keys, Macro, Number, Numbers, refuse_tokens};

/// A shape, as far as the macro can see it.
pub struct Outline {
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

impl Outline {
    pub fn new(numbers: Numbers, keys: &Keys, generic: &Generic, caller: Macro) -> Result<Self> {
        let lines = keys.lines.iter().flat_map(|lines| &lines.value);
        let list = ListBuilder::default()
            .extended(lines.map(|line| line.value.iter().map(|cell| cell.value).collect::<Vec<_>>()));
        let mut outline = Self {
            list: list.map_err(|fault| locate(fault, &numbers, keys))?.finish(),
            directions: keys
                .directions
                .as_ref()
                .map(|list| list.value.iter().map(|named| named.value).collect()),
            sizing: Sizing::Constants,
            numbers,
        };
        for number in outline.numbers.all().filter(|number| is_generic(number, generic)) {
            check_generic(number, keys, generic, caller)?;
            outline.sizing = Sizing::Generics;
        }
        if outline.numbers.all().all(|number| number.literal.is_some()) {
            let (geometry, list) =
                outline.geometry(keys).map_err(|fault| locate(fault, &outline.numbers, keys))?;
            (outline.sizing, outline.list) = (Sizing::Literals(Box::new(geometry)), list);
        }
        Ok(outline)
    }

    fn geometry(&self, keys: &Keys) -> std::result::Result<(Geometry, OwnedList), Fault> {
        let value = |number: &Option<Number>| number.as_ref()?.literal;
        let dims: Option<Vec<usize>> =
            self.numbers.dims.as_ref().map(|dims| dims.iter().filter_map(|side| side.literal).collect());
        let pictures = keys.patterns.iter().flat_map(|pictures| &pictures.value);
        let spec = Spec {
            dims: dims.as_deref(),
            in_a_row: value(&self.numbers.in_a_row),
            directions: self.directions.as_deref(),
            flags: keys.flags(),
            stride: value(&self.numbers.stride),
            patterns: &Vec::from_iter(pictures.map(|picture| &*picture.value)),
            cells: value(&self.numbers.cells),
            ..Spec::NO_KEYS
        };
        // The compiler reads the pictures again, for the kernel that tests them by shifts.
        spec.check_reading_cost()?;
        self.list.clone().into_shape(&spec)
    }
}

/// Whether a number must be passed as a const generic, since no `const` item could name it.
pub fn is_generic(number: &Number, generic: &Generic) -> bool {
    generic.plain_self.is_none() && generic.is_in(&number.expr)
}

fn check_generic(number: &Number, keys: &Keys, generic: &Generic, caller: Macro) -> Result<()> {
    if caller == Macro::Rules {
        return refuse_tokens(
            &number.expr,
            "a rule set cannot take its size from a generic; use a `const` item here, or `#[derive(WinCheck)]` or `Grid`",
        );
    }
    if keys.has("patterns") {
        return refuse_tokens(
            &number.expr,
            "`patterns` needs a size that is no const generic; use a `const` item with a name of two letters or more, or `Grid`",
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
        Culprit::Caro => keys.span("caro"),
        Culprit::Renju => keys.span("renju"),
        Culprit::AnyOrientation => keys.span("any_orientation"),
        Culprit::Pattern(index) => keys.patterns.as_ref().map(|list| list.value[index].span),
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
