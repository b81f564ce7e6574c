//! Joins the user's board, `empty`, `players` and `strategy` into a `Source` for the queries.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Expr, Pat};
use winline_geometry::Strategy;

use super::literals::number;
use super::warnings;
use crate::parse::{Empty, Keys};

/// `stored` is the call that wraps the board itself.
pub fn source(root: &TokenStream, keys: &Keys, stored: &TokenStream) -> TokenStream {
    let empty = keys.empty.as_ref().map(empty);
    let players = keys.players.as_deref().map(players);
    // A shape of our own making has the strategy built in.
    let strategy = keys.strategy.filter(|_| keys.rules.is_some()).map(|strategy| match strategy.value {
        Strategy::Chain => quote!(.chain()),
        Strategy::Packed => quote!(.packed()),
    });
    let stored = warnings::blank_literals(root, keys, stored);
    quote!(#stored #empty #players #strategy)
}

fn players(marks: &[Expr]) -> TokenStream {
    let index = Ident::new("__winline_index", Span::mixed_site());
    let (last, others) = marks.split_last().expect("`players` is not empty");
    let (count, indices) = (number(marks.len()), (0..others.len()).map(number));
    quote! {
        .players::<#count, _>(#[inline(always)] |#index| match #index {
            #(#indices => const { #others },)*
            _ => const { #last },
        })
    }
}

fn empty(empty: &Empty) -> TokenStream {
    let cell = Ident::new("__winline_cell", Span::mixed_site());
    let pattern = &empty.pattern;
    // As an expression, a name that was never imported is an error. `None` would lack a type there.
    let names = empty.names.iter().filter(|name| *name != "None");
    let otherwise = quote_spanned!(pattern.span()=> _);
    // `|` between the alternatives vectorises, where one `match` would branch.
    let alternatives = empty.alternatives();
    let names_variants = !alternatives.iter().all(|case| matches!(case, Pat::Lit(_) | Pat::Range(_)));
    quote! {
        .empty::<#names_variants, _>(#[inline(always)] |#cell| {
            #(let _ = #names;)*
            #[deny(unreachable_patterns, reason = "`empty` matches every cell; narrow it to the empty ones")]
            match *#cell { #pattern => {} #otherwise => {} }
            #((match *#cell { #alternatives => true, _ => false }))|*
        })
    }
}
