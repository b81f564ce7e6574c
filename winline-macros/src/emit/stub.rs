//! Stand-ins for items whose input was wrong.
//!
//! The error is placed in a type or a body. rustc then treats all that depends
//! on it as already reported, so one mistake gives one message.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{DeriveInput, Error, ForeignItemFn, ItemFn};

use super::items;
use super::tokens::{imports, root};
use crate::parse::crate_path;

pub fn win_check(item: &DeriveInput, error: &Error) -> TokenStream {
    let (root, error) = (root(crate_path(&item.attrs).as_ref()), error.to_compile_error());
    let name = &item.ident;
    let (parameters, arguments, where_clause) = item.generics.split_for_impl();
    quote! {
        const _: () = {
            type __WinlineError = <() as #root::__private::Gate<{ #error }>>::Open;
            impl #parameters #root::WinCheck for #name #arguments #where_clause {
                type Mark = __WinlineError;
                const CELLS: #root::__private::usize = 0;
                const LINES: #root::__private::StaticLines = &[];
                fn __plan() -> #root::__private::Plan<'static, impl #root::__private::Shape> { #root::__private::stub::<__WinlineError>() }
                fn __source(&self) -> impl #root::__private::Source<Mark = Self::Mark> { #root::__private::stub::<__WinlineError>() }
            }
        };
    }
}

pub fn rules(item: &DeriveInput, error: &Error) -> TokenStream {
    let (root, error) = (root(crate_path(&item.attrs).as_ref()), error.to_compile_error());
    let (imports, impls) = (imports(&root), items::rule_set(&root, item, &quote!(__WinlineError), true));
    quote!(const _: () = { #imports type __WinlineError = <() as #root::__private::Gate<{ #error }>>::Open; #impls };)
}

pub fn board_cell(item: &DeriveInput, error: &Error) -> TokenStream {
    let (root, error) = (root(crate_path(&item.attrs).as_ref()), error.to_compile_error());
    let name = &item.ident;
    let (parameters, arguments, where_clause) = item.generics.split_for_impl();
    quote! {
        impl #parameters #root::BoardCell for #name #arguments #where_clause {
            type Mark = <() as #root::__private::Gate<{ #error }>>::Open;
            fn mark(&self) -> #root::__private::Option<Self::Mark> { #root::__private::stub() }
        }
    }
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
