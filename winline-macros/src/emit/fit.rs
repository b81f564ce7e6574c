//! `const _` assertions, which report a misfit under `cargo check` and on the user's tokens.
//!
//! What they cannot see, the library asserts once the generics are known.

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::spanned::Spanned;

use super::board::{Board, without_lifetimes};
use super::gate;
use crate::plan::Strategy;

impl Board<'_> {
    pub fn assertions(&self) -> TokenStream {
        let Self { root, shape, .. } = self;
        let mut assertions = TokenStream::new();
        if self.keys.empty.is_none() && self.is_concrete() {
            assertions = gate::define(root, gate::BOARD, self.ty.whole);
        }
        if self.generic.is_in(&self.keys.rules) {
            return assertions;
        }
        let lengths = self.lengths();
        assertions
            .extend(self.assert(self.ty.whole.span(), &quote!(#root::__private::misfit::<#shape>(#lengths))));
        if let Some(strategy) = self.keys.strategy
            && strategy.value == Strategy::Chain
            && self.keys.rules.is_some()
        {
            assertions
                .extend(self.assert(strategy.span, &quote!(#root::__private::missing_chain::<#shape>())));
        }
        assertions
    }

    fn lengths(&self) -> TokenStream {
        let (root, ty) = (self.root, &self.ty);
        if self.is_concrete() {
            let (whole, nesting) = (without_lifetimes(ty.whole), self.nesting());
            return quote!(<#whole as #root::__private::Storage<#nesting>>::LENGTHS);
        }
        let array_cells = self.keys.empty.as_ref().map_or(0, |empty| empty.array_depth());
        let innermost = if ty.leaf_is_cell() && array_cells == 0 { quote!(CELL) } else { quote!(UNKNOWN) };
        let levels = ty.lengths.iter().rev().skip(array_cells).map(|length| match length {
            Some(length) if !self.generic.is_in(length) => quote!(.in_array(#length)),
            _ => quote!(.in_slice()),
        });
        quote!(#root::__private::Lengths::#innermost #(#levels)*)
    }

    fn assert(&self, span: Span, message: &TokenStream) -> TokenStream {
        let root = self.root;
        let panic = gate::panic_at(root, span, quote!(__winline_message.as_str()));
        quote! {
            const _: () = if let #root::__private::Some(__winline_message) = #message { #panic };
        }
    }
}
