//! Tells which tokens a `const` item beside the user's item could not name.

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{DeriveInput, Generics};

pub struct Generic {
    names: Vec<String>,
    is_in_unknown_impl: bool,
    /// What `Self` is, if a bare name can stand for it.
    pub plain_self: Option<Ident>,
}

impl Generic {
    pub fn of_struct(item: &DeriveInput) -> Self {
        Self {
            plain_self: item.generics.params.is_empty().then(|| item.ident.clone()),
            ..Self::new(&item.generics)
        }
    }

    fn new(generics: &Generics) -> Self {
        let types = generics.type_params().map(|parameter| &parameter.ident);
        let constants = generics.const_params().map(|parameter| &parameter.ident);
        let mut names: Vec<String> = types.chain(constants).map(ToString::to_string).collect();
        names.extend(["Self", "impl"].map(String::from));
        Self { names, is_in_unknown_impl: false, plain_self: None }
    }

    /// An attribute cannot see the `impl` around its function, so a name of one letter may be generic.
    pub fn of_function(generics: &Generics) -> Self {
        Self { is_in_unknown_impl: true, ..Self::new(generics) }
    }

    pub fn may_hide_parameters(&self) -> bool {
        self.is_in_unknown_impl
    }

    pub fn is_in(&self, tokens: impl ToTokens) -> bool {
        self.is_in_stream(tokens.into_token_stream())
    }

    fn is_in_stream(&self, tokens: TokenStream) -> bool {
        // What follows `::` is an item, whatever its name.
        let mut colons = 0;
        tokens.into_iter().any(|token| {
            let is_colon = matches!(&token, TokenTree::Punct(punct) if punct.as_char() == ':');
            let is_in_path = colons == 2;
            colons = if is_colon { colons + 1 } else { 0 };
            match token {
                TokenTree::Group(group) => self.is_in_stream(group.stream()),
                TokenTree::Ident(name) if !is_in_path => {
                    let name = name.to_string();
                    let is_capital = name.len() == 1 && name.starts_with(char::is_uppercase);
                    self.names.contains(&name) || (self.is_in_unknown_impl && is_capital)
                }
                _ => false,
            }
        })
    }
}
