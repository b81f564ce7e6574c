//! Errors that only the compiler can detect, raised once and in our own words.
//!
//! A missing trait would be reported wherever the emitted code needs it. Instead a constant
//! probes for the trait, and that code takes its types through a `Gate` on the constant.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, format_ident, quote};
use syn::Type;
use syn::spanned::Spanned;

use super::tokens::{located_at, private, without_lifetimes};
use crate::parse::BoardType;

pub const BOARD: &str = "IS_BOARD";
pub const CELL: &str = "IS_CELL";
pub const RULE_SET: &str = "IS_RULE_SET";

const UNALIGNED: &str = "this board cannot be borrowed, since its struct is packed; copy each cell out by a function, as in \
    `get = |game, cell| game.cells[cell], mark = Player`";

/// The constant that fails with `message` unless the probe of this name holds for `ty`.
pub fn probing(name: &str, ty: &Type, message: &str) -> TokenStream {
    let (private, probe, panic, ty) =
        (private(), format_ident!("{name}"), panic_at(ty.span(), message), without_lifetimes(ty));
    define(name, &quote!(#private::Probe::<#ty>::#probe || #panic))
}

/// The constant that fails unless `ty` is a board, with whichever cause the probes find.
pub fn board(ty: &BoardType, has_empty_key: bool, packing: Option<usize>) -> TokenStream {
    let (private, whole) = (private(), without_lifetimes(ty.whole));
    let leaf = if ty.leaf_is_cell() {
        without_lifetimes(ty.leaf)
    } else {
        let depth = probed_depth(&whole);
        quote!(<#whole as #private::Storage<#private::Depth<{ #depth }>>>::__Cell)
    };
    let (is_clone, is_comparable) = match has_empty_key {
        true => (quote!(IS_CLONE), quote!(IS_COMPARABLE)),
        false => (quote!(WRAPS_CLONE), quote!(WRAPS_COMPARABLE)),
    };
    let fault = if ty.optional_mark().is_some() && !ty.lengths.is_empty() && !has_empty_key {
        quote!(#private::Facts::of_mark(__WinlineLeaf::#is_clone, __WinlineLeaf::#is_comparable))
    } else {
        quote! {
            #private::Facts::fault(#private::Facts {
                has_empty_key: #has_empty_key,
                is_board: #private::Probe::<#whole>::IS_BOARD,
                is_container: #private::Probe::<#whole>::ONE,
                is_word: __WinlineLeaf::IS_WORD,
                is_wrapper: __WinlineLeaf::IS_WRAPPER,
                is_clone: __WinlineLeaf::#is_clone,
                is_comparable: __WinlineLeaf::#is_comparable,
            })
        }
    };
    let refusal = refuse_if(ty.whole.span(), &fault);
    let alignment = packing.map(|most| {
        let panic = panic_at(ty.whole.span(), UNALIGNED);
        quote!(if #private::align_of::<#whole>() > #most { #panic })
    });
    define(BOARD, &quote!({ type __WinlineLeaf = #private::Probe<#leaf>; #refusal #alignment true }))
}

/// How many containers `ty` has around its cells.
pub fn probed_depth(ty: &TokenStream) -> TokenStream {
    let private = private();
    let probe = quote!(#private::Probe::<#ty>);
    quote!(#private::count([#probe::ONE, #probe::TWO, #probe::THREE, #probe::FOUR]))
}

/// `ty`, once the constant of this name has been computed.
pub fn pass(name: &str, ty: impl ToTokens) -> TokenStream {
    let (private, name) = (private(), format_ident!("__WINLINE_{name}"));
    quote!(<#ty as #private::Gate<#name>>::Open)
}

/// A statement that panics at `span` if `message`, an `Option<Message>`, has one.
pub fn refuse_if(span: Span, message: &TokenStream) -> TokenStream {
    let (private, panic) = (private(), panic_at(span, quote!(__wl_fault.as_str())));
    quote!(if let #private::Some(__wl_fault) = #message { #panic })
}

/// A panic that rustc reports on the user's tokens.
pub fn panic_at(span: Span, message: impl ToTokens) -> TokenStream {
    let private = private();
    located_at(quote!(#private::panic!("{}", #message)), span)
}

fn define(name: &str, value: &TokenStream) -> TokenStream {
    let (private, name) = (private(), format_ident!("__WINLINE_{name}"));
    quote!(const #name: #private::bool = #value;)
}
