//! The chain: `&&` and `||` over the user's cells, by literal numbers.

use proc_macro2::TokenStream;
use quote::quote;

use super::literals::{join, number};
use crate::plan::{Chain, Pivot, Test};

/// Items for the shape's `impl Shape`.
pub fn items(chain: &Chain) -> TokenStream {
    let body = match chain {
        Chain::LineByLine(lines) => line_by_line(lines),
        Chain::Factored(pivots) => factored(pivots),
    };
    quote! {
        const HAS_CHAIN: bool = true;
        #[inline(always)]
        fn chain<C: Cells>(cells: &C) -> Option<C::Mark> { #body }
    }
}

fn line_by_line(lines: &[Pivot]) -> TokenStream {
    let lines = lines.iter().map(|line| if_line(line, &quote!(first), &quote!(return cells.mark(first);)));
    quote!(#(#lines)* None)
}

/// Pivots are not in the order of the lines. That matters only if two players have lines, so the chain runs
/// to its end to find that out.
fn factored(pivots: &[Pivot]) -> TokenStream {
    let pivots = pivots.iter().map(|pivot| {
        let cell = number(pivot.cell);
        let found = quote! {
            match winner {
                Some(earlier) if !cells.same(#cell, earlier) => return cells.owner_of_first_line(),
                _ => winner = Some(pivot),
            }
        };
        if_line(pivot, &quote!(pivot), &found)
    });
    quote! {
        let mut winner = None;
        #(#pivots)*
        match winner { Some(pivot) => cells.mark(pivot), None => None }
    }
}

/// Gives the pivot's cell this `name`, and runs `then` if a line passes through it.
fn if_line(Pivot { cell, test }: &Pivot, name: &TokenStream, then: &TokenStream) -> TokenStream {
    let terms = [vec![quote!(cells.is_owned(#name))], factors(test, name)].concat();
    let (cell, condition) = (number(*cell), join(&terms, &quote!(&&)));
    quote! {
        let #name = &cells.at(#cell);
        if #condition { #then }
    }
}

/// The test as terms to be joined by `&&`.
fn factors(test: &Test, pivot: &TokenStream) -> Vec<TokenStream> {
    let term = match test {
        Test::All(terms) => return terms.iter().flat_map(|term| factors(term, pivot)).collect(),
        Test::Any(terms) => {
            let terms: Vec<_> = terms.iter().map(|term| join(&factors(term, pivot), &quote!(&&))).collect();
            let any = join(&terms, &quote!(||));
            quote!((#any))
        }
        &Test::Same(cell) => {
            let cell = number(cell);
            quote!(cells.same(#cell, #pivot))
        }
        &Test::Differs(cell) => {
            let cell = number(cell);
            quote!(!cells.same(#cell, #pivot))
        }
        Test::Unblocked(ends) => {
            let [before, after] = ends.map(number);
            quote!(!(cells.is_rival(#before, #pivot) && cells.is_rival(#after, #pivot)))
        }
    };
    vec![term]
}
