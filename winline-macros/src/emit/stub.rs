//! Stand-ins for items whose input was wrong.
//!
//! The error is placed where a type or a body belongs. rustc then treats all
//! that depends on it as already reported, so one mistake gives one message.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{DeriveInput, Error, ForeignItemFn, ItemFn};

use super::{items, root};
use crate::parse::crate_path;

pub fn win_check(item: &DeriveInput, error: &Error) -> TokenStream {
    let (root, error) = (root(crate_path(&item.attrs).as_ref()), error.to_compile_error());
    let name = &item.ident;
    let (parameters, arguments, where_clause) = item.generics.split_for_impl();
    quote! {
        const _: () = {
            type __WinlineError = #error;
            impl #parameters #root::WinCheck for #name #arguments #where_clause {
                type Mark = __WinlineError;
                const CELLS: #root::__private::usize = __WinlineError::CELLS;
                const LINES: #root::__private::Lines = __WinlineError::LINES;
                fn __shape() -> #root::__private::Tag<impl #root::__private::Shape> { __WinlineError::NEW }
                fn __source(&self) -> impl #root::__private::Source<Mark = Self::Mark> { __WinlineError::NEW }
            }
        };
    }
}

pub fn rules(item: &DeriveInput, error: &Error) -> TokenStream {
    let (root, error) = (root(crate_path(&item.attrs).as_ref()), error.to_compile_error());
    let body = quote!(__WinlineError::NEW);
    let impls = items::rule_set(&root, item, &quote!(__WinlineError), &body, &body);
    quote!(const _: () = { type __WinlineError = #error; #impls };)
}

pub fn winner(item: TokenStream, error: &Error) -> TokenStream {
    let error = error.to_compile_error();
    let with_body = syn::parse2(item.clone()).map(|ItemFn { attrs, vis, sig, .. }| (attrs, vis, sig));
    let without = || syn::parse2(item.clone()).map(|ForeignItemFn { attrs, vis, sig, .. }| (attrs, vis, sig));
    match with_body.or_else(|_| without()) {
        Ok((attrs, vis, sig)) => quote!(#(#attrs)* #vis #sig { #error }),
        Err(_) => quote!(#error #item),
    }
}
