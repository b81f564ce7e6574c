//! Paths, and small rewrites of the user's tokens.

use proc_macro2::{Group, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::Path;

/// The path of the `winline` crate.
pub fn root(crate_path: Option<&Path>) -> TokenStream {
    crate_path.map_or_else(|| quote!(::winline), |path| quote!(#path))
}

/// Brings [`private`] into scope, and the answers of the probes.
pub fn imports(root: &TokenStream) -> TokenStream {
    quote!(use #root::__private::{self as __wl, Otherwise as _};)
}

/// The module of all that emitted code may name.
pub fn private() -> TokenStream {
    quote!(__wl)
}

/// For use in a constant, which cannot name the item's lifetimes.
pub fn without_lifetimes(tokens: impl ToTokens) -> TokenStream {
    rename(tokens.into_token_stream(), &|name, is_lifetime| {
        is_lifetime.then(|| Ident::new("static", name.span()))
    })
}

/// For use in a constant, which cannot say `Self`.
pub fn with_self_as(tokens: impl ToTokens, name: Option<&Ident>) -> TokenStream {
    rename(tokens.into_token_stream(), &|word, _| name.filter(|_| word == "Self").cloned())
}

/// The same tokens, for rustc to report at `span`.
pub fn located_at(tokens: TokenStream, span: Span) -> TokenStream {
    let locate = |mut token: TokenTree| {
        token.set_span(token.span().located_at(span));
        token
    };
    tokens.into_iter().map(locate).collect()
}

/// The same tokens, marked as written by the derive. rustc reports no use of a deprecated item in such code. It also
/// words its errors at more length there, so this is only for items that need it.
pub fn as_derived(tokens: TokenStream) -> TokenStream {
    let mark = |token: TokenTree| {
        let span = token.span().resolved_at(Span::call_site());
        let mut token = match token {
            TokenTree::Group(group) => Group::new(group.delimiter(), as_derived(group.stream())).into(),
            // Only its span tells which crate this names.
            TokenTree::Ident(name) if name == "$crate" => return name.into(),
            token => token,
        };
        token.set_span(span);
        token
    };
    tokens.into_iter().map(mark).collect()
}

/// `new_name` is given each name, and whether it is a lifetime's.
fn rename(tokens: TokenStream, new_name: &dyn Fn(&Ident, bool) -> Option<Ident>) -> TokenStream {
    let mut after_tick = false;
    let replace = |token: TokenTree| {
        let is_tick = matches!(&token, TokenTree::Punct(punct) if punct.as_char() == '\'');
        match (std::mem::replace(&mut after_tick, is_tick), token) {
            (is_lifetime, TokenTree::Ident(name)) => new_name(&name, is_lifetime).unwrap_or(name).into(),
            (_, TokenTree::Group(group)) => {
                let mut replaced = Group::new(group.delimiter(), rename(group.stream(), new_name));
                replaced.set_span(group.span());
                replaced.into()
            }
            (_, token) => token,
        }
    };
    tokens.into_iter().map(replace).collect()
}
