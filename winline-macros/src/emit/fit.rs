//! Checks that report a misfit under `cargo check`, and on the user's tokens.
//!
//! What they cannot see, the library asserts once the generics are known.

use proc_macro2::TokenStream;
use quote::quote;
use syn::spanned::Spanned;

use super::board::Board;
use super::gate;
use super::literals::number;
use super::tokens::{located_at, without_lifetimes};

impl Board<'_> {
    /// Items, for beside a struct or inside a function.
    pub fn assertions(&self) -> TokenStream {
        let (root, shape) = (self.root, &self.shape.name);
        let mut assertions = self.vacant_players();
        if self.is_concrete() {
            assertions.extend(gate::board(root, self.ty.whole, self.keys.empty.is_some()));
        }
        if self.shape.is_concrete {
            let (shape, lengths) = (quote!(<#shape as #root::__private::Constant>), self.lengths());
            let misfit = quote!(#root::__private::misfit(#shape::GEOMETRY, #shape::LIST, #lengths));
            let refusal = gate::refuse_if(root, self.ty.whole.span(), &misfit);
            assertions.extend(quote!(const _: () = #refusal;));
        }
        assertions
    }

    /// A statement for a function whose array lengths are names, which the items above must leave out.
    pub fn named_lengths(&self) -> Option<TokenStream> {
        let (root, shape) = (self.root, &self.shape.name);
        let depth = self.ty.lengths.len().checked_sub(self.depth_of_cell()).filter(|&depth| depth <= 4)?;
        let lengths: Vec<_> = self.ty.lengths[..depth].iter().copied().collect::<Option<_>>()?;
        let may_hide_rows = !self.ty.leaf_is_cell();
        let may_be_plain_list = self.keys.lines.is_some() || self.keys.rules.is_some();
        let is_checkable = self.shape.is_concrete && !(may_be_plain_list && (depth > 1 || may_hide_rows));
        if !is_checkable || !lengths.iter().any(|length| self.may_be_generic(length)) {
            return None;
        }
        let written = (0..4).map(|level| lengths.get(level).map_or(quote!(0), |length| quote!({ #length })));
        let [needed, either] = [0, 1].map(number).map(|form| {
            let levels = (0..4).map(number);
            quote!(#root::__private::Written<#({ __WINLINE_LENGTHS[#form][#levels] }),*>)
        });
        let call =
            located_at(quote!(.must_be::<__WinlineNeeded, __WinlineEither, _>()), self.ty.whole.span());
        Some(quote! {{
            use #root::__private::Otherwise as _;
            const __WINLINE_LENGTHS: [[#root::__private::usize; 4]; 2] =
                #root::__private::expected_lengths(<#shape as #root::__private::Constant>::GEOMETRY, #depth, #may_hide_rows);
            type __WinlineNeeded = #needed;
            type __WinlineEither = #either;
            #root::__private::Written::<#(#written),*> #call;
        }})
    }

    fn lengths(&self) -> TokenStream {
        let (root, ty) = (self.root, &self.ty);
        if self.is_concrete() {
            let (whole, nesting) = (without_lifetimes(ty.whole), self.nesting());
            return quote!(<#whole as #root::__private::Storage<#nesting>>::__LENGTHS);
        }
        let innermost =
            if ty.leaf_is_cell() && self.depth_of_cell() == 0 { quote!(CELL) } else { quote!(UNKNOWN) };
        let levels = ty.lengths.iter().rev().skip(self.depth_of_cell()).map(|length| match length {
            Some(length) if !self.may_be_generic(length) => quote!(.in_array(#length)),
            _ => quote!(.in_slice()),
        });
        quote!(#root::__private::Lengths::#innermost #(#levels)*)
    }
}
