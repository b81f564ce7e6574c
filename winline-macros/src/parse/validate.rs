//! Checks that the keys fit each other and the macro, and gathers the numbers of the shape.

use proc_macro2::Span;
use quote::ToTokens;
use syn::Result;

use super::values::Number;
use super::{BoardType, Generic, Keys, Macro, refuse, refuse_tokens};

const GRID_SIZES: [&str; 4] = ["size", "rows", "cols", "dims"];
const ANY_GRID: [&str; 4] = ["in_a_row", "wrap", "exact", "caro"];
const FLAT_GRID: [&str; 8] =
    ["directions", "patterns", "any_orientation", "renju", "row_major", "column_major", "gravity", "stride"];

pub struct Numbers {
    /// Rows before columns. `None` for a plain list of lines.
    pub dims: Option<Vec<Number>>,
    pub in_a_row: Option<Number>,
    pub stride: Option<Number>,
    pub cells: Option<Number>,
    /// Where to report a fault of the sides together.
    pub dims_span: Span,
}

impl Numbers {
    pub fn all(&self) -> impl Iterator<Item = &Number> {
        self.dims.iter().flatten().chain(&self.in_a_row).chain(&self.stride).chain(&self.cells)
    }
}

/// `None` if `rules` names the shape. Without a key for the size, `board` may give it.
pub fn numbers(keys: &Keys, caller: Macro, board: Option<&BoardType>) -> Result<Option<Numbers>> {
    check_caller(keys, caller)?;
    if keys.has("rules") {
        let shape_keys = [&GRID_SIZES[..], &ANY_GRID, &FLAT_GRID, &["lines", "cells", "misere"]].concat();
        forbid(
            keys,
            &shape_keys,
            "cannot stand beside `rules`, which gives the whole shape; remove one of the two",
        )?;
        return Ok(None);
    }
    let grid_keys = [&ANY_GRID[..], &FLAT_GRID].concat();
    let is_plain_list = keys.has("lines") && !grid_keys.iter().any(|key| keys.has(key));
    let dims = match (written_dims(keys)?, board) {
        (None, Some(board)) if !is_plain_list => inferred_dims(keys, board)?,
        (None, Some(board)) if !keys.has("cells") && inferred_dims(keys, board)?.is_some() => {
            return refuse(
                keys.span("lines").expect("it is a plain list"),
                "do the rows, columns and diagonals of these arrays count too? If so, give their size, as in \
                 `size = 3`; for this list alone, give the number of cells, as in `cells = 9`",
            );
        }
        (dims, _) => dims,
    };
    match &dims {
        Some(dims) => check_grid(keys, dims.len())?,
        None if keys.has("lines") => {
            forbid(keys, &grid_keys, "applies to a grid, not to `lines`; remove it, or add `size`")?;
        }
        None => return refuse(Span::call_site(), no_shape(caller, board.is_some())),
    }
    let first_side = dims.iter().flatten().next().map_or_else(Span::call_site, |side| side.span);
    Ok(Some(Numbers {
        dims_span: keys.dims.as_ref().map_or(first_side, |dims| dims.span),
        dims,
        in_a_row: keys.in_a_row.clone(),
        stride: keys.stride.clone(),
        cells: keys.cells.clone(),
    }))
}

/// Refuses a number that only the running program can know.
pub fn check_constants(keys: &Keys, generic: &Generic) -> Result<()> {
    let written = [&keys.size, &keys.rows, &keys.cols, &keys.in_a_row, &keys.stride, &keys.cells];
    let numbers = written.into_iter().flatten().chain(keys.dims.iter().flat_map(|dims| &dims.value));
    match numbers.filter_map(Number::variable).find(|name| !generic.is_in(name)) {
        Some(variable) => refuse_tokens(
            variable,
            "a shape's numbers must be constants, and this looks like a variable; for a size that is chosen at \
             run time, use `winline::Grid::new(rows, cols, in_a_row)`. If it is a constant, name it in capitals",
        ),
        None => Ok(()),
    }
}

/// A board of `char`s or integers needs `empty`. The compiler finds those that hide behind an alias.
pub fn check_blank(keys: &Keys, board: &BoardType) -> Result<()> {
    if keys.has("empty") || !board.leaf_is_word() || board.lengths.is_empty() {
        return Ok(());
    }
    let name = board.leaf.to_token_stream().to_string();
    let example = if name == "char" { "' '" } else { "0" };
    refuse_tokens(
        board.leaf,
        format!(
            "winline does not guess which `{name}` is blank; name it among the keys, as in `empty = {example}`"
        ),
    )
}

fn no_shape(caller: Macro, has_board: bool) -> String {
    let wrapper = if caller == Macro::Winner { "winner" } else { "winline" };
    let cause =
        if has_board { "only nested arrays, written out, tell the size" } else { "the board has no shape" };
    format!("{cause}; add `#[{wrapper}(size = 3)]`, or use `rows` and `cols`, `dims`, `lines` or `rules`")
}

fn check_caller(keys: &Keys, caller: Macro) -> Result<()> {
    if caller == Macro::Rules {
        if keys.has("rules") {
            forbid(keys, &["strategy"], "is part of the rule set that `rules` names; set it there")?;
        }
        return forbid(
            keys,
            &["empty", "players", "mark", "get"],
            "describes cells, and a rule set has none; move it to a `WinCheck` struct that says `rules = ...`",
        );
    }
    if caller == Macro::Winner {
        forbid(keys, &["gravity"], "changes no winner, so a function does not need it; remove it")?;
        forbid(keys, &["mark"], "is not needed here, since the return type names the mark; remove it")?;
        forbid(
            keys,
            &["get"],
            "applies to `#[derive(WinCheck)]` only; in a function, call a rule set's `on_fn`",
        )?;
    }
    forbid(
        keys,
        &["renju", "misere"],
        "applies to `#[derive(Rules)]` only, since a bare board cannot tell who has won under it; use a `Position`",
    )?;
    if !keys.has("mark") {
        forbid(keys, &["get"], "needs the player's type beside it, as in `mark = Player`")?;
    }
    forbid(
        keys,
        &["stride"],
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

fn written_dims(keys: &Keys) -> Result<Option<Vec<Number>>> {
    for other in ["rows", "cols"] {
        exclusive(keys, ["size", other])?;
        exclusive(keys, ["dims", other])?;
    }
    exclusive(keys, ["size", "dims"])?;
    if let [Some(rows), Some(cols)] =
        [&keys.rows, &keys.cols].map(|side| keys.size.as_ref().or(side.as_ref()))
    {
        return Ok(Some(vec![rows.clone(), cols.clone()]));
    }
    forbid(keys, &["rows"], "needs `cols` beside it, as in `rows = 6, cols = 7`")?;
    forbid(keys, &["cols"], "needs `rows` beside it, as in `rows = 6, cols = 7`")?;
    match &keys.dims {
        Some(dims) if !(1..=4).contains(&dims.value.len()) => {
            refuse(dims.span, "`dims` takes 1 to 4 sides, as in `dims = [4, 4, 4]`")
        }
        dims => Ok(dims.as_ref().map(|dims| dims.value.clone())),
    }
}

/// The lengths of two to four nested arrays, less those that `empty` shows to be part of a cell.
fn inferred_dims(keys: &Keys, board: &BoardType) -> Result<Option<Vec<Number>>> {
    let depth =
        board.lengths.len().saturating_sub(keys.empty.as_ref().map_or(0, |empty| empty.array_depth()));
    let lengths: Option<Vec<_>> = board.lengths[..depth].iter().copied().collect();
    let Some(mut lengths) = lengths.filter(|_| (2..=4).contains(&depth)) else { return Ok(None) };
    if keys.has("column_major") {
        lengths.reverse();
    }
    lengths.into_iter().map(Number::new).collect::<Result<_>>().map(Some)
}

fn check_grid(keys: &Keys, rank: usize) -> Result<()> {
    forbid(keys, &["cells"], "goes with `lines` alone, since a grid counts its own cells; remove it")?;
    if rank != 2 {
        forbid(keys, &FLAT_GRID, "applies to 2D grids only; remove it, or give two sides")?;
    }
    exclusive(keys, ["row_major", "column_major"])?;
    for other in ["exact", "caro", "misere", "gravity"] {
        exclusive(keys, ["renju", other])?;
    }
    if !keys.has("column_major") && !keys.has("row_major") {
        forbid(keys, &["stride"], "needs to know which way the bits run; add `row_major` or `column_major`")?;
    }
    Ok(())
}
