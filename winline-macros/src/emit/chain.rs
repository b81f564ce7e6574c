//! The chain: `&&` and `||` over the user's cells, by literal numbers.

use proc_macro2::TokenStream;
use quote::quote;

use super::literals::{join, number};
use crate::plan::{Chain, Pivot, Test};

/// The operators that join a chain's tests.
struct Operators {
    and: TokenStream,
    or: TokenStream,
}

/// Items for the shape's `impl Shape`.
pub fn items(chain: &Chain) -> TokenStream {
    let (body, pivots) = match chain {
        Chain::LineByLine { lines, pivots } => (line_by_line(lines), pivots.as_deref()),
        Chain::Factored(pivots) => (factored(pivots), None),
    };
    let (factored, unbranched) = (pivots.map(factored).into_iter(), pivots.map(unbranched).into_iter());
    quote! {
        const HAS_CHAIN: bool = true;
        #[inline(always)]
        fn chain<B: InPlace>(cells: &B) -> Hits { #body }
        #(
            #[inline(always)]
            fn factored_chain<B: InPlace>(cells: &B) -> Hits { #factored }
            #[inline(always)]
            fn unbranched_chain<B: InPlace>(cells: &B) -> Hits { #unbranched }
        )*
    }
}

fn line_by_line(lines: &[Pivot]) -> TokenStream {
    let lines = lines.iter().enumerate().map(|(index, line)| {
        let (index, cell, has_line) =
            (number(index), number(line.cell), has_line(line, &quote!(first), &short_circuits()));
        quote! {
            let first = &*cells.at(#cell);
            if #has_line { return Hits::line(#index, #cell); }
        }
    });
    quote!(#(#lines)* Hits::NONE)
}

fn factored(pivots: &[Pivot]) -> TokenStream {
    each_pivot(pivots, &short_circuits(), |cell, has_line| quote!(if #has_line { hits.add(#cell); }))
}

fn unbranched(pivots: &[Pivot]) -> TokenStream {
    let operators = Operators { and: quote!(&), or: quote!(|) };
    each_pivot(pivots, &operators, |cell, has_line| quote!(hits.add_if(#cell, #has_line);))
}

fn short_circuits() -> Operators {
    Operators { and: quote!(&&), or: quote!(||) }
}

/// `record` writes the statement that adds a pivot's cell to the hits, given the test for a line through it.
fn each_pivot(
    pivots: &[Pivot],
    operators: &Operators,
    record: fn(&TokenStream, TokenStream) -> TokenStream,
) -> TokenStream {
    let pivots = pivots.iter().map(|pivot| {
        let cell = number(pivot.cell);
        let record = record(&quote!(#cell), has_line(pivot, &quote!(pivot), operators));
        quote!(let pivot = &*cells.at(#cell); #record)
    });
    quote!(let mut hits = Hits::NONE; #(#pivots)* hits)
}

/// Whether a line passes through the pivot, whose cell has this `name`.
fn has_line(pivot: &Pivot, name: &TokenStream, operators: &Operators) -> TokenStream {
    join(
        &[vec![quote!(cells.is_owned(#name))], factors(&pivot.test, name, operators)].concat(),
        &operators.and,
    )
}

/// The test as terms that must all hold.
fn factors(test: &Test, pivot: &TokenStream, operators: &Operators) -> Vec<TokenStream> {
    let term = match test {
        Test::All(terms) => return terms.iter().flat_map(|term| factors(term, pivot, operators)).collect(),
        Test::Any(terms) => {
            let terms: Vec<_> =
                terms.iter().map(|term| join(&factors(term, pivot, operators), &operators.and)).collect();
            let any = join(&terms, &operators.or);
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
