//! Runs the stages for each macro. A mistake yields one error inside a stub,
//! so that the code which uses the item raises no more.

use proc_macro2::TokenStream;
use syn::{DeriveInput, Result};

use crate::emit;
use crate::parse::{self, Keys, Macro};
use crate::plan::Plan;

pub fn win_check(item: TokenStream) -> TokenStream {
    derive(item, emit::stub::win_check, |item, keys| {
        let field = parse::board_field(item)?;
        keys.read_attributes(&item.attrs)?;
        let plan = plan(keys, Macro::WinCheck)?;
        Ok(emit::win_check(item, &field, keys, plan.as_ref()))
    })
}

pub fn rules(item: TokenStream) -> TokenStream {
    derive(item, emit::stub::rules, |item, keys| {
        parse::refuse_field_attributes(item)?;
        keys.read_attributes(&item.attrs)?;
        let plan = plan(keys, Macro::Rules)?;
        Ok(emit::rules(item, keys, plan.as_ref()))
    })
}

pub fn winner(arguments: TokenStream, item: TokenStream) -> TokenStream {
    let expand = || {
        let function = parse::Function::parse(item.clone())?;
        let mut keys = Keys::default();
        keys.read(arguments)?;
        let plan = plan(&keys, Macro::Winner)?;
        Ok(emit::winner(&function, &keys, plan.as_ref()))
    };
    expand().unwrap_or_else(|error| emit::stub::winner(item, &error))
}

fn derive(
    item: TokenStream,
    stub: fn(&DeriveInput, &syn::Error) -> TokenStream,
    expand: fn(&DeriveInput, &mut Keys) -> Result<TokenStream>,
) -> TokenStream {
    match syn::parse2(item) {
        Ok(item) => expand(&item, &mut Keys::default()).unwrap_or_else(|error| stub(&item, &error)),
        Err(error) => error.into_compile_error(),
    }
}

/// `None` when the shape comes from `rules = Path`.
fn plan(keys: &Keys, caller: Macro) -> Result<Option<Plan>> {
    let Some(spec) = parse::spec(keys, caller)? else {
        return Ok(None);
    };
    let request = parse::request(keys, caller);
    let plan = spec.build().and_then(|shape| Plan::new(shape, request));
    plan.map(Some).map_err(|fault| parse::locate(fault, keys))
}
