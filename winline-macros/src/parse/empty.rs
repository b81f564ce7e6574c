//! The pattern that `empty` takes.

use syn::parse::ParseStream;
use syn::{Ident, Lit, Pat, Result};

use super::{refuse, refuse_tokens};

pub struct Empty {
    pub pattern: Pat,
    /// Bare names in the pattern. Each must be a constant: a binding would match any cell.
    pub names: Vec<Ident>,
}

impl Empty {
    pub(super) fn parse(input: ParseStream) -> Result<Self> {
        let span = input.span();
        let pattern = Pat::parse_multi_with_leading_vert(input)
            .or_else(|_| refuse(span, "expected a pattern, as in `empty = Cell::Empty` or `empty = '.'`"))?;
        if is_none(&pattern) {
            return refuse_tokens(
                pattern,
                "an `Option`'s `None` is vacant already, so remove `empty`; \
                 for a variant of your own, write its full path, as in `empty = Cell::None`",
            );
        }
        if matches_everything(&pattern) {
            return refuse_tokens(
                pattern,
                "this pattern matches every cell; name the empty one, as in `empty = Cell::Empty`",
            );
        }
        if let Some(record) = partly_ignored(&pattern) {
            return refuse_tokens(
                record,
                "this pattern ignores some fields, but marks would be compared by all of them; put \
                 `#[derive(winline::BoardCell)]` on the type and `#[winline(mark)]` on the field that tells the player, \
                 and remove `empty`",
            );
        }
        let mut names = Vec::new();
        collect_names(&pattern, &mut names);
        Ok(Self { pattern, names })
    }

    /// The pattern as an expression, if it surely stands for one value. `is_word` says that cells are `char`s or integers.
    pub fn only_value(&self, is_word: bool) -> Option<&Pat> {
        let is_value = match &self.pattern {
            Pat::Lit(literal) => matches!(literal.lit, Lit::Int(_) | Lit::Char(_) | Lit::Byte(_)),
            Pat::Ident(name) => is_word && name.subpat.is_none(),
            pattern => is_word && matches!(pattern, Pat::Path(_)),
        };
        is_value.then_some(&self.pattern)
    }

    /// How many levels of array belong to the cell, as in `empty = [0, 0]`.
    pub fn array_depth(&self) -> usize {
        fn depth(pattern: &Pat) -> usize {
            let inner = parts(pattern).into_iter().map(depth).max().unwrap_or(0);
            match pattern {
                Pat::Slice(_) => inner + 1,
                Pat::Or(_) | Pat::Paren(_) => inner,
                _ => 0,
            }
        }
        depth(&self.pattern)
    }
}

fn is_none(pattern: &Pat) -> bool {
    match pattern {
        Pat::Ident(name) => name.ident == "None",
        Pat::Path(path) => {
            let names = path.path.segments.iter().rev().take(2);
            names.map(|segment| segment.ident.to_string()).eq(["None", "Option"])
        }
        _ => false,
    }
}

fn matches_everything(pattern: &Pat) -> bool {
    match pattern {
        Pat::Wild(_) | Pat::Rest(_) => true,
        Pat::Ident(name) if name.subpat.is_none() => name.by_ref.is_some() || name.mutability.is_some(),
        Pat::Or(_) => parts(pattern).into_iter().any(matches_everything),
        Pat::Ident(_) | Pat::Paren(_) | Pat::Reference(_) | Pat::Tuple(_) => {
            parts(pattern).into_iter().all(matches_everything)
        }
        _ => false,
    }
}

/// A struct or tuple within the pattern that tests some of its fields and ignores others.
fn partly_ignored(pattern: &Pat) -> Option<&Pat> {
    let fields = parts(pattern);
    let has_rest = matches!(pattern, Pat::Struct(record) if record.rest.is_some());
    let ignored = fields.iter().filter(|field| matches_everything(field)).count();
    let is_record = matches!(pattern, Pat::Struct(_) | Pat::Tuple(_) | Pat::TupleStruct(_));
    if is_record && (has_rest || ignored > 0) && ignored < fields.len() {
        return Some(pattern);
    }
    fields.into_iter().find_map(partly_ignored)
}

fn collect_names(pattern: &Pat, names: &mut Vec<Ident>) {
    match pattern {
        Pat::Ident(name) if name.subpat.is_none() => names.push(name.ident.clone()),
        _ => parts(pattern).into_iter().for_each(|part| collect_names(part, names)),
    }
}

fn parts(pattern: &Pat) -> Vec<&Pat> {
    match pattern {
        Pat::Ident(name) => name.subpat.iter().map(|(_, inner)| &**inner).collect(),
        Pat::Or(or) => or.cases.iter().collect(),
        Pat::Paren(paren) => vec![&paren.pat],
        Pat::Reference(reference) => vec![&reference.pat],
        Pat::Slice(slice) => slice.elems.iter().collect(),
        Pat::Struct(record) => record.fields.iter().map(|field| &*field.pat).collect(),
        Pat::Tuple(tuple) => tuple.elems.iter().collect(),
        Pat::TupleStruct(tuple) => tuple.elems.iter().collect(),
        _ => Vec::new(),
    }
}
