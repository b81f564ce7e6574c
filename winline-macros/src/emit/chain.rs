//! The `chain` kernel: `&&` and `||` over literal cell numbers.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use winline_geometry::Chain;

use super::literals::{join, number};
use crate::plan::{Blueprint, Group};
use crate::shape::Line;

/// Items for the shape's `impl Shape`.
pub fn items(blueprint: &Blueprint) -> Option<TokenStream> {
    let when = format_ident!("{}", format!("{:?}", blueprint.chain));
    // The last group comes first, so that each earlier one overrides it.
    let groups = blueprint.groups.iter().rev().map(group);
    (blueprint.chain != Chain::Never).then(|| {
        quote! {
            const CHAIN: Chain = Chain::#when;
            #[inline(always)]
            fn chain<W>(won: W, same: impl Fn(usize, usize) -> bool, award: impl Fn(bool, usize, W) -> W) -> W {
                #(#groups)*
                won
            }
        }
    })
}

/// Statements that award the win to the pivot's owner if one of the group's lines is complete.
fn group(Group { pivot, lines }: &Group) -> TokenStream {
    let same = |&cell: &usize| {
        let (pivot, cell) = (number(*pivot), number(cell));
        quote!(same(#pivot, #cell))
    };
    let line = |line: &Line| {
        let flanks = line.flanks.iter().map(same).map(|flank| quote!(!#flank));
        let terms: Vec<_> = line.cells.iter().filter(|&cell| cell != pivot).map(same).chain(flanks).collect();
        // A line of one cell needs only its owner.
        if terms.is_empty() { same(pivot) } else { join(&terms, &quote!(&&)) }
    };
    let each: Vec<_> = (0..lines.len()).map(number).map(|index| quote!(lines[#index])).collect();
    let (lines, pivot, any) = (lines.iter().map(line), number(*pivot), join(&each, &quote!(||)));
    // In one expression, each `||` would be a branch that a fresh board mispredicts.
    quote! {
        let lines = [#(#lines),*];
        let won = award(#any, #pivot, won);
    }
}
