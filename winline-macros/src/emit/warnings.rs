//! Warnings for keys that compile but cannot be what was meant. rustc shows one only if the
//! whole path of the deprecated item has the user's span.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Expr, ExprLit, Lit};

use super::board::Board;
use crate::parse::{Keys, bare};

/// An item that warns at `span`, with the message called `name`, if the constant `condition` holds.
pub fn warn_if(root: &TokenStream, span: Span, name: &str, condition: &TokenStream) -> TokenStream {
    let name = Ident::new(name, span);
    let path = quote_spanned!(span=> __WinlineWarning::#name);
    quote! {
        const _: () = {
            type __WinlineWarning = #root::__private::Warning<{ #condition }>;
            #path
        };
    }
}

/// A player written as `0` is vacant only if the cell is its own mark, which the type checker knows.
pub fn blank_literals(root: &TokenStream, keys: &Keys, stored: &TokenStream) -> TokenStream {
    let mut players = keys.players.iter().flatten();
    let Some(blank) = players.find(|player| keys.empty.is_none() && is_blank_literal(player)) else {
        return stored.clone();
    };
    let call = quote_spanned!(blank.span()=> .lists_a_blank());
    quote!({ use #root::__private::Otherwise as _; #stored #call })
}

impl Board<'_> {
    /// The other players that can be seen to be vacant.
    pub fn vacant_players(&self) -> TokenStream {
        let (root, leaf) = (self.root, self.ty.leaf);
        let warnings = self.keys.players.iter().flatten().filter_map(|player| {
            let can_compute = self.ty.leaf_is_primitive() && self.depth_of_cell() == 0 && !self.generic.is_in(player);
            let condition = match &self.keys.empty {
                Some(empty) if empty.alternatives().iter().any(|&pattern| text(pattern) == text(player)) => quote!(true),
                Some(empty) if can_compute && !self.generic.is_in(&empty.pattern) => {
                    let pattern = &empty.pattern;
                    quote!(const __WINLINE_PLAYER: #leaf = #player; match __WINLINE_PLAYER { #pattern => true, _ => false })
                }
                None if can_compute && !matches!(bare(player), Expr::Lit(_)) => {
                    quote!(#root::__private::Blank::<#leaf>::is(#player))
                }
                _ => return None,
            };
            Some(warn_if(root, player.span(), "VACANT_PLAYER", &condition))
        });
        warnings.collect()
    }
}

fn is_blank_literal(player: &Expr) -> bool {
    match bare(player) {
        Expr::Lit(ExprLit { lit: Lit::Int(number), .. }) => number.base10_digits() == "0",
        Expr::Lit(ExprLit { lit: Lit::Byte(byte), .. }) => byte.value() == 0,
        Expr::Lit(ExprLit { lit: Lit::Bool(flag), .. }) => !flag.value,
        Expr::Lit(ExprLit { lit: Lit::Char(symbol), .. }) => " ._-\0".contains(symbol.value()),
        _ => false,
    }
}

fn text(tokens: impl ToTokens) -> String {
    tokens.into_token_stream().to_string()
}
