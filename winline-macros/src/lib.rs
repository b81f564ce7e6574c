//! The procedural macros behind `winline`, which re-exports and documents them.
//!
//! Each is one pipeline: `parse` reads the tokens, `shape` checks the geometry if it can see the
//! numbers, `plan` lays out the chain, and `emit` writes the code.

#![warn(missing_docs)]

mod emit;
mod expand;
mod parse;
mod plan;
mod shape;
#[cfg(test)]
mod tests;

use proc_macro::TokenStream;

/// Most users reach this macro as `winline::WinCheck`.
#[proc_macro_derive(WinCheck, attributes(winline))]
pub fn derive_win_check(item: TokenStream) -> TokenStream {
    expand::win_check(item.into()).into()
}

/// Most users reach this macro as `winline::Rules`.
#[proc_macro_derive(Rules, attributes(winline))]
pub fn derive_rules(item: TokenStream) -> TokenStream {
    expand::rules(item.into()).into()
}

/// Most users reach this macro as `winline::BoardCell`.
#[proc_macro_derive(BoardCell, attributes(winline))]
pub fn derive_board_cell(item: TokenStream) -> TokenStream {
    expand::board_cell(item.into()).into()
}

/// Most users reach this macro as `winline::winner`.
#[proc_macro_attribute]
pub fn winner(keys: TokenStream, item: TokenStream) -> TokenStream {
    expand::winner(keys.into(), item.into()).into()
}
