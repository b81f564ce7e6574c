//! What the syntax of a board's type tells, without the compiler's help.

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Expr, GenericArgument, Generics, PathArguments, Type};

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

    /// Whether the leaf is surely a cell, and no alias for a row.
    pub fn leaf_is_cell(&self) -> bool {
        const PLAIN: [&str; 14] = [
            "bool", "char", "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16", "u32", "u64", "u128",
            "usize",
        ];
        self.optional_mark().is_some() || PLAIN.contains(&&*self.leaf.to_token_stream().to_string())
    }

    pub fn is_reference(&self) -> bool {
        matches!(ungrouped(self.whole), Type::Reference(_))
    }
}

/// Tells which tokens a `const` item beside the user's item could not name.
pub struct Generic {
    names: Vec<String>,
    inside_unknown_impl: bool,
}

impl Generic {
    pub fn of_struct(generics: &Generics) -> Self {
        let types = generics.type_params().map(|parameter| &parameter.ident);
        let constants = generics.const_params().map(|parameter| &parameter.ident);
        let mut names: Vec<String> = types.chain(constants).map(ToString::to_string).collect();
        names.extend(["Self", "impl"].map(String::from));
        Self { names, inside_unknown_impl: false }
    }

    /// An attribute cannot see the `impl` around its function, so a name of one letter counts as generic.
    pub fn of_function(generics: &Generics) -> Self {
        Self { inside_unknown_impl: true, ..Self::of_struct(generics) }
    }

    pub fn may_hide_parameters(&self) -> bool {
        self.inside_unknown_impl
    }

    pub fn is_in(&self, tokens: impl ToTokens) -> bool {
        self.is_in_stream(tokens.into_token_stream())
    }

    fn is_in_stream(&self, tokens: TokenStream) -> bool {
        tokens.into_iter().any(|token| match token {
            TokenTree::Group(group) => self.is_in_stream(group.stream()),
            TokenTree::Ident(name) => {
                let name = name.to_string();
                let is_capital = name.len() == 1 && name.starts_with(char::is_uppercase);
                self.names.contains(&name) || (self.inside_unknown_impl && is_capital)
            }
            _ => false,
        })
    }
}

fn ungrouped(ty: &Type) -> &Type {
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
