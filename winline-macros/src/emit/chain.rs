//! The `chain` kernel: `&&` and `||` over literal cell numbers.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::literals::{join, number};
use crate::plan::{Chain, Group};
use crate::shape::Shape;

pub fn items(shape: &Shape, chain: &Chain) -> TokenStream {
    let when = format_ident!("{}", format!("{:?}", chain.when));
    let tests = chain.groups.iter().map(|group| {
        let (pivot, condition) = (number(group.pivot), condition(shape, group));
        quote!(if #condition { return board.mark(#pivot); })
    });
    quote! {
        const CHAIN: ChainUse = ChainUse::#when;
        #[inline(always)]
        fn chain<B: Source>(board: B) -> Option<B::Mark> {
            #(#tests)*
            None
        }
    }
}

fn condition(shape: &Shape, group: &Group) -> TokenStream {
    let pivot = number(group.pivot);
    let same = |&cell: &usize| {
        let cell = number(cell);
        quote!(board.same(#pivot, #cell))
    };
    let mut lines = Vec::new();
    for line in group.lines.iter().map(|&line| &shape.lines[line]) {
        let cells = line.cells.iter().filter(|&&cell| cell != group.pivot).map(same);
        let flanks = line.flanks.iter().map(same).map(|same| quote!(!#same));
        let terms: Vec<TokenStream> = cells.chain(flanks).collect();
        if terms.is_empty() {
            return quote!(board.owned(#pivot));
        }
        lines.push(join(&terms, &quote!(&&)));
    }
    let any_line = join(&lines, &quote!(||));
    match lines.len() {
        1 => quote!(board.owned(#pivot) && #any_line),
        _ => quote!(board.owned(#pivot) && (#any_line)),
    }
}
