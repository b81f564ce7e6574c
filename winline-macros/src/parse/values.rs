//! The values that keys take: numbers, words and lists of them.

use proc_macro2::Span;
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::spanned::Spanned;
use syn::{Expr, ExprLit, ExprUnary, Ident, Lit, Result, Stmt, Token, UnOp, bracketed, token};

use super::{refuse, refuse_tokens, spelling};

#[derive(Clone, Copy)]
pub struct Located<T> {
    pub value: T,
    pub span: Span,
}

pub type Bracketed<T> = Located<Vec<T>>;

const NO_NUMBER: &str = "expected a whole number, such as `3`, or a `usize` constant";

pub const INTEGER_TYPES: [&str; 12] =
    ["i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16", "u32", "u64", "u128", "usize"];

#[derive(Clone)]
pub struct Number {
    pub expr: Expr,
    /// One too large for `usize` saturates, and so fails the limits later.
    pub literal: Option<usize>,
    pub span: Span,
}

impl Number {
    pub fn new(written: &Expr) -> Result<Self> {
        let (expr, span) = (bare(written), written.span());
        let literal = match expr {
            Expr::Lit(ExprLit { lit: Lit::Int(literal), .. })
                if !literal.base10_digits().starts_with('-') =>
            {
                if !literal.suffix().is_empty() && !INTEGER_TYPES.contains(&literal.suffix()) {
                    return refuse(
                        span,
                        format!(
                            "`{literal}` is not one number; give the sides apart, \
                             as in `rows = 6, cols = 7` or `dims = [4, 4, 4]`"
                        ),
                    );
                }
                Some(literal.base10_parse().unwrap_or(usize::MAX))
            }
            Expr::Lit(_)
            | Expr::Unary(ExprUnary { op: UnOp::Neg(_), .. })
            | Expr::Array(_)
            | Expr::Tuple(_) => {
                return refuse(span, NO_NUMBER);
            }
            _ => None,
        };
        Ok(Self { expr: expr.clone(), literal, span })
    }

    /// A name in it that starts with a small letter and is no function's, such as `n` or the `self` of `self.rows`.
    pub fn variable(&self) -> Option<&Ident> {
        fn find(expr: &Expr) -> Option<&Ident> {
            match bare(expr) {
                Expr::Path(path) => path
                    .path
                    .get_ident()
                    .filter(|name| name.unraw().to_string().starts_with(char::is_lowercase)),
                Expr::Binary(binary) => find(&binary.left).or(find(&binary.right)),
                Expr::Call(call) => call.args.iter().find_map(find),
                Expr::Cast(cast) => find(&cast.expr),
                Expr::Field(field) => find(&field.base),
                Expr::Index(index) => find(&index.expr),
                Expr::MethodCall(call) => find(&call.receiver),
                Expr::Unary(unary) => find(&unary.expr),
                _ => None,
            }
        }
        find(&self.expr)
    }

    /// Whether it is a single name, as a const generic must be.
    pub fn is_name(&self) -> bool {
        matches!(&self.expr, Expr::Path(path) if path.path.get_ident().is_some())
    }
}

/// Without the brackets, visible or not, around the whole of it.
pub fn bare(expr: &Expr) -> &Expr {
    match expr {
        Expr::Group(group) => bare(&group.expr),
        Expr::Paren(paren) => bare(&paren.expr),
        Expr::Block(block) => match &block.block.stmts[..] {
            [Stmt::Expr(inner, None)] => bare(inner),
            _ => expr,
        },
        _ => expr,
    }
}

pub fn at_end_of_value(input: ParseStream) -> bool {
    input.is_empty() || input.peek(Token![,])
}

/// A side, a length or a stride: a literal, or an expression for the compiler to work out.
pub fn number(input: ParseStream) -> Result<Number> {
    let span = input.span();
    input.parse().or_else(|_| refuse(span, NO_NUMBER)).and_then(|expr| Number::new(&expr))
}

/// A cell of a listed line.
pub fn cell(input: ParseStream) -> Result<Located<usize>> {
    let number = number(input)?;
    match number.literal {
        Some(value) => Ok(Located { value, span: number.span }),
        None => refuse_tokens(number.expr, "a cell in `lines` cannot be a constant; write the number itself"),
    }
}

pub fn list<T>(
    input: ParseStream,
    example: &str,
    item: impl Fn(ParseStream) -> Result<T>,
) -> Result<Bracketed<T>> {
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
