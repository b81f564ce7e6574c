//! Numbers, and long lists of terms, as tokens.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

pub fn number(value: usize) -> Literal {
    Literal::usize_unsuffixed(value)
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
