//! The values that keys take: numbers, words and lists of them.

use proc_macro2::Span;
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{Ident, LitInt, Result, Token, bracketed, token};

use super::{refuse, spelling};

#[derive(Clone, Copy)]
pub struct Located<T> {
    pub value: T,
    pub span: Span,
}

pub type Number = Located<usize>;
pub type List<T> = Located<Vec<T>>;

pub fn at_end_of_value(input: ParseStream) -> bool {
    input.is_empty() || input.peek(Token![,])
}

/// A number too large for `usize` saturates, and so fails the limits later.
pub fn number(input: ParseStream) -> Result<Number> {
    let span = input.span();
    if input.peek(Ident::peek_any) && !input.peek(syn::LitBool) {
        return refuse(
            span,
            "a macro cannot read a constant; write the number itself, \
             which is checked against the array's length",
        );
    }
    let literal = input.parse::<LitInt>().ok();
    let is_operand = input.cursor().punct().is_some() && !at_end_of_value(input);
    match literal {
        Some(literal) if !is_operand && !literal.base10_digits().starts_with('-') => {
            let value = literal.base10_parse().unwrap_or(usize::MAX);
            Ok(Located { value, span })
        }
        _ => refuse(span, "expected a whole number; write one integer literal, such as `3`"),
    }
}

pub fn positive(input: ParseStream) -> Result<Number> {
    let number = number(input)?;
    if number.value == 0 {
        return refuse(number.span, "this cannot be 0; use 1 or more");
    }
    Ok(number)
}

pub fn list<T>(
    input: ParseStream,
    example: &str,
    item: impl Fn(ParseStream) -> Result<T>,
) -> Result<List<T>> {
    if !input.peek(token::Bracket) {
        return refuse(input.span(), format!("expected a list in brackets, as in `{example}`"));
    }
    let content;
    let span = bracketed!(content in input).span.join();
    let mut value = Vec::new();
    while !content.is_empty() {
        value.push(item(&content)?);
        comma(&content)?;
    }
    Ok(Located { value, span })
}

/// The comma after an item, which the last may leave out.
pub fn comma(input: ParseStream) -> Result<()> {
    if !at_end_of_value(input) {
        return refuse(input.span(), "expected `,` before this");
    }
    input.parse::<Option<Token![,]>>().map(drop)
}

/// One of `names`, as its index.
pub fn word(input: ParseStream, kind: &str, names: &[&str]) -> Result<Located<usize>> {
    let span = input.span();
    let Ok(written) = Ident::parse_any(input).map(|word| word.unraw().to_string()) else {
        let names = names.join("`, `");
        return refuse(span, format!("expected a {kind}, without quotes; use one of `{names}`"));
    };
    match names.iter().position(|name| *name == written) {
        Some(value) => Ok(Located { value, span }),
        None => refuse(span, format!("unknown {kind} `{written}`; {}", spelling::advice(&written, names))),
    }
}
