//! What each of the three macros for shapes puts around one.

use proc_macro2::TokenStream;
use quote::quote;
use syn::spanned::Spanned;
use syn::{DeriveInput, ForeignItemFn};

use super::board::BoardTypes;
use super::fit::player_checks;
use super::shape::shape;
use super::source::source;
use super::tokens::{imports, located_at, private, root, without_lifetimes};
use crate::parse::{BoardField, BoardType, Function, Generic, Keys, packing};
use crate::plan::Blueprint;

/// Without a field, the board is read by `get`.
pub fn win_check(
    item: &DeriveInput,
    field: Option<&BoardField>,
    keys: &Keys,
    generic: &Generic,
    blueprint: Option<&Blueprint>,
) -> TokenStream {
    let (root, private) = (&root(keys.crate_path.as_ref()), private());
    let shape = &shape(root, keys, generic, blueprint, false);
    let (imports, shape_name, shape_items) = (imports(root), &shape.name, &shape.items);
    let plan = quote!(<#shape_name as #private::Shape>::PLAN);
    let (mark, bound, items, checks, mut source) = if let Some(BoardField { member, ty }) = field {
        let board = BoardTypes { root, shape, keys, ty: BoardType::new(ty), generic, packing: packing(item) };
        let source = board.source(&quote!(&self.#member));
        (board.mark(), board.bound(), board.assertions(), board.player_checks(), source)
    } else {
        let (get, mark) = (&keys.get, keys.mark.as_ref().expect("`get` needs `mark`"));
        let is_generic = generic.is_in(mark);
        let bound = is_generic.then(|| quote!(#mark: #private::Clone + #private::PartialEq));
        let source = source(keys, &quote!(#private::from_getter(#plan, self, #get)), get.span(), false);
        let mark = quote!(#mark);
        let checks = (!is_generic).then(|| {
            player_checks(keys, generic, Some(&without_lifetimes(&mark)), &without_lifetimes(&mark))
        });
        (mark, bound, quote!(), quote!(#checks), source)
    };
    let mut answer = quote!(impl #private::Source<Mark = Self::Mark>);
    if let Some(mark) = &keys.mark {
        // With one span for both, rustc reports a wrong cell once.
        answer = located_at(answer, mark.span());
        source = located_at(quote!(#private::with_mark::<#mark, _, _>(#source)), mark.span());
    }

    let name = &item.ident;
    let (parameters, arguments, where_clause) = item.generics.split_for_impl();
    let predicates = where_clause.iter().flat_map(|clause| &clause.predicates);
    quote! {
        const _: () = {
            #imports
            #shape_items
            #items
            #[automatically_derived]
            impl #parameters #root::WinCheck for #name #arguments where #(#predicates,)* #bound {
                type Mark = #mark;
                const CELLS: #private::usize = <#shape_name as #private::Shape>::CELLS;
                const LINES: #private::StaticLines = <#shape_name as #private::Planned>::LINES;
                #[inline(always)]
                fn __plan() -> #private::Plan<'static, impl #private::Shape> { #plan }
                #[inline(always)]
                fn __source(&self) -> #answer { #checks #source }
            }
        };
    }
}

pub fn winner(
    function: &Function,
    keys: &Keys,
    generic: &Generic,
    blueprint: Option<&Blueprint>,
) -> TokenStream {
    let (root, private) = (&root(keys.crate_path.as_ref()), private());
    let shape = &shape(root, keys, generic, blueprint, false);
    let board = BoardTypes { root, shape, keys, ty: BoardType::new(&function.board), generic, packing: None };
    let (imports, shape_name, shape_items) = (imports(root), &shape.name, &shape.items);

    let Function { parameter, answer, item: ForeignItemFn { attrs, vis, sig, .. }, .. } = function;
    let borrow = (!function.is_by_reference).then(|| quote!(&));
    let (source, assertions, checks) =
        (board.source(&quote!(#borrow #parameter)), board.assertions(), board.player_checks());

    let has = |name: &str| attrs.iter().any(|attribute| attribute.path().is_ident(name));
    let inline = (!has("inline")).then(|| quote!(#[inline]));
    // `track_caller` adds a hidden argument, which an exported function cannot have and a board of arrays does not need.
    let is_exported = sig.abi.is_some() || ["unsafe", "no_mangle", "export_name"].into_iter().any(has);
    let cannot_panic = board.ty.leaf_is_cell() && board.ty.lengths.iter().all(Option::is_some);
    let track_caller =
        (!is_exported && !cannot_panic && !has("track_caller")).then(|| quote!(#[track_caller]));
    quote! {
        #(#attrs)*
        #inline
        #track_caller
        #vis #sig {
            #imports
            #shape_items
            #assertions
            #checks
            <#answer as #private::Answer>::of::<#shape_name, _, _>(#source)
        }
    }
}

impl BoardTypes<'_> {
    /// `board` is a reference to it.
    fn source(&self, board: &TokenStream) -> TokenStream {
        let (private, shape, nesting) = (private(), &self.shape.name, self.nesting());
        let read = quote!(#private::read_as::<#shape, #nesting, _>(#board));
        source(self.keys, &read, self.ty.leaf.span(), self.ty.leaf_is_word())
    }
}

pub fn rules(
    item: &DeriveInput,
    keys: &Keys,
    generic: &Generic,
    blueprint: Option<&Blueprint>,
) -> TokenStream {
    let root = &root(keys.crate_path.as_ref());
    let shape = shape(root, keys, generic, blueprint, true);
    // The trait's own functions say why they cannot serve these variants.
    let impls = rule_set(root, item, &shape.name, !keys.has("caro") && !keys.has("renju"));
    let (imports, shape_items) = (imports(root), &shape.items);
    quote!(const _: () = { #imports #shape_items #impls };)
}

/// The `Rules` impl, and the inherent `const fn`s if it `has_functions`.
pub(super) fn rule_set(
    root: &TokenStream,
    item: &DeriveInput,
    shape: &TokenStream,
    has_functions: bool,
) -> TokenStream {
    let (private, name) = (private(), &item.ident);
    let (parameters, arguments, where_clause) = item.generics.split_for_impl();
    let bits = quote!(<Self as #root::Rules>::Bits);
    let bitboard = quote!(#private::ConstChecks::<#bits>);
    // The imports hide any constants of the user's that have the names of the arguments.
    let functions = quote! {
        const _: () = {
            use #private::scope::{bits, mine, occupied};
            impl #parameters #name #arguments #where_clause {
                /// Whether one player's bitboard holds a complete line.
                ///
                /// # Panics
                ///
                /// In a debug build, if a bit off the board is set. A release build ignores such a bit.
                #[inline]
                #[must_use]
                #[track_caller]
                pub const fn has_line(bits: #bits) -> #private::bool { #bitboard::has_line::<#shape>(bits) }

                /// The vacant cells that would complete a line for `mine`, whatever gravity says.
                ///
                /// # Panics
                ///
                /// In a debug build, if a bit off the board is set. A release build ignores such a bit.
                #[inline]
                #[must_use]
                #[track_caller]
                pub const fn threat_bits(mine: #bits, occupied: #bits) -> #bits {
                    #bitboard::threat_bits::<#shape>(mine, occupied)
                }
            }
        };
    };
    let functions = has_functions.then_some(functions);
    quote! {
        #[automatically_derived]
        impl #parameters #root::Rules for #name #arguments #where_clause {
            type __Shape = #shape;
            type Bits = <Self::__Shape as #private::Playable>::Bits;
        }
        #functions
    }
}
