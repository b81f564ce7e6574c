//! The enum or struct under `#[derive(BoardCell)]`.

use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::{Attribute, Data, DeriveInput, Fields, Ident, Member, Result, Token, Type};

use super::keys::{module_path, winline_metas};
use super::{BoardType, Empty, refuse_tokens, values};

pub enum CellForm<'a> {
    /// It hands every question to this field. With a pattern for its blank, the field is the mark itself.
    Struct(Member, &'a Type, Option<Box<Empty>>),
    /// Either players or holders, but not both.
    Enum(Vec<CellVariant<'a>>),
}

pub struct CellVariant<'a> {
    pub name: &'a Ident,
    pub role: Role<'a>,
}

pub enum Role<'a> {
    Empty,
    Blocked,
    Player,
    /// This field is the mark.
    Holder(Member, &'a Type),
}

pub fn cell(item: &DeriveInput) -> Result<CellForm<'_>> {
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
            (Some(MarkField { member, ty, empty }), _) => {
                let is_bool = ty.to_token_stream().to_string() == "bool";
                let empty = empty.or_else(|| Empty::parse.parse_str("false").ok().filter(|_| is_bool));
                Ok(CellForm::Struct(member, ty, empty.map(Box::new)))
            }
            (None, _) if data.fields.is_empty() => refuse_tokens(
                &item.ident,
                "a cell needs a field that says whose it is; add one, such as `Option<Player>`",
            ),
            (None, _) => refuse_tokens(&item.ident, WHICH_FIELD),
        },
        Data::Enum(data) => variants(&item.ident, data.variants.iter()).map(CellForm::Enum),
        Data::Union(_) => {
            refuse_tokens(&item.ident, "`BoardCell` needs an enum or a struct; implement it by hand")
        }
    }
}

const OWN_VARIANT: &str = "a variant's mark must be a player, and cannot be vacant; give the vacant cell a variant of \
                           its own, as in `#[winline(empty)] Floor, Taken(Player)`";
const WHICH_FIELD: &str = "which field is the mark? Put `#[winline(mark)]` before it";

fn variants<'a>(
    name: &Ident,
    written: impl Iterator<Item = &'a syn::Variant>,
) -> Result<Vec<CellVariant<'a>>> {
    let (mut variants, mut unsaid_holder, mut unsaid_player, mut suspect) = (Vec::new(), None, None, None);
    for variant in written {
        let word = word(&variant.attrs, &["empty", "blocked", "player", "mark"])?;
        let (field, is_said) = mark_field(&variant.fields)?;
        if word.is_none() && !is_said && sounds_like_nobodys(&variant.ident) {
            suspect = suspect.or(Some(&variant.ident));
        }
        let role = match (word, field) {
            (Some("empty" | "blocked"), _) if is_said => {
                return refuse_tokens(
                    &variant.ident,
                    "an `empty` or `blocked` variant has no mark; remove one of the two",
                );
            }
            (Some("empty"), _) => Role::Empty,
            (Some("blocked"), _) => Role::Blocked,
            (None | Some("player"), _) if variant.fields.is_empty() => {
                unsaid_player = unsaid_player.or(word.is_none().then_some(&variant.ident));
                Role::Player
            }
            (Some("player"), _) => {
                return refuse_tokens(
                    &variant.ident,
                    "only a variant with no fields is a player itself; remove `player`",
                );
            }
            (_, Some(MarkField { empty: Some(empty), .. })) => {
                return refuse_tokens(empty.pattern, OWN_VARIANT);
            }
            (_, Some(MarkField { ty, .. })) if BoardType::is_option(ty) => {
                return refuse_tokens(ty, OWN_VARIANT);
            }
            (_, Some(MarkField { member, ty, .. })) => {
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
        variants.push(CellVariant { name: &variant.ident, role });
    }
    let holders = variants.iter().filter(|variant| matches!(variant.role, Role::Holder(..))).count();
    let player = variants.iter().find(|variant| matches!(variant.role, Role::Player));
    let players = variants.iter().filter(|variant| matches!(variant.role, Role::Player)).count();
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
        _ => match unsaid_player.filter(|_| players >= 3) {
            Some(variant) => refuse_tokens(
                variant,
                "is this a player? With three or more candidates, winline does not guess; put `#[winline(player)]` \
                 before each player, and `#[winline(blocked)]` before each variant that is filled but nobody's",
            ),
            None => suspect.map_or(Ok(variants), |variant| {
                refuse_tokens(
                    variant,
                    "this name suggests a cell that is nobody's, and yet it would win; put `#[winline(blocked)]` before it. \
                     If it is a player, put `#[winline(player)]`, or `#[winline(mark)]` if it holds one",
                )
            }),
        },
    }
}

/// Words for a cell that is filled but nobody's, or that is not in play.
const NOBODYS: &str = "barrier blank block blocked blocker border boundary both dead disabled draw drawn edge empty fence \
    forbidden free hole invalid locked neither neutral nobody none null obstacle obstructed off out outside padding \
    reserved sentinel stalemate tie tied unavailable unplayable unused vacant void wall";

/// Whether some word of a name such as `OutOfBounds` or `WALL` is one of those.
fn sounds_like_nobodys(name: &Ident) -> bool {
    let (mut words, mut is_after_small) = (String::new(), false);
    for symbol in name.to_string().chars() {
        words.extend((symbol.is_uppercase() && is_after_small).then_some(' '));
        words.extend(symbol.to_lowercase());
        is_after_small = symbol.is_lowercase();
    }
    let is_listed = |word: &str| {
        NOBODYS.split(' ').any(|listed| listed == word || Some(listed) == word.strip_suffix('s'))
    };
    words.split(|symbol: char| !symbol.is_alphabetic()).any(is_listed)
}

struct MarkField<'a> {
    member: Member,
    ty: &'a Type,
    empty: Option<Empty>,
}

/// The field under `#[winline(mark)]` or else the only one, and whether it says so.
fn mark_field(fields: &Fields) -> Result<(Option<MarkField<'_>>, bool)> {
    let mut marked = None;
    for (field, member) in fields.iter().zip(fields.members()) {
        let mut metas = winline_metas(&field.attrs).peekable();
        if metas.peek().is_none() {
            continue;
        }
        let mut empty = None;
        let mut read = |input: ParseStream| {
            while !input.is_empty() {
                if values::word(input, "key", &["mark", "empty"])?.value == 1
                    && (input.parse::<Token![=]>().is_err() || empty.replace(Empty::parse(input)?).is_some())
                {
                    return refuse_tokens(
                        field,
                        "give the field's blank once, as in `#[winline(mark, empty = 0)]`",
                    );
                }
                values::comma(input)?;
            }
            Ok(())
        };
        metas.try_for_each(|meta| meta.require_list()?.parse_args_with(&mut read))?;
        if marked.replace(MarkField { member, ty: &field.ty, empty }).is_some() {
            return refuse_tokens(field, "the mark is named twice; keep one `#[winline(mark)]`");
        }
    }
    let is_said = marked.is_some();
    let mut all =
        fields.members().zip(fields).map(|(member, field)| MarkField { member, ty: &field.ty, empty: None });
    Ok((marked.or(all.find(|_| fields.len() == 1)), is_said))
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
