//! Numbers and masks as tokens.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use crate::plan::Mask;

pub fn number(value: usize) -> Literal {
    Literal::usize_unsuffixed(value)
}

pub fn signed(value: isize) -> Literal {
    Literal::isize_unsuffixed(value)
}

pub fn hex(word: u64) -> Literal {
    format!("{word:#x}").parse().expect("a hexadecimal number is a literal")
}

pub fn words(words: &[u64]) -> TokenStream {
    let words = words.iter().copied().map(hex);
    quote!([#(#words),*])
}

pub fn mask(mask: &Mask) -> TokenStream {
    words(&mask.words)
}

pub fn unsigned_type(width: usize) -> Ident {
    format_ident!("u{width}")
}

/// Joins `terms` with `operator`, nesting long lists so that rustc's stack holds.
pub fn join(terms: &[TokenStream], operator: &TokenStream) -> TokenStream {
    const MAX_FLAT: usize = 32;
    if terms.len() > MAX_FLAT {
        let nest = |chunk| {
            let inner = join(chunk, operator);
            quote!((#inner))
        };
        return join(&terms.chunks(MAX_FLAT).map(nest).collect::<Vec<_>>(), operator);
    }
    let (first, rest) = terms.split_first().expect("there is a term to join");
    quote!(#first #(#operator #rest)*)
}
