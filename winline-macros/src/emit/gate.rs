//! Errors that only the compiler can detect, raised once and in our own words.
//!
//! A missing trait would be reported wherever the emitted code needs it. Instead a constant
//! probes for the trait, and that code takes its types through a `Gate` on the constant.

use proc_macro2::{Span, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use syn::Type;
use syn::spanned::Spanned;

use super::board::without_lifetimes;

pub struct Check {
    probe: &'static str,
    message: &'static str,
}

pub const BOARD: Check = Check {
    probe: "IS_BOARD",
    message: "winline cannot read this as an array, slice or `Vec` of cells; for your own cell type, \
              add `empty = ...` to name its vacant value, or implement `winline::BoardCell`",
};

pub const RULE_SET: Check =
    Check { probe: "IS_RULE_SET", message: "this is no rule set; put `#[derive(winline::Rules)]` on it" };

/// The constant that fails unless `ty` passes the check.
pub fn define(root: &TokenStream, check: Check, ty: &Type) -> TokenStream {
    let (name, probe) = (format_ident!("__WINLINE_{}", check.probe), format_ident!("{}", check.probe));
    let (panic, ty) = (panic_at(root, ty.span(), check.message), without_lifetimes(ty));
    quote! {
        const #name: #root::__private::bool = {
            use #root::__private::Otherwise as _;
            #root::__private::Probe::<#ty>::#probe || #panic
        };
    }
}

/// `ty`, once the check has passed.
pub fn pass(root: &TokenStream, check: Check, ty: impl ToTokens) -> TokenStream {
    let name = format_ident!("__WINLINE_{}", check.probe);
    quote!(<#ty as #root::__private::Gate<#name>>::Open)
}

/// A panic that rustc reports on the user's tokens.
pub fn panic_at(root: &TokenStream, span: Span, message: impl ToTokens) -> TokenStream {
    let locate = |mut token: TokenTree| {
        token.set_span(token.span().located_at(span));
        token
    };
    quote!(#root::__private::panic!("{}", #message)).into_iter().map(locate).collect()
}
