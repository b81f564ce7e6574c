//! The body-less function under `#[winner]`.

use proc_macro2::{Span, TokenStream};
use syn::{FnArg, ForeignItemFn, Ident, ItemFn, Pat, Result, ReturnType, Type};

use super::board_type::ungrouped;
use super::{refuse, refuse_tokens};

const EXAMPLE: &str = "fn winner(cells: &[Option<Player>; 9]) -> Option<Player>;";

pub struct Function {
    pub item: ForeignItemFn,
    pub parameter: Ident,
    /// What the parameter is, or refers to.
    pub board: Type,
    pub is_by_reference: bool,
    pub answer: Type,
}

impl Function {
    pub fn parse(tokens: TokenStream) -> Result<Self> {
        if let Ok(function) = syn::parse2::<ItemFn>(tokens.clone()) {
            return refuse(
                function.block.brace_token.span.join(),
                "`#[winner]` writes the body; replace this one with `;`",
            );
        }
        let Ok(item) = syn::parse2::<ForeignItemFn>(tokens) else {
            return refuse(
                Span::call_site(),
                format!("`#[winner]` goes on a function without a body, as in `{EXAMPLE}`"),
            );
        };
        let signature = &item.sig;
        if let Some(token) = signature.constness {
            return refuse_tokens(
                token,
                "a winner function cannot be `const`; remove this, or use a rule set's `has_line`",
            );
        }
        if let Some(token) = signature.asyncness {
            return refuse_tokens(token, "a winner function has nothing to wait for; remove `async`");
        }
        let mut inputs = signature.inputs.iter();
        let board = match inputs.next() {
            Some(FnArg::Typed(board)) => board,
            Some(receiver) => {
                return refuse_tokens(
                    receiver,
                    "take the board instead of `self`, or put `#[derive(WinCheck)]` on the struct",
                );
            }
            None => {
                return refuse(
                    signature.paren_token.span.join(),
                    format!("the function needs the board as its parameter, as in `{EXAMPLE}`"),
                );
            }
        };
        if let Some(extra) = inputs.next() {
            return refuse_tokens(extra, "the board must be the only parameter; remove this one");
        }
        let Pat::Ident(parameter) = &*board.pat else {
            return refuse_tokens(&board.pat, "give the board a plain name, such as `cells`");
        };
        let ReturnType::Type(_, answer) = &signature.output else {
            return refuse_tokens(
                &signature.ident,
                "the function needs a return type; add `-> Option<Mark>` or `-> Outcome<Mark>`",
            );
        };
        let (board, is_by_reference) = match ungrouped(&board.ty) {
            Type::Reference(reference) => ((*reference.elem).clone(), true),
            other => (other.clone(), false),
        };
        Ok(Self {
            parameter: parameter.ident.clone(),
            board,
            is_by_reference,
            answer: (**answer).clone(),
            item,
        })
    }
}
