//! What each of the three macros for shapes puts around one.

use proc_macro2::TokenStream;
use quote::quote;
use syn::spanned::Spanned;
use syn::{DeriveInput, ForeignItemFn};

use super::board::Board;
use super::shape::shape;
use super::source::source;
use super::tokens::{located_at, root};
use crate::parse::{BoardField, BoardType, Function, Generic, Keys};
use crate::plan::Plan;

/// Without a field, the board is read by `get`.
pub fn win_check(
    item: &DeriveInput,
    field: Option<&BoardField>,
    keys: &Keys,
    generic: &Generic,
    plan: Option<&Plan>,
) -> TokenStream {
    let root = &root(keys.crate_path.as_ref());
    let (private, shape) = (quote!(#root::__private), &shape(root, keys, generic, plan, false));
    let (shape_name, shape_items) = (&shape.name, &shape.items);
    let (mark, bound, assertions, stored) = if let Some(BoardField { member, ty }) = field {
        let board = Board { root, shape, keys, ty: BoardType::new(ty), generic };
        let nesting = board.nesting();
        let stored = quote!(#private::stored::<#shape_name, #nesting, _>(&self.#member));
        (board.mark(), board.bound(), board.assertions(), stored)
    } else {
        let (get, mark) = (&keys.get, &keys.mark);
        let bound = generic.is_in(mark).then(|| quote!(#mark: #private::Clone + #private::PartialEq));
        (quote!(#mark), bound, quote!(), quote!(#private::from_getter::<#shape_name, _, _>(self, #get)))
    };
    let mut source = source(root, keys, &stored);
    if let Some(mark) = &keys.mark {
        source = located_at(quote!(#private::with_mark::<#mark, _, _>(#source)), mark.span());
    }

    let name = &item.ident;
    let (parameters, arguments, where_clause) = item.generics.split_for_impl();
    let predicates = where_clause.iter().flat_map(|clause| &clause.predicates);
    quote! {
        const _: () = {
            #shape_items
            #assertions
            #[automatically_derived]
            impl #parameters #root::WinCheck for #name #arguments where #(#predicates,)* #bound {
                type Mark = #mark;
                const CELLS: #private::usize = <#shape_name as #private::Constant>::GEOMETRY.cells;
                const LINES: #private::Lines = <#shape_name as #private::Constant>::LINES;
                #[inline(always)]
                fn __shape() -> impl #private::Chained { <#shape_name as #private::Constant>::VALUE }
                #[inline(always)]
                fn __source(&self) -> impl #private::Source<Mark = Self::Mark> { #source }
            }
        };
    }
}

pub fn winner(function: &Function, keys: &Keys, generic: &Generic, plan: Option<&Plan>) -> TokenStream {
    let root = &root(keys.crate_path.as_ref());
    let shape = &shape(root, keys, generic, plan, false);
    let board = Board { root, shape, keys, ty: BoardType::new(&function.board), generic };
    let (shape_name, shape_items, nesting) = (&shape.name, &shape.items, board.nesting());

    let Function { parameter, answer, item: ForeignItemFn { attrs, vis, sig, .. }, .. } = function;
    let borrow = (!function.is_by_reference).then(|| quote!(&));
    let source =
        source(root, keys, &quote!(#root::__private::stored::<#shape_name, #nesting, _>(#borrow #parameter)));
    let (assertions, named_lengths) = (board.assertions(), board.named_lengths());
    let call = quote!(<#answer as #root::__private::Answer>::of::<#shape_name, _, _>(#source));

    let has = |name: &str| attrs.iter().any(|attribute| attribute.path().is_ident(name));
    let inline = (!has("inline")).then(|| quote!(#[inline]));
    // It adds a hidden argument, which an exported function cannot have and a board of arrays does not need.
    let is_exported = sig.abi.is_some() || ["unsafe", "no_mangle", "export_name"].into_iter().any(has);
    let cannot_panic = board.ty.leaf_is_cell() && board.ty.lengths.iter().all(Option::is_some);
    let track_caller =
        (!is_exported && !cannot_panic && !has("track_caller")).then(|| quote!(#[track_caller]));
    quote! {
        #(#attrs)*
        #inline
        #track_caller
        #vis #sig {
            #shape_items
            #assertions
            #named_lengths
            #call
        }
    }
}

pub fn rules(item: &DeriveInput, keys: &Keys, generic: &Generic, plan: Option<&Plan>) -> TokenStream {
    let root = &root(keys.crate_path.as_ref());
    let shape = shape(root, keys, generic, plan, true);
    let (shape_items, impls) = (&shape.items, rule_set(root, item, &shape.name));
    quote!(const _: () = { #shape_items #impls };)
}

/// The `Rules` impl and the inherent functions.
pub(super) fn rule_set(root: &TokenStream, item: &DeriveInput, shape: &TokenStream) -> TokenStream {
    let name = &item.ident;
    let (parameters, arguments, where_clause) = item.generics.split_for_impl();
    let bits = quote!(<Self as #root::Rules>::Bits);
    let bitboard = quote!(#root::__private::Bitboard::<#bits>);
    // The imports are kept from the user's constants, which may have these names.
    quote! {
        const _: () = {
            use #root::__private::scope::{bits, mine, occupied};
            #[automatically_derived]
            impl #parameters #root::Rules for #name #arguments #where_clause {
                type __Shape = #shape;
                type Bits = <Self::__Shape as #root::__private::Playable>::Bits;
            }
            impl #parameters #name #arguments #where_clause {
                /// Whether one player's bitboard holds a complete line.
                ///
                /// # Panics
                ///
                /// In a debug build, if a bit off the board is set.
                #[inline]
                #[must_use]
                pub const fn has_line(bits: #bits) -> #root::__private::bool { #bitboard::has_line::<#shape>(bits) }

                /// The vacant cells that would complete a line for `mine`, whatever gravity says.
                ///
                /// # Panics
                ///
                /// In a debug build, if a bit off the board is set.
                #[inline]
                #[must_use]
                pub const fn threat_bits(mine: #bits, occupied: #bits) -> #bits {
                    #bitboard::threat_bits::<#shape>(mine, occupied)
                }
            }
        };
    }
}
