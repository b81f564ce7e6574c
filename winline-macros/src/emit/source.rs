//! Adds `empty` and `players` to the call that reads the user's board.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;

use super::tokens::{located_at, private};
use crate::parse::{Empty, Keys};

/// `read` is the call that wraps the board. The compiler reports a wrong type of cell at `cell_span`.
pub fn source(keys: &Keys, read: &TokenStream, cell_span: Span, is_word: bool) -> TokenStream {
    let check = match &keys.empty {
        Some(empty) => located_at(quote!(.refuse_empty_key()), empty.pattern.span()),
        None => located_at(quote!(.refuse_cell_in_option()), cell_span),
    };
    let (cell, empty) = (local(), keys.empty.as_ref().map(|key| empty(key, is_word)));
    let players = keys.players.iter().map(|players| quote!(.players([#(const { #players }),*])));
    quote!(#read.vetted(|#cell| #cell #check) #empty #(#players)*)
}

/// The body of a test of whether the local [`local`], a reference to a cell, matches the pattern.
pub fn is_vacant(empty: &Empty) -> TokenStream {
    let (cell, pattern) = (local(), &empty.pattern);
    // As an expression, a name that was never imported is an error. `None` would lack a type there.
    let names = empty.names.iter().filter(|name| *name != "None");
    let otherwise = quote_spanned!(pattern.span()=> _);
    quote! {
        #(let _ = #names;)*
        #[deny(unreachable_patterns, reason = "`empty` matches every cell; narrow it to the empty ones")]
        match *#cell { #pattern => true, #otherwise => false }
    }
}

/// A name that no constant of the user's is likely to have.
pub fn local() -> Ident {
    Ident::new("__wl_cell", Span::mixed_site())
}

fn empty(empty: &Empty, is_word: bool) -> TokenStream {
    let (private, cell, test) = (private(), local(), is_vacant(empty));
    let only =
        empty.only_value(is_word).map_or(quote!(#private::None), |value| quote!(#private::Some(#value)));
    quote!(.empty(#[inline(always)] |#cell| { #test }, #only).in_words())
}
