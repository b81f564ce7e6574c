//! Errors that only the compiler can detect, raised once and in our own words.
//!
//! A missing trait would be reported wherever the emitted code needs it. Instead a constant
//! probes for the trait, and that code takes its types through a `Gate` on the constant.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, format_ident, quote};
use syn::Type;
use syn::spanned::Spanned;

use super::tokens::{located_at, without_lifetimes};

pub const BOARD: &str = "IS_BOARD";
pub const CELL: &str = "IS_CELL";
pub const RULE_SET: &str = "IS_RULE_SET";

/// The constant that fails with `message` unless the probe of this name holds for `ty`.
pub fn probing(root: &TokenStream, name: &str, ty: &Type, message: &str) -> TokenStream {
    let (probe, panic, ty) =
        (format_ident!("{name}"), panic_at(root, ty.span(), message), without_lifetimes(ty));
    define(root, name, &quote!(#root::__private::Probe::<#ty>::#probe || #panic))
}

/// The constant that fails unless `ty` is a board, with whichever cause the probes find.
pub fn board(root: &TokenStream, ty: &Type, has_empty_key: bool) -> TokenStream {
    let (private, span, ty) = (quote!(#root::__private), ty.span(), without_lifetimes(ty));
    let depth = probed_depth(root, &ty);
    let (is_clone, is_comparable) = match has_empty_key {
        true => (quote!(IS_CLONE), quote!(IS_COMPARABLE)),
        false => (quote!(WRAPS_CLONE), quote!(WRAPS_COMPARABLE)),
    };
    let fault = quote! {
        #private::Facts::fault(#private::Facts {
            has_empty_key: #has_empty_key,
            is_board: #private::Probe::<#ty>::IS_BOARD,
            is_container: #private::Probe::<#ty>::ONE,
            is_wrapper: __WinlineLeaf::IS_WRAPPER,
            is_clone: __WinlineLeaf::#is_clone,
            is_comparable: __WinlineLeaf::#is_comparable,
        })
    };
    let refusal = refuse_if(root, span, &fault);
    let body = quote! {
        type __WinlineLeaf = #private::Probe<<#ty as #private::Storage<#private::Depth<{ #depth }>>>::__Cell>;
        #refusal
        true
    };
    define(root, BOARD, &body)
}

/// How many containers `ty` has around its cells. It needs `Otherwise` in scope.
pub fn probed_depth(root: &TokenStream, ty: &TokenStream) -> TokenStream {
    let probe = quote!(#root::__private::Probe::<#ty>);
    quote!(#root::__private::depth([#probe::ONE, #probe::TWO, #probe::THREE, #probe::FOUR]))
}

/// `ty`, once the constant of this name has been computed.
pub fn pass(root: &TokenStream, name: &str, ty: impl ToTokens) -> TokenStream {
    let name = format_ident!("__WINLINE_{name}");
    quote!(<#ty as #root::__private::Gate<#name>>::Open)
}

/// A statement that panics at `span` if `message`, an `Option<Message>`, has one.
pub fn refuse_if(root: &TokenStream, span: Span, message: &TokenStream) -> TokenStream {
    let panic = panic_at(root, span, quote!(__winline_message.as_str()));
    quote!(if let #root::__private::Some(__winline_message) = #message { #panic })
}

/// A panic that rustc reports on the user's tokens.
pub fn panic_at(root: &TokenStream, span: Span, message: impl ToTokens) -> TokenStream {
    located_at(quote!(#root::__private::panic!("{}", #message)), span)
}

fn define(root: &TokenStream, name: &str, body: &TokenStream) -> TokenStream {
    let name = format_ident!("__WINLINE_{name}");
    quote! {
        const #name: #root::__private::bool = {
            use #root::__private::Otherwise as _;
            #body
        };
    }
}
