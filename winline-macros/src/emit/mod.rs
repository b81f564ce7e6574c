//! Writes the code. It has no `unsafe`, no `#[allow]` and no `cfg`.

mod board;
mod chain;
mod fit;
mod gate;
mod items;
mod line_test;
mod literals;
mod shape;
pub mod stub;

pub use items::{rules, win_check, winner};

use proc_macro2::TokenStream;
use quote::quote;
use syn::Path;

/// The path of the `winline` crate.
fn root(crate_path: Option<&Path>) -> TokenStream {
    crate_path.map_or_else(|| quote!(::winline), |path| quote!(#path))
}
