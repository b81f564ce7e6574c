//! `const _` assertions, which report a misfit under `cargo check` and on the user's tokens.
//!
//! What they cannot see, the library asserts once the generics are known.

use proc_macro2::{Span, TokenStream, TokenTree};
use quote::quote;
use syn::spanned::Spanned;

use super::board::{Board, without_lifetimes};
use crate::plan::Strategy;

impl Board<'_> {
    pub fn assertions(&self) -> TokenStream {
        if self.generic.is_in(&self.keys.rules) {
            return TokenStream::new();
        }
        let Self { root, shape, .. } = self;
        let lengths = self.lengths();
        let mut assertions =
            self.assert(self.ty.whole.span(), &quote!(#root::__private::misfit::<#shape>(#lengths)));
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
        // A function's cell type may be a parameter of its `impl`, unless a pattern matches it.
        let leaf_is_unsure =
            self.generic.may_hide_parameters() && self.keys.empty.is_none() && !ty.lengths.is_empty();
        if !leaf_is_unsure && !self.generic.is_in(ty.whole) {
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
        let located = |mut token: TokenTree| {
            token.set_span(token.span().located_at(span));
            token
        };
        let panic: TokenStream = quote!(#root::__private::panic!("{}", __winline_message.as_str()))
            .into_iter()
            .map(located)
            .collect();
        quote! {
            const _: () = if let #root::__private::Some(__winline_message) = #message { #panic };
        }
    }
}
