//! Checks that report a mistake under `cargo check`, and on the user's tokens.
//!
//! What a constant cannot name, such as a generic, is checked when the code is built.

use proc_macro2::TokenStream;
use quote::quote;
use syn::Expr;
use syn::spanned::Spanned;

use super::board::BoardTypes;
use super::gate;
use super::source::local;
use super::tokens::{private, with_self_as, without_lifetimes};
use crate::parse::{Empty, Generic, Keys};

impl BoardTypes<'_> {
    /// Items, for beside a struct or inside a function.
    pub fn assertions(&self) -> TokenStream {
        let (private, shape, mut assertions) = (private(), &self.shape.name, self.nesting_alias());
        if self.is_concrete() {
            assertions.extend(gate::board(&self.ty, self.keys.empty.is_some(), self.packing));
        }
        if self.shape.is_concrete {
            let lengths = self.lengths();
            let refusal =
                gate::refuse_if(self.ty.whole.span(), &quote!(#private::misfit::<#shape>(#lengths)));
            assertions.extend(quote!(const _: () = #refusal;));
        }
        assertions
    }

    /// Statements that refuse a listed player who is a blank.
    pub fn player_checks(&self) -> TokenStream {
        let leaf = self.ty.leaf;
        if self.is_concrete() {
            let cell =
                if self.ty.leaf_is_primitive() { quote!(#leaf) } else { without_lifetimes(self.cell()) };
            let mark = without_lifetimes(self.mark());
            player_checks(self.keys, self.generic, Some(&mark), &cell)
        } else if self.generic.is_in(leaf) || (self.keys.empty.is_none() && self.ty.optional_mark().is_some())
        {
            // `Reader::players` checks a generic cell, and an `Option` has no blank among its marks.
            TokenStream::new()
        } else {
            let cell =
                Some(quote!(#leaf)).filter(|_| self.ty.leaf_is_primitive() && self.depth_of_cell() == 0);
            player_checks(self.keys, self.generic, cell.as_ref(), &quote!(#leaf))
        }
    }

    fn lengths(&self) -> TokenStream {
        let (private, ty) = (private(), &self.ty);
        if self.is_concrete() {
            let (whole, nesting) = (without_lifetimes(ty.whole), self.nesting());
            return quote!(<#whole as #private::Storage<#nesting>>::__LENGTHS);
        }
        let innermost =
            if ty.leaf_is_cell() && self.depth_of_cell() == 0 { quote!(CELL) } else { quote!(UNKNOWN) };
        let levels = ty.lengths.iter().rev().skip(self.depth_of_cell()).map(|length| match length {
            Some(length) if !self.may_be_generic(length) => quote!(.in_array(#length)),
            _ => quote!(.in_slice()),
        });
        quote!(#private::Lengths::#innermost #(#levels)*)
    }
}

const BLANK_PLAYER: &str = "this player is a blank or is nobody's, and so could never win; take it out of `players`, or correct `empty`";

/// `mark` is the type of a player, if a constant item can name it. Otherwise the checks wait until the code is built.
pub fn player_checks(
    keys: &Keys,
    generic: &Generic,
    mark: Option<&TokenStream>,
    cell: &TokenStream,
) -> TokenStream {
    let (private, local) = (private(), local());
    let is_blank = match &keys.empty {
        Some(Empty { pattern, .. }) => quote!(match #local { #pattern => true, _ => false }),
        None if cell.to_string() == "bool" => quote!(!#local),
        None => quote!(<#cell>::__WINLINE_BLANKS.contain(&#local)),
    };
    let check = |player: &Expr| {
        let (refusal, typed) = (gate::panic_at(player.span(), BLANK_PLAYER), mark.into_iter());
        let block = quote!({ let #local #(: #typed)* = #player; if #is_blank { #refusal } #private::forget(#local); });
        let block = with_self_as(block, generic.plain_self.as_ref());
        if mark.is_some() && !generic.is_in(&block) {
            quote!(const _: () = #block;)
        } else {
            quote!(const #block;)
        }
    };
    keys.players.iter().flatten().map(check).collect()
}
