//! The types that follow from the user's board: its nesting, its mark and its bounds.

use proc_macro2::TokenStream;
use quote::quote;
use syn::Expr;

use super::gate;
use super::literals::number;
use super::shape::ShapeType;
use super::tokens::{private, without_lifetimes};
use crate::parse::{BoardType, Generic, Keys, Number};

pub struct BoardTypes<'a> {
    pub root: &'a TokenStream,
    pub shape: &'a ShapeType,
    pub keys: &'a Keys,
    pub ty: BoardType<'a>,
    pub generic: &'a Generic,
    /// The most alignment that the board can have, if it is the field of a packed struct.
    pub packing: Option<usize>,
}

impl BoardTypes<'_> {
    /// The items that the other types refer to.
    pub fn nesting_alias(&self) -> TokenStream {
        let nesting = self.unchecked_nesting();
        let nesting = if self.is_concrete() { gate::pass(gate::BOARD, nesting) } else { nesting };
        quote!(type __WinlineNesting = #nesting;)
    }

    /// The type that tells `Storage` where the containers end and the cell begins.
    pub fn nesting(&self) -> TokenStream {
        quote!(__WinlineNesting)
    }

    /// Whether a constant beside the item can name the board's type.
    pub fn is_concrete(&self) -> bool {
        // A function's cell type may be a parameter of its `impl`, unless a pattern matches it.
        let leaf_is_unsure =
            self.generic.may_hide_parameters() && self.keys.empty.is_none() && !self.ty.lengths.is_empty();
        let has_unsure_length = self.ty.lengths.iter().flatten().any(|length| self.may_be_generic(length));
        !leaf_is_unsure && !has_unsure_length && !self.generic.is_in(self.ty.whole)
    }

    /// In a function, any name may be a parameter of its `impl`.
    pub fn may_be_generic(&self, length: &Expr) -> bool {
        self.generic.is_in(length)
            || (self.generic.may_hide_parameters() && Number::new(length).is_ok_and(|n| n.is_name()))
    }

    /// How many of the containers that are written out belong to the cell.
    pub fn depth_of_cell(&self) -> usize {
        self.keys.empty.as_ref().map_or(0, |empty| empty.array_depth())
    }

    pub fn cell(&self) -> TokenStream {
        let (private, whole, nesting) = (private(), self.ty.whole, self.nesting());
        quote!(<#whole as #private::Storage<#nesting>>::__Cell)
    }

    /// The type of a mark.
    pub fn mark(&self) -> TokenStream {
        let (root, whole, cell) = (self.root, self.ty.whole, self.cell());
        match (&self.keys.mark, &self.keys.empty) {
            (Some(mark), _) => quote!(#mark),
            (None, Some(_)) => cell,
            (None, None) if self.generic.is_in(self.ty.leaf) && self.ty.optional_mark().is_none() => {
                quote!(<#whole as #root::Board>::Mark)
            }
            (None, None) if self.ty.lengths.is_empty() => {
                let checked = gate::pass(gate::BOARD, whole);
                quote!(<#checked as #root::Board>::Mark)
            }
            (None, None) => {
                let (private, nesting) = (private(), self.nesting());
                quote!(#private::MarkOf<#whole, #nesting>)
            }
        }
    }

    /// What a generic cell must satisfy, so that the struct itself need not say so.
    pub fn bound(&self) -> Option<TokenStream> {
        let (root, private, whole, leaf) = (self.root, private(), self.ty.whole, self.ty.leaf);
        let comparable = quote!(#private::Clone + #private::PartialEq);
        if !self.generic.is_in(leaf) {
            None
        } else if self.keys.empty.is_some() {
            Some(quote!(#leaf: #comparable))
        } else if let Some(mark) = self.ty.optional_mark() {
            Some(quote!(#mark: #comparable))
        } else if let Some(mark) = &self.keys.mark {
            Some(quote!(#whole: #root::Board<Mark = #mark>))
        } else {
            // The bound would hide from the compiler what type the players have.
            self.keys.players.is_none().then(|| quote!(#whole: #root::Board))
        }
    }

    fn unchecked_nesting(&self) -> TokenStream {
        let (private, written, in_cell) = (private(), self.ty.lengths.len(), self.depth_of_cell());
        // Under `Depth`, rustc names the trait that a player lacks. Under `ByTrait` it cannot.
        if self.keys.empty.is_none()
            && (self.ty.optional_mark().is_none() || self.generic.is_in(self.ty.leaf))
        {
            return quote!(#private::ByTrait);
        }
        if self.generic.is_in(self.ty.leaf) || self.ty.leaf_is_cell() {
            let depth = number(written.saturating_sub(in_cell).max(usize::from(self.keys.empty.is_some())));
            return quote!(#private::Depth<#depth>);
        }
        let (written, in_cell) = (number(written), number(in_cell));
        let probed = gate::probed_depth(&without_lifetimes(self.ty.leaf));
        quote!(#private::Depth<{ (#written + #probed).saturating_sub(#in_cell) }>)
    }
}
