//! Checks that the keys fit each other and the macro, and drops their spans.

use proc_macro2::Span;
use syn::Result;

use super::values::{Located, Number};
use super::{Keys, Macro, refuse};
use crate::plan::Request;
use crate::shape::{Culprit, Fault, Grid, Spec};

const GRID_SIZES: [&str; 4] = ["size", "rows", "cols", "dims"];
const ANY_GRID: [&str; 3] = ["in_a_row", "wrap", "exact"];
const FLAT_GRID: [&str; 5] = ["directions", "row_major", "column_major", "gravity", "stride"];

/// The board that the keys describe, or `None` if `rules` names one.
pub fn spec(keys: &Keys, caller: Macro) -> Result<Option<Spec>> {
    check_caller(keys, caller)?;
    if keys.has("rules") {
        let shape_keys = [&GRID_SIZES[..], &ANY_GRID, &FLAT_GRID, &["lines", "cells"]].concat();
        forbid(
            keys,
            &shape_keys,
            "cannot stand beside `rules`, which gives the whole shape; remove one of the two",
        )?;
        return Ok(None);
    }
    let grid = match axes(keys)? {
        Some(axes) => Some(grid(keys, axes)?),
        None if keys.has("lines") => {
            let grid_keys = [&ANY_GRID[..], &FLAT_GRID].concat();
            forbid(keys, &grid_keys, "applies to a grid, not to `lines`; remove it, or add `size`")?;
            None
        }
        None => {
            let wrapper = if caller == Macro::Winner { "winner" } else { "winline" };
            return refuse(
                Span::call_site(),
                format!(
                    "the board has no shape; add `#[{wrapper}(size = 3)]`, \
                     or use `rows` and `cols`, `dims`, `lines` or `rules`"
                ),
            );
        }
    };
    let lines = keys.lines.iter().flat_map(|lines| &lines.value);
    Ok(Some(Spec {
        grid,
        listed: lines.map(|line| plain(&line.value)).collect(),
        cells: keys.cells.map(|cells| cells.value),
    }))
}

pub fn request(keys: &Keys, caller: Macro) -> Request {
    Request {
        strategy: keys.strategy.map(|strategy| strategy.value),
        has_players: keys.players.is_some(),
        is_rule_set: caller == Macro::Rules,
    }
}

/// Puts a fault of the geometry on the token that caused it.
pub fn locate(fault: Fault, keys: &Keys) -> syn::Error {
    let span_of = |number: Option<Number>| number.map(|number| number.span);
    let longer_side = [keys.rows, keys.cols].into_iter().flatten().max_by_key(|side| side.value);
    let size = span_of(keys.size.or(longer_side)).or(keys.dims.as_ref().map(|dims| dims.span));
    let directions = keys.directions.as_ref();
    let lines = keys.lines.as_ref();
    let span = match fault.culprit {
        Culprit::Size => size,
        Culprit::InARow => span_of(keys.in_a_row),
        Culprit::Direction(heading) => directions
            .and_then(|list| list.value.iter().find(|named| named.value == heading))
            .map(|named| named.span),
        Culprit::Stride => span_of(keys.stride),
        Culprit::Cells => span_of(keys.cells),
        Culprit::Lines => lines.map(|list| list.span).or(directions.map(|list| list.span)),
        Culprit::Line(line) => lines.map(|list| list.value[line].span),
        Culprit::LineCell { line, place } => lines.map(|list| list.value[line].value[place].span),
        Culprit::Strategy => keys.strategy.map(|strategy| strategy.span),
    };
    syn::Error::new(span.unwrap_or_else(Span::call_site), fault.message)
}

fn check_caller(keys: &Keys, caller: Macro) -> Result<()> {
    if caller == Macro::Rules {
        if keys.has("rules") {
            forbid(keys, &["strategy"], "is part of the rule set that `rules` names; set it there")?;
        }
        return forbid(
            keys,
            &["empty", "players", "mark"],
            "describes cells, and a rule set has none; move it to a `WinCheck` struct that says `rules = ...`",
        );
    }
    if caller == Macro::Winner {
        forbid(keys, &["mark"], "is not needed here, since the return type names the mark; remove it")?;
    }
    forbid(
        keys,
        &["gravity", "stride"],
        "applies to `#[derive(Rules)]` only; remove it, or move the shape to a rule set and say `rules = ...` here",
    )
}

/// Refuses the first of `names` that was written.
fn forbid(keys: &Keys, names: &[&str], reason: &str) -> Result<()> {
    match keys.written.iter().find(|key| names.contains(&key.value)) {
        Some(key) => refuse(key.span, format!("`{}` {reason}", key.value)),
        None => Ok(()),
    }
}

/// Refuses the later of two keys that exclude each other.
fn exclusive(keys: &Keys, pair: [&str; 2]) -> Result<()> {
    let mut written = keys.written.iter().filter(|key| pair.contains(&key.value));
    match (written.next(), written.next()) {
        (Some(first), Some(second)) => refuse(
            second.span,
            format!("`{}` conflicts with `{}`; keep one of the two", second.value, first.value),
        ),
        _ => Ok(()),
    }
}

/// The sides as written: rows before columns.
fn axes(keys: &Keys) -> Result<Option<Vec<usize>>> {
    for other in ["rows", "cols"] {
        exclusive(keys, ["size", other])?;
        exclusive(keys, ["dims", other])?;
    }
    exclusive(keys, ["size", "dims"])?;
    if let (Some(rows), Some(cols)) = (keys.size.or(keys.rows), keys.size.or(keys.cols)) {
        return Ok(Some(vec![rows.value, cols.value]));
    }
    forbid(keys, &["rows"], "needs `cols` beside it, as in `rows = 6, cols = 7`")?;
    forbid(keys, &["cols"], "needs `rows` beside it, as in `rows = 6, cols = 7`")?;
    match &keys.dims {
        Some(dims) if (1..=4).contains(&dims.value.len()) => Ok(Some(plain(&dims.value))),
        Some(dims) => refuse(dims.span, "`dims` takes 1 to 4 sides, as in `dims = [4, 4, 4]`"),
        None => Ok(None),
    }
}

fn grid(keys: &Keys, mut axes: Vec<usize>) -> Result<Grid> {
    forbid(keys, &["cells"], "goes with `lines` alone, since a grid counts its own cells; remove it")?;
    if axes.len() != 2 {
        forbid(keys, &FLAT_GRID, "applies to 2D grids only; remove it, or give two sides")?;
    }
    exclusive(keys, ["row_major", "column_major"])?;
    let column_major = keys.has("column_major");
    if !column_major && !keys.has("row_major") {
        forbid(keys, &["stride"], "needs to know which way the bits run; add `row_major` or `column_major`")?;
    }
    let headings = keys.directions.as_ref().map(|list| plain(&list.value));
    let has_grid_lines = headings.as_ref().is_none_or(|list| !list.is_empty());
    if keys.in_a_row.is_none() && has_grid_lines && axes.iter().any(|&side| side != axes[0]) {
        forbid(
            keys,
            &GRID_SIZES,
            "gives unequal sides, so the winning length is unclear; add it, as in `in_a_row = 4`",
        )?;
    }
    let in_a_row = keys.in_a_row.map_or(axes[0], |length| length.value);
    if in_a_row == 1 && has_grid_lines {
        forbid(keys, &["exact"], "has no meaning for lines of one cell; remove it, or raise `in_a_row`")?;
    }
    if column_major {
        axes.reverse();
    }
    Ok(Grid {
        axes,
        column_major,
        in_a_row,
        headings,
        wrap: keys.has("wrap"),
        exact: keys.has("exact"),
        gravity: keys.has("gravity"),
        stride: keys.stride.map(|stride| stride.value),
    })
}

fn plain<T: Copy>(items: &[Located<T>]) -> Vec<T> {
    items.iter().map(|item| item.value).collect()
}
