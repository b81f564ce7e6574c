//! What each of the three macros puts around a shape.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{DeriveInput, ForeignItemFn};

use super::board::Board;
use super::root;
use super::shape::shape;
use crate::parse::{BoardField, BoardType, Function, Generic, Keys};
use crate::plan::Plan;

pub fn win_check(item: &DeriveInput, field: &BoardField, keys: &Keys, plan: Option<&Plan>) -> TokenStream {
    let root = &root(keys.crate_path.as_ref());
    let generic = Generic::of_struct(&item.generics);
    let (shape, shape_items) = &shape(root, keys, &generic, plan);
    let board = Board { root, shape, keys, ty: BoardType::new(field.ty), generic };

    let (name, member) = (&item.ident, &field.member);
    let (parameters, arguments, where_clause) = item.generics.split_for_impl();
    let predicates = where_clause.iter().flat_map(|clause| &clause.predicates);
    let (mark, bound, assertions) = (board.mark(), board.bound(), board.assertions());
    let source = board.source(&quote!(&self.#member));
    quote! {
        const _: () = {
            #shape_items
            #assertions
            #[automatically_derived]
            impl #parameters #root::WinCheck for #name #arguments where #(#predicates,)* #bound {
                type Mark = #mark;
                const CELLS: #root::__private::usize = <#shape as #root::__private::Shape>::LAYOUT.cells;
                const LINES: #root::__private::Lines = <#shape as #root::__private::Shape>::LINES;
                #[inline(always)]
                fn __shape() -> #root::__private::Tag<impl #root::__private::Shape> {
                    #root::__private::Tag::<#shape>::NEW
                }
                #[inline(always)]
                fn __source(&self) -> impl #root::__private::Source<Mark = Self::Mark> { #source }
            }
        };
    }
}

pub fn winner(function: &Function, keys: &Keys, plan: Option<&Plan>) -> TokenStream {
    let root = &root(keys.crate_path.as_ref());
    let generic = Generic::of_function(&function.item.sig.generics);
    let (shape, shape_items) = &shape(root, keys, &generic, plan);
    let ForeignItemFn { attrs, vis, sig, .. } = &function.item;
    let board = Board { root, shape, keys, ty: BoardType::new(&function.board), generic };

    let Function { parameter, answer, .. } = function;
    let borrow = (!board.ty.is_reference()).then(|| quote!(&));
    let (source, assertions) = (board.source(&quote!(#borrow #parameter)), board.assertions());
    let inline =
        (!attrs.iter().any(|attribute| attribute.path().is_ident("inline"))).then(|| quote!(#[inline]));
    quote! {
        #(#attrs)*
        #inline
        #vis #sig {
            #shape_items
            #assertions
            <#answer as #root::__private::Answer>::of::<#shape, _>(#source)
        }
    }
}

pub fn rules(item: &DeriveInput, keys: &Keys, plan: Option<&Plan>) -> TokenStream {
    let root = &root(keys.crate_path.as_ref());
    let (shape, shape_items) = &shape(root, keys, &Generic::of_struct(&item.generics), plan);
    let (has_line, threat_bits) = match (plan, &keys.rules) {
        (Some(plan), _) => bitboard_bodies(root, shape, plan),
        (None, rules) => (quote!(<#rules>::has_line(bits)), quote!(<#rules>::threat_bits(mine, occupied))),
    };
    let impls = rule_set(root, item, shape, &has_line, &threat_bits);
    quote!(const _: () = { #shape_items #impls };)
}

/// The `Rules` impl and the inherent functions, around the given bodies.
pub(super) fn rule_set(
    root: &TokenStream,
    item: &DeriveInput,
    shape: &TokenStream,
    has_line: &TokenStream,
    threat_bits: &TokenStream,
) -> TokenStream {
    let name = &item.ident;
    let (parameters, arguments, where_clause) = item.generics.split_for_impl();
    let bits = quote!(<Self as #root::Rules>::Bits);
    quote! {
        use #root::__private::scope::{bits, mine, occupied};
        #[automatically_derived]
        impl #parameters #root::Rules for #name #arguments #where_clause {
            type __Shape = #shape;
            type Bits = <Self::__Shape as #root::__private::Shape>::Bits;
        }
        impl #parameters #name #arguments #where_clause {
            /// Whether one player's bitboard holds a complete line.
            ///
            /// # Panics
            ///
            /// In a debug build, if a bit off the board is set.
            #[inline]
            #[must_use]
            pub const fn has_line(bits: #bits) -> #root::__private::bool { #has_line }

            /// The vacant cells that would complete a line for `mine`, whatever gravity says.
            ///
            /// # Panics
            ///
            /// In a debug build, if a bit off the board is set.
            #[inline]
            #[must_use]
            pub const fn threat_bits(mine: #bits, occupied: #bits) -> #bits { #threat_bits }
        }
    }
}

/// A `const fn` cannot call a trait, so the conversions are spelt out by width.
fn bitboard_bodies(root: &TokenStream, shape: &TokenStream, plan: &Plan) -> (TokenStream, TokenStream) {
    let private = quote!(#root::__private);
    let is_integer = plan.shape.bits() <= 128;
    let checked = |bits: TokenStream| {
        let set = if is_integer { quote!(#private::widen(#bits as #private::u128)) } else { bits };
        let words = super::literals::number(plan.words());
        quote!(#private::on_board::<#shape, #words>(#set))
    };
    let [bits, mine, occupied] = [quote!(bits), quote!(mine), quote!(occupied)].map(checked);
    let mut threats = quote!(#private::threat_bits::<#shape, _>(#mine, #occupied));
    if is_integer {
        threats = quote!(#private::narrow(#threats) as _);
    }
    (quote!(#shape::holds_line(#bits)), threats)
}
