//! The `chain` kernel: `&&` and `||` over literal cell numbers.
//!
//! Each group reads its cells, then lists its lines, and only then combines them. In any
//! shorter form LLVM keeps a branch for each operator, which a fresh board mispredicts.

use std::collections::BTreeSet;

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::literals::{join, number};
use crate::plan::{Group, Plan};

/// The body of the shape's `impl Chained`.
pub fn items(root: &TokenStream, plan: &Plan) -> TokenStream {
    let Some(when) = plan.chain else {
        return quote! {
            const CHAIN: Chain = Chain::without_literals(Self::GEOMETRY);
            #[inline(always)]
            fn chain<B: Source>(board: B) -> Option<B::Mark> {
                <<#root::games::TicTacToe as #root::Rules>::__Shape as Chained>::chain(board)
            }
        };
    };
    let when = format_ident!("{}", format!("{when:?}"));
    let function = (!plan.groups.is_empty()).then(|| function(root, &plan.groups));
    quote!(const CHAIN: Chain = Chain::#when; #function)
}

fn function(root: &TokenStream, groups: &[Group]) -> TokenStream {
    let mut locals = Locals::default();
    // The last group comes first, so that each earlier one overrides it.
    let groups = groups.iter().rev().map(|group| {
        let (pivot, test) = (number(group.pivot), test(group, &mut locals));
        quote!(let pivot = board.pivot(#pivot); let won = { #test }; let winner = select(won, Some(pivot), winner);)
    });
    let (groups, locals) = (groups.collect::<Vec<_>>(), locals.0);
    quote! {
        #[inline(always)]
        fn chain<B: Source>(board: B) -> Option<B::Mark> {
            use #root::__private::scope::{#(won as #locals),*};
            let winner = None;
            #(#groups)*
            mark_of(board, winner)
        }
    }
}

/// The names in use. Importing a function under each hides any constant of that name.
#[derive(Default)]
struct Locals(BTreeSet<Ident>);

impl Locals {
    fn name(&mut self, cell: usize) -> TokenStream {
        let name = format_ident!("c{cell}");
        self.0.insert(name.clone());
        quote!(#name)
    }
}

/// Whether one of the group's lines is complete. `cN` says that cell N has the pivot's mark.
fn test(group: &Group, locals: &mut Locals) -> TokenStream {
    let (mut cells, mut lines) = (BTreeSet::<usize>::new(), Vec::new());
    for line in &group.lines {
        let others = line.cells.iter().filter(|&&cell| cell != group.pivot);
        let mut terms: Vec<TokenStream> = others.clone().map(|&cell| locals.name(cell)).collect();
        terms.extend(line.flanks.iter().map(|&cell| locals.name(cell)).map(|flank| quote!(!#flank)));
        if terms.is_empty() {
            return quote!(board.is_owned(&pivot));
        }
        cells.extend(others.chain(&line.flanks));
        lines.push(join(&terms, &quote!(&&)));
    }
    let (names, cells) =
        (cells.iter().map(|&cell| locals.name(cell)), cells.iter().map(|&cell| number(cell)));
    let each: Vec<TokenStream> = (0..lines.len()).map(number).map(|index| quote!(lines[#index])).collect();
    let any = join(&each, &quote!(||));
    let any = if each.len() > 1 { quote!((#any)) } else { any };
    quote! {
        #(let #names = board.same(&pivot, #cells);)*
        let lines = [#(#lines),*];
        board.is_owned(&pivot) & #any
    }
}
