//! Finds the board among a struct's fields.

use syn::punctuated::Punctuated;
use syn::{Data, DeriveInput, Field, LitInt, Member, Meta, Result, Token, Type};

use super::keys::winline_metas;
use super::refuse_tokens;

pub struct BoardField<'a> {
    pub member: Member,
    pub ty: &'a Type,
}

/// The alignment that `#[repr(packed)]` allows the fields, if the item has that attribute.
pub fn packing(item: &DeriveInput) -> Option<usize> {
    let reprs = item.attrs.iter().filter(|attribute| attribute.path().is_ident("repr"));
    let hints =
        reprs.filter_map(|repr| repr.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated).ok());
    let packed = hints.flatten().find(|hint| hint.path().is_ident("packed"))?;
    Some(packed.require_list().and_then(|list| list.parse_args::<LitInt>()?.base10_parse()).unwrap_or(1))
}

pub fn board_field(item: &DeriveInput) -> Result<BoardField<'_>> {
    let Data::Struct(data) = &item.data else {
        return refuse_tokens(
            &item.ident,
            "`WinCheck` needs a struct; derive it on the struct that holds the board",
        );
    };
    let mut fields = (data.fields.iter().zip(data.fields.members()))
        .map(|(field, member)| (field, BoardField { member, ty: &field.ty }))
        .collect::<Vec<_>>();
    let mut marked = None;
    for (index, (field, _)) in fields.iter().enumerate() {
        for meta in winline_metas(&field.attrs) {
            check_says_board(meta)?;
            if marked.replace(index).is_some() {
                return refuse_tokens(meta, "the board is marked twice; keep one `#[winline(board)]`");
            }
        }
    }
    match (marked, fields.len()) {
        (Some(index), _) => Ok(fields.swap_remove(index).1),
        (None, 1) => Ok(fields.swap_remove(0).1),
        (None, 0) => refuse_tokens(
            &item.ident,
            "this struct has no board; add a field for it, or derive `Rules` instead",
        ),
        (None, _) => refuse_tokens(
            &item.ident,
            "which field is the board? Put `#[winline(board)]` above it, or read the cells by `get = ...`",
        ),
    }
}

/// For an item that has no board field, and the reason why.
pub fn refuse_field_attributes(item: &DeriveInput, reason: &str) -> Result<()> {
    let Data::Struct(data) = &item.data else {
        return Ok(());
    };
    match data.fields.iter().find_map(|field: &Field| winline_metas(&field.attrs).next()) {
        Some(meta) => refuse_tokens(meta, reason),
        None => Ok(()),
    }
}

fn check_says_board(meta: &Meta) -> Result<()> {
    let word = meta.require_list().and_then(|list| list.parse_args::<syn::Ident>());
    if word.is_ok_and(|word| word == "board") {
        return Ok(());
    }
    refuse_tokens(meta, "a field takes only `#[winline(board)]`; put other keys above the struct")
}
