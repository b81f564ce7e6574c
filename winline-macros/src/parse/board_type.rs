//! What the syntax of a board's type tells, without the compiler's help.

use quote::ToTokens;
use syn::{Expr, GenericArgument, PathArguments, Type};

use super::values::INTEGER_TYPES;

/// A type split into its containers and what the innermost one holds.
pub struct BoardType<'a> {
    pub whole: &'a Type,
    /// Outermost first; `None` for a slice or `Vec`.
    pub lengths: Vec<Option<&'a Expr>>,
    /// The cell, or an alias that hides more containers.
    pub leaf: &'a Type,
}

impl<'a> BoardType<'a> {
    pub fn new(whole: &'a Type) -> Self {
        let (mut leaf, mut lengths) = (whole, Vec::new());
        let mut rest = whole;
        loop {
            let (length, item) = match rest {
                Type::Array(array) => (Some(&array.len), &*array.elem),
                Type::Slice(slice) => (None, &*slice.elem),
                _ => match (argument_of(rest, "Vec"), pointee(rest)) {
                    (Some(item), _) => (None, item),
                    (None, Some(inner)) => {
                        rest = inner;
                        continue;
                    }
                    // Pointers count only before a container: `&str` is a cell.
                    (None, None) if lengths.is_empty() => return Self { whole, lengths, leaf: rest },
                    (None, None) => return Self { whole, lengths, leaf },
                },
            };
            lengths.push(length);
            (leaf, rest) = (item, item);
        }
    }

    /// The `T` of an `Option<T>` leaf.
    pub fn optional_mark(&self) -> Option<&'a Type> {
        argument_of(ungrouped(self.leaf), "Option")
    }

    pub fn is_option(ty: &Type) -> bool {
        argument_of(ungrouped(ty), "Option").is_some()
    }

    /// Whether the leaf is written as an integer type or `char`.
    pub fn leaf_is_word(&self) -> bool {
        self.leaf_is_primitive() && self.leaf.to_token_stream().to_string() != "bool"
    }

    /// Whether the leaf is written as an integer type, `char` or `bool`.
    pub fn leaf_is_primitive(&self) -> bool {
        let name = self.leaf.to_token_stream().to_string();
        INTEGER_TYPES.contains(&&*name) || name == "char" || name == "bool"
    }

    /// Whether the leaf is surely a cell, and no alias for a row.
    pub fn leaf_is_cell(&self) -> bool {
        self.optional_mark().is_some() || self.leaf_is_primitive()
    }
}

pub(super) fn ungrouped(ty: &Type) -> &Type {
    match ty {
        Type::Group(group) => ungrouped(&group.elem),
        Type::Paren(paren) => ungrouped(&paren.elem),
        other => other,
    }
}

fn pointee(ty: &Type) -> Option<&Type> {
    match ty {
        Type::Group(_) | Type::Paren(_) => Some(ungrouped(ty)),
        Type::Reference(reference) => Some(&reference.elem),
        _ => argument_of(ty, "Box"),
    }
}

fn argument_of<'a>(ty: &'a Type, container: &str) -> Option<&'a Type> {
    let Type::Path(path) = ty else { return None };
    let last = path.path.segments.last().filter(|last| last.ident == container)?;
    let PathArguments::AngleBracketed(arguments) = &last.arguments else {
        return None;
    };
    match arguments.args.first()? {
        GenericArgument::Type(argument) => Some(argument),
        _ => None,
    }
}
