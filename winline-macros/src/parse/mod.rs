//! Reads the user's tokens, and blames the guilty one for any mistake.

mod board_type;
mod cell;
mod empty;
mod field;
mod function;
mod generic;
mod keys;
mod spelling;
mod validate;
mod values;

pub use board_type::BoardType;
pub use cell::{CellForm, CellVariant, Role, cell};
pub use empty::Empty;
pub use field::{BoardField, board_field, packing, refuse_field_attributes};
pub use function::Function;
pub use generic::Generic;
pub use keys::{Keys, crate_path};
pub use validate::{Numbers, check_blank, check_constants, numbers};
pub use values::Number;

#[derive(Clone, Copy, PartialEq)]
pub enum Macro {
    WinCheck,
    Winner,
    Rules,
}

pub fn refuse<T>(span: proc_macro2::Span, message: impl std::fmt::Display) -> syn::Result<T> {
    Err(syn::Error::new(span, message))
}

pub fn refuse_tokens<T>(tokens: impl quote::ToTokens, message: impl std::fmt::Display) -> syn::Result<T> {
    Err(syn::Error::new_spanned(tokens, message))
}
