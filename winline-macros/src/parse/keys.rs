//! The keys of `#[winline(...)]` and `#[winner(...)]`, each read on its own.

use proc_macro2::{Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::parse::{Parse, ParseStream, Parser};
use syn::{Attribute, Expr, LitStr, Meta, Path, Result, Token, Type};
use winline_geometry::{Flags, GridDirection, Strategy};

use super::values::{self, Bracketed, Located, Number};
use super::{Empty, refuse, refuse_tokens};

/// Every key, with an example of its value. A flag has none.
const KEYS: [(&str, Option<&str>); 26] = [
    ("size", Some("3")),
    ("rows", Some("6")),
    ("cols", Some("7")),
    ("dims", Some("[4, 4, 4]")),
    ("in_a_row", Some("4")),
    ("directions", Some("[rows, cols]")),
    ("wrap", None),
    ("exact", None),
    ("caro", None),
    ("renju", None),
    ("misere", None),
    ("patterns", Some("[\"XX/XX\"]")),
    ("any_orientation", None),
    ("lines", Some("[[0, 1, 2], [3, 4, 5]]")),
    ("cells", Some("24")),
    ("row_major", None),
    ("column_major", None),
    ("rules", Some("winline::games::ConnectFour")),
    ("empty", Some("Cell::Empty")),
    ("players", Some("['X', 'O']")),
    ("mark", Some("Player")),
    ("get", Some("Self::owner")),
    ("strategy", Some("packed")),
    ("gravity", None),
    ("stride", Some("7")),
    ("crate", Some("my_engine::winline")),
];

#[derive(Default)]
pub struct Keys {
    /// In the order written. Flags are recorded nowhere else.
    pub(super) written: Vec<Located<&'static str>>,
    /// Whether `gravity` has the value `first_row`.
    floor_is_first_row: bool,
    pub(super) size: Option<Number>,
    pub(super) rows: Option<Number>,
    pub(super) cols: Option<Number>,
    pub(super) dims: Option<Bracketed<Number>>,
    pub(super) in_a_row: Option<Number>,
    pub directions: Option<Bracketed<Located<GridDirection>>>,
    pub patterns: Option<Bracketed<Located<String>>>,
    pub lines: Option<Bracketed<Bracketed<Located<usize>>>>,
    pub(super) cells: Option<Number>,
    pub(super) stride: Option<Number>,
    pub strategy: Option<Located<Strategy>>,
    pub rules: Option<Type>,
    pub empty: Option<Empty>,
    pub players: Option<Vec<Expr>>,
    pub get: Option<Expr>,
    pub mark: Option<Type>,
    pub crate_path: Option<Path>,
}

impl Keys {
    pub fn of_attributes(attributes: &[Attribute]) -> Result<Self> {
        let mut keys = Self::default();
        winline_metas(attributes).try_for_each(|meta| match meta {
            Meta::List(list) => keys.read(list.tokens.clone()),
            other => refuse_tokens(other, "put the keys in parentheses, as in `#[winline(size = 3)]`"),
        })?;
        Ok(keys)
    }

    pub fn read(&mut self, tokens: TokenStream) -> Result<()> {
        let read_all = |input: ParseStream| {
            while !input.is_empty() {
                self.read_key(input)?;
                values::comma(input)?;
            }
            Ok(())
        };
        read_all.parse2(tokens)
    }

    pub fn span(&self, name: &str) -> Option<Span> {
        let key = self.written.iter().find(|key| key.value == name);
        key.map(|key| key.span)
    }

    pub fn has(&self, name: &str) -> bool {
        self.span(name).is_some()
    }

    pub fn flags(&self) -> Flags {
        Flags::from_keys(|name| self.has(name), self.floor_is_first_row)
    }

    fn read_key(&mut self, input: ParseStream) -> Result<()> {
        let fork = input.fork();
        if fork.parse::<syn::Ident>().is_ok_and(|word| word == "board") {
            return refuse(input.span(), "`board` marks a field; write `#[winline(board)]` above the field");
        }
        let Located { value: index, span } = values::word(input, "key", &KEYS.map(|key| key.0))?;
        let (name, example) = KEYS[index];
        if self.has(name) {
            return refuse(span, format!("`{name}` is given twice; remove one"));
        }
        self.written.push(Located { value: name, span });

        let has_equals = input.parse::<Option<Token![=]>>()?.is_some();
        match example {
            None if has_equals && name == "gravity" => {
                self.floor_is_first_row =
                    values::word(input, "floor", &["first_row", "last_row"])?.value == 0;
                Ok(())
            }
            None if has_equals => {
                refuse(span, format!("`{name}` takes no value; write `{name}` alone, or leave it out"))
            }
            None => Ok(()),
            Some(example) if has_equals && !values::at_end_of_value(input) => {
                self.read_value(name, &format!("{name} = {example}"), input)
            }
            Some(example) => refuse(span, format!("`{name}` needs a value, as in `{name} = {example}`")),
        }
    }

    fn read_value(&mut self, name: &str, example: &str, input: ParseStream) -> Result<()> {
        match name {
            "size" => self.size = Some(values::number(input)?),
            "rows" => self.rows = Some(values::number(input)?),
            "cols" => self.cols = Some(values::number(input)?),
            "in_a_row" => self.in_a_row = Some(values::number(input)?),
            "cells" => self.cells = Some(values::number(input)?),
            "stride" => self.stride = Some(values::number(input)?),
            "dims" => self.dims = Some(values::list(input, example, values::number)?),
            "directions" => self.directions = Some(directions(input, example)?),
            "lines" => {
                let line = |input: ParseStream| values::list(input, example, values::cell);
                self.lines = Some(values::list(input, example, line)?);
            }
            "patterns" => self.patterns = Some(patterns(input, example)?),
            "strategy" => {
                let Located { value, span } = values::word(input, "strategy", &["chain", "packed"])?;
                let value = [Strategy::Chain, Strategy::Packed][value];
                self.strategy = Some(Located { value, span });
            }
            "empty" => self.empty = Some(Empty::parse(input)?),
            "players" => self.players = Some(players(input, example)?),
            "rules" => self.rules = Some(syntax(input, Type::parse, "the name of a rule set", example)?),
            "get" => self.get = Some(syntax(input, Expr::parse, "a function or a closure", example)?),
            "mark" => self.mark = Some(syntax(input, Type::parse, "a type", example)?),
            _ => self.crate_path = Some(syntax(input, module_path, "a path", example)?),
        }
        Ok(())
    }
}

/// The value of `crate`, found even if other keys are wrong, for a stub to use.
pub fn crate_path(attributes: &[Attribute]) -> Option<Path> {
    let is = |token: &TokenTree, text: &str| token.to_string() == text;
    let mut lists = winline_metas(attributes).filter_map(|meta| meta.require_list().ok());
    lists.find_map(|list| {
        let tokens: Vec<TokenTree> = list.tokens.clone().into_iter().collect();
        let key = tokens.windows(2).position(|pair| is(&pair[0], "crate") && is(&pair[1], "="))?;
        let value = tokens[key + 2..].iter().take_while(|token| !is(token, ","));
        module_path.parse2(value.cloned().collect()).ok()
    })
}

/// A path that `use` accepts, which rules out `Self`.
pub(super) fn module_path(input: ParseStream) -> Result<Path> {
    let path = Path::parse_mod_style(input)?;
    let is_type = path.segments.iter().any(|segment| segment.ident == "Self");
    if is_type { refuse_tokens(path, "`Self` is no module") } else { Ok(path) }
}

pub(super) fn winline_metas(attributes: &[Attribute]) -> impl Iterator<Item = &Meta> {
    let metas = attributes.iter().map(|attribute| &attribute.meta);
    metas.filter(|meta| meta.path().is_ident("winline"))
}

fn syntax<T>(
    input: ParseStream,
    parse: fn(ParseStream) -> Result<T>,
    wanted: &str,
    example: &str,
) -> Result<T> {
    let span = input.span();
    parse(input).or_else(|_| refuse(span, format!("expected {wanted}, as in `{example}`")))
}

fn directions(input: ParseStream, example: &str) -> Result<Bracketed<Located<GridDirection>>> {
    use GridDirection::{AntiDiagonals, Cols, Diagonals, Rows};
    values::list(input, example, |input| {
        let names = ["rows", "cols", "diagonals", "anti_diagonals"];
        let Located { value, span } = values::word(input, "direction", &names)?;
        Ok(Located { value: [Rows, Cols, Diagonals, AntiDiagonals][value], span })
    })
}

fn patterns(input: ParseStream, example: &str) -> Result<Bracketed<Located<String>>> {
    let list = values::list(input, example, |input| {
        let text: LitStr = syntax(input, Parse::parse, "a picture in quotes", example)?;
        Ok(Located { value: text.value(), span: text.span() })
    })?;
    if list.value.is_empty() {
        return refuse(
            list.span,
            format!("there is no picture; draw one, as in `{example}`, or remove `patterns`"),
        );
    }
    Ok(list)
}

fn players(input: ParseStream, example: &str) -> Result<Vec<Expr>> {
    let list = values::list(input, example, |input| syntax(input, Expr::parse, "a mark", example))?;
    if list.value.is_empty() {
        return refuse(
            list.span,
            "nobody could win; list the marks, or remove `players` to let any mark win",
        );
    }
    match first_repeat(&list.value, |player| player.to_token_stream().to_string()) {
        Some(repeat) => refuse_tokens(repeat, "this player is given twice; remove one"),
        None => Ok(list.value),
    }
}

fn first_repeat<T, K: PartialEq>(items: &[T], key: impl Fn(&T) -> K) -> Option<&T> {
    let keys: Vec<K> = items.iter().map(key).collect();
    let index = (0..keys.len()).find(|&index| keys[..index].contains(&keys[index]))?;
    Some(&items[index])
}
