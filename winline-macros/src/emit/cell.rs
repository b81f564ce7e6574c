//! The impl of `BoardCell`. Each test is one `match`, which the library compiles on its own and without branches.

use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;
use syn::{DeriveInput, Member, Type};

use super::gate;
use super::literals::number;
use super::tokens::root;
use crate::parse::{Cell, Generic, Role, Variant, crate_path};

pub fn board_cell(item: &DeriveInput, cell: &Cell) -> TokenStream {
    let root = &root(crate_path(&item.attrs).as_ref());
    let (generic, private) = (Generic::of_struct(item), quote!(#root::__private));
    let comparable = quote!(#private::Clone + #private::PartialEq);
    let (mut check, mut bound) = (None, None);
    let items = match cell {
        Cell::Struct(member, ty) if generic.is_in(ty) => {
            bound = Some(quote!(#ty: #root::BoardCell));
            delegating(root, member, &quote!(#ty))
        }
        Cell::Struct(member, ty) => {
            let message = "this field is no cell; use `Option<Player>` with a player that is `Clone + PartialEq`, \
                           or a type with `#[derive(BoardCell)]`";
            check = Some(gate::probing(root, gate::CELL, ty, message));
            delegating(root, member, &gate::pass(root, gate::CELL, ty))
        }
        Cell::Enum(variants) => {
            let holders = holders(variants);
            let mark = holders.first().map_or(quote!(Self), |(_, _, ty)| quote!(#ty));
            bound = (!item.generics.params.is_empty() && generic.is_in(&mark))
                .then(|| quote!(#mark: #comparable));
            let is_vacant = is_any(&quote!(self), variants, |role| matches!(role, Role::Empty));
            let is_marked =
                is_any(&quote!(self), variants, |role| matches!(role, Role::Player | Role::Holder(..)));
            let rest =
                if holders.is_empty() { players(root, variants) } else { holding(root, variants, &holders) };
            quote! {
                type Mark = #mark;
                #[inline(always)]
                fn is_vacant(&self) -> #private::bool { #is_vacant }
                #[inline(always)]
                fn is_marked(&self) -> #private::bool { #is_marked }
                #rest
            }
        }
    };
    let name = &item.ident;
    let (parameters, arguments, where_clause) = item.generics.split_for_impl();
    let predicates = where_clause.iter().flat_map(|clause| &clause.predicates);
    quote! {
        const _: () = {
            #check
            #[automatically_derived]
            impl #parameters #root::BoardCell for #name #arguments where #(#predicates,)* #bound { #items }
        };
    }
}

/// Names for locals, which no constant of the user's is likely to have.
fn locals() -> [Ident; 3] {
    ["__winline_ours", "__winline_theirs", "__winline_argument"]
        .map(|name| Ident::new(name, Span::mixed_site()))
}

fn delegating(root: &TokenStream, member: &Member, field: &TokenStream) -> TokenStream {
    let (private, field, [.., argument]) =
        (quote!(#root::__private), quote!(<#field as #root::BoardCell>), locals());
    let (bool, maybe) = (quote!(#private::bool), quote!(#private::Option<Self::Mark>));
    quote! {
        type Mark = #field::Mark;
        const __PLAYERS: #private::usize = #field::__PLAYERS;
        #[inline(always)]
        fn __player(#argument: #private::usize) -> Self::Mark { #field::__player(#argument) }
        #[inline(always)]
        fn mark(&self) -> #maybe { #field::mark(&self.#member) }
        #[inline(always)]
        fn is_vacant(&self) -> #bool { #field::is_vacant(&self.#member) }
        #[inline(always)]
        fn is_marked(&self) -> #bool { #field::is_marked(&self.#member) }
        #[inline(always)]
        fn has_mark(&self, #argument: &Self::Mark) -> #bool { #field::has_mark(&self.#member, #argument) }
        #[inline(always)]
        fn same_mark(&self, #argument: &Self) -> #bool { #field::same_mark(&self.#member, &#argument.#member) }
        #[inline(always)]
        fn __is_like(&self, #argument: &Self) -> #bool { #field::__is_like(&self.#member, &#argument.#member) }
        #[inline(always)]
        fn is_vacant_mark(#argument: &Self::Mark) -> #bool { #field::is_vacant_mark(#argument) }
        #[inline(always)]
        fn __mark_if(&self, #argument: #bool) -> #maybe { #field::__mark_if(&self.#member, #argument) }
    }
}

/// For an enum whose variants are the players.
fn players(root: &TokenStream, variants: &[Variant]) -> TokenStream {
    let (private, [.., argument]) = (quote!(#root::__private), locals());
    let names: Vec<_> = variants
        .iter()
        .filter(|variant| matches!(variant.role, Role::Player))
        .map(|variant| variant.name)
        .collect();
    let (last, others) = names.split_last().expect("there is a player");
    let (count, indices) = (number(names.len()), (0..others.len()).map(number));
    quote! {
        const __PLAYERS: #private::usize = #count;
        #[inline(always)]
        fn __player(#argument: #private::usize) -> Self {
            match #argument { #(#indices => Self::#others {},)* _ => Self::#last {} }
        }
        #[inline(always)]
        fn mark(&self) -> #private::Option<Self> {
            match self { #(Self::#names { .. } => #private::Some(Self::#names {}),)* _ => #private::None }
        }
        #[inline(always)]
        fn has_mark(&self, #argument: &Self) -> #private::bool {
            <Self as #root::BoardCell>::is_marked(#argument) & (#private::discriminant(self) == #private::discriminant(#argument))
        }
        #[inline(always)]
        fn same_mark(&self, #argument: &Self) -> #private::bool { <Self as #root::BoardCell>::has_mark(self, #argument) }
        #[inline(always)]
        fn is_vacant_mark(#argument: &Self) -> #private::bool { !<Self as #root::BoardCell>::is_marked(#argument) }
    }
}

/// For an enum whose variants hold the mark.
fn holding(root: &TokenStream, variants: &[Variant], holders: &[(&Ident, &Member, &Type)]) -> TokenStream {
    let (private, [ours, theirs, argument]) = (quote!(#root::__private), locals());
    let [holds_ours, holds_theirs] = [&ours, &theirs].map(|local| {
        let cases = holders.iter().map(|(name, member, _)| quote!(Self::#name { #member: #local, .. }));
        quote!(#(#cases)|*)
    });
    let blank = variants.iter().filter(|variant| !variant.has_fields).map(|variant| variant.name).take(1);
    let equal = quote!(#private::marks_are_equal::<Self>);
    quote! {
        #[inline(always)]
        fn mark(&self) -> #private::Option<Self::Mark> {
            match self { #holds_ours => #private::Some(#private::clone_mark::<Self>(#ours)), _ => #private::None }
        }
        #[inline(always)]
        fn has_mark(&self, #argument: &Self::Mark) -> #private::bool {
            match self { #holds_ours => #equal(#ours, #argument), _ => false }
        }
        #[inline(always)]
        fn same_mark(&self, #argument: &Self) -> #private::bool {
            match (#argument, self) { (#holds_theirs, #holds_ours) => #equal(#ours, #theirs), _ => false }
        }
        #[inline(always)]
        fn __is_like(&self, #argument: &Self) -> #private::bool {
            match (#argument, self) {
                (#holds_theirs, #holds_ours) => #equal(#ours, #theirs),
                (#holds_theirs, _) => false,
                (_, #holds_ours) => false,
                _ => true,
            }
        }
        #(
            #[inline(always)]
            fn __mark_if(&self, #argument: #private::bool) -> #private::Option<Self::Mark> {
                <Self as #root::BoardCell>::mark(#private::select(#argument, self, &Self::#blank {}))
            }
        )*
    }
}

fn holders<'a>(variants: &'a [Variant]) -> Vec<(&'a Ident, &'a Member, &'a Type)> {
    let holder = |variant: &'a Variant| match &variant.role {
        Role::Holder(member, ty) => Some((variant.name, member, *ty)),
        _ => None,
    };
    variants.iter().filter_map(holder).collect()
}

/// Whether `cell` is a variant with a wanted role. Some variant has one, and some has not.
fn is_any(cell: &TokenStream, variants: &[Variant], is_wanted: fn(&Role) -> bool) -> TokenStream {
    let names = variants.iter().filter(|variant| is_wanted(&variant.role)).map(|variant| variant.name);
    quote!(match #cell { #(Self::#names { .. })|* => true, _ => false })
}
