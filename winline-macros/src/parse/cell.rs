//! The enum or struct under `#[derive(BoardCell)]`.

use syn::parse::ParseStream;
use syn::{Attribute, Data, DeriveInput, Fields, Ident, Member, Result, Token, Type};

use super::keys::{module_path, winline_metas};
use super::{refuse_tokens, values};

pub enum Cell<'a> {
    /// It hands every question to this field.
    Struct(Member, &'a Type),
    /// Either players or holders, but not both.
    Enum(Vec<Variant<'a>>),
}

pub struct Variant<'a> {
    pub name: &'a Ident,
    pub role: Role<'a>,
    pub has_fields: bool,
}

pub enum Role<'a> {
    Empty,
    Blocked,
    Player,
    /// This field is the mark.
    Holder(Member, &'a Type),
}

pub fn cell(item: &DeriveInput) -> Result<Cell<'_>> {
    for meta in winline_metas(&item.attrs) {
        let crate_key = |input: ParseStream| {
            input.parse::<Token![crate]>()?;
            input.parse::<Token![=]>()?;
            module_path(input).and_then(|_| values::comma(input))
        };
        if meta.require_list().and_then(|list| list.parse_args_with(crate_key)).is_err() {
            return refuse_tokens(
                meta,
                "only `crate = ...` goes here; put `#[winline(empty)]` on a variant, or `#[winline(mark)]` on a field",
            );
        }
    }
    match &item.data {
        Data::Struct(data) => match mark_field(&data.fields)? {
            (Some((member, ty)), _) => Ok(Cell::Struct(member, ty)),
            (None, _) if data.fields.is_empty() => refuse_tokens(
                &item.ident,
                "a cell needs a field that says whose it is; add one, such as `Option<Player>`",
            ),
            (None, _) => refuse_tokens(&item.ident, WHICH_FIELD),
        },
        Data::Enum(data) => variants(&item.ident, data.variants.iter()).map(Cell::Enum),
        Data::Union(_) => {
            refuse_tokens(&item.ident, "`BoardCell` needs an enum or a struct; implement it by hand")
        }
    }
}

const WHICH_FIELD: &str = "which field is the mark? Put `#[winline(mark)]` before it";

fn variants<'a>(name: &Ident, written: impl Iterator<Item = &'a syn::Variant>) -> Result<Vec<Variant<'a>>> {
    let (mut variants, mut unsaid_holder) = (Vec::new(), None);
    for variant in written {
        let word = word(&variant.attrs, &["empty", "blocked", "mark"])?;
        let (field, is_said) = mark_field(&variant.fields)?;
        let role = match (word, field) {
            (Some("empty" | "blocked"), _) if is_said => {
                return refuse_tokens(
                    &variant.ident,
                    "an `empty` or `blocked` variant has no mark; remove one of the two",
                );
            }
            (Some("empty"), _) => Role::Empty,
            (Some("blocked"), _) => Role::Blocked,
            (None, _) if variant.fields.is_empty() => Role::Player,
            (_, Some((member, ty))) => {
                if word.is_none() && !is_said {
                    unsaid_holder = Some(&variant.ident);
                }
                Role::Holder(member, ty)
            }
            _ if variant.fields.is_empty() => {
                return refuse_tokens(
                    &variant.ident,
                    "a variant with no fields is a player itself; remove `mark`",
                );
            }
            _ => return refuse_tokens(&variant.ident, WHICH_FIELD),
        };
        variants.push(Variant { name: &variant.ident, role, has_fields: !variant.fields.is_empty() });
    }
    let holders = variants.iter().filter(|variant| matches!(variant.role, Role::Holder(..))).count();
    let player = variants.iter().find(|variant| matches!(variant.role, Role::Player));
    match (holders, player, unsaid_holder) {
        _ if !variants.iter().any(|variant| matches!(variant.role, Role::Empty)) => {
            refuse_tokens(name, "which variant is a vacant cell? Put `#[winline(empty)]` before it")
        }
        (0, None, _) => refuse_tokens(
            name,
            "nobody could win; add a variant for each player, or one that holds the player",
        ),
        (1.., Some(player), _) => refuse_tokens(
            player.name,
            "another variant holds the mark, so this one cannot be a player; \
             if it is nobody's, put `#[winline(blocked)]` before it",
        ),
        (2.., _, Some(holder)) => refuse_tokens(
            holder,
            "several variants have fields, and equal fields would be one player; if that is meant, put \
             `#[winline(mark)]` before each, and if the variants are the players, implement `BoardCell` by hand",
        ),
        _ => Ok(variants),
    }
}

/// The field under `#[winline(mark)]` or else the only one, and whether it says so.
fn mark_field(fields: &Fields) -> Result<(Option<(Member, &Type)>, bool)> {
    let mut marked = None;
    for (field, member) in fields.iter().zip(fields.members()) {
        if word(&field.attrs, &["mark"])?.is_some() && marked.replace((member, &field.ty)).is_some() {
            return refuse_tokens(field, "the mark is named twice; keep one `#[winline(mark)]`");
        }
    }
    let is_said = marked.is_some();
    let only =
        fields.members().zip(fields).map(|(member, field)| (member, &field.ty)).find(|_| fields.len() == 1);
    Ok((marked.or(only), is_said))
}

/// The one word in `#[winline(...)]`, if there is such an attribute.
fn word(attributes: &[Attribute], allowed: &[&'static str]) -> Result<Option<&'static str>> {
    let mut found = None;
    for meta in winline_metas(attributes) {
        let read = |input: ParseStream| {
            let word = allowed[values::word(input, "key", allowed)?.value];
            if !input.is_empty() || found.replace(word).is_some() {
                return refuse_tokens(meta, format!("only one word goes here, as in `#[winline({word})]`"));
            }
            Ok(())
        };
        meta.require_list()?.parse_args_with(read)?;
    }
    Ok(found)
}
