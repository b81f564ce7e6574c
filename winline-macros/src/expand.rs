//! Runs the stages for each macro. A mistake yields one error inside a stub,
//! so that the code which uses the item raises no more.

use proc_macro2::TokenStream;
use syn::{DeriveInput, Result};

use crate::emit;
use crate::parse::{self, BoardType, Generic, Keys, Macro};
use crate::plan::Blueprint;
use crate::shape::Outline;

pub fn win_check(item: TokenStream) -> TokenStream {
    derive(item, emit::stub::win_check, |item| {
        let (keys, generic) = (Keys::of_attributes(&item.attrs)?, Generic::of_struct(item));
        let field = if keys.get.is_some() {
            parse::refuse_field_attributes(item, "`get` reads the board, so no field is one; remove this")?;
            None
        } else {
            Some(parse::board_field(item)?)
        };
        let board = field.as_ref().map(|field| BoardType::new(field.ty));
        let blueprint = plan(&keys, &generic, Macro::WinCheck, board.as_ref())?;
        Ok(emit::win_check(item, field.as_ref(), &keys, &generic, blueprint.as_ref()))
    })
}

pub fn rules(item: TokenStream) -> TokenStream {
    derive(item, emit::stub::rules, |item| {
        parse::refuse_field_attributes(
            item,
            "a rule set holds no board; derive `Rules` on a unit struct, and `WinCheck` here",
        )?;
        let (keys, generic) = (Keys::of_attributes(&item.attrs)?, Generic::of_struct(item));
        let blueprint = plan(&keys, &generic, Macro::Rules, None)?;
        Ok(emit::rules(item, &keys, &generic, blueprint.as_ref()))
    })
}

pub fn board_cell(item: TokenStream) -> TokenStream {
    derive(item, emit::stub::board_cell, |item| Ok(emit::board_cell(item, &parse::cell(item)?)))
}

pub fn winner(arguments: TokenStream, item: TokenStream) -> TokenStream {
    let expand = || {
        let function = parse::Function::parse(item.clone())?;
        let (mut keys, generic) = (Keys::default(), Generic::of_function(&function.item.sig.generics));
        keys.read(arguments)?;
        let blueprint = plan(&keys, &generic, Macro::Winner, Some(&BoardType::new(&function.board)))?;
        Ok(emit::winner(&function, &keys, &generic, blueprint.as_ref()))
    };
    expand().unwrap_or_else(|error| emit::stub::winner(item, &error))
}

fn derive(
    item: TokenStream,
    stub: fn(&DeriveInput, &syn::Error) -> TokenStream,
    expand: fn(&DeriveInput) -> Result<TokenStream>,
) -> TokenStream {
    let has_deprecated = item.to_string().contains("deprecated");
    let finish = |code| if has_deprecated { emit::as_derived(code) } else { code };
    match syn::parse2(item) {
        Ok(item) => expand(&item).map_or_else(|error| stub(&item, &error), finish),
        Err(error) => error.into_compile_error(),
    }
}

/// `None` when the shape comes from `rules = Path`.
fn plan(
    keys: &Keys,
    generic: &Generic,
    caller: Macro,
    board: Option<&BoardType>,
) -> Result<Option<Blueprint>> {
    parse::check_constants(keys, generic)?;
    let outline =
        parse::numbers(keys, caller, board)?.map(|numbers| Outline::new(numbers, keys, generic, caller));
    let blueprint = outline.map(|outline| Blueprint::new(outline?, keys)).transpose()?;
    board.map_or(Ok(()), |board| parse::check_blank(keys, board))?;
    Ok(blueprint)
}
