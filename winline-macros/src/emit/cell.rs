//! The impl of `BoardCell`.

use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;
use syn::spanned::Spanned;
use syn::{DeriveInput, Member, Type};

use super::gate;
use super::source::{is_vacant, local};
use super::tokens::{imports, located_at, private, root, with_self_as};
use crate::parse::{CellForm, CellVariant, Empty, Generic, Role, crate_path, packing};

/// What one kind of cell adds to the impl.
#[derive(Default)]
struct Parts {
    items: TokenStream,
    /// What a generic must satisfy.
    bound: Option<TokenStream>,
    /// A constant that fails if the mark's field is no cell.
    gate: Option<TokenStream>,
    /// The type of the mark, and a constant expression for whether [`local`], a reference to one, is no player.
    blanks: Option<(TokenStream, TokenStream)>,
}

pub fn board_cell(item: &DeriveInput, cell: &CellForm) -> TokenStream {
    let (root, generic) = (&root(crate_path(&item.attrs).as_ref()), Generic::of_struct(item));
    let name = &item.ident;
    let Parts { items, bound, gate, blanks } = match cell {
        CellForm::Struct(member, ty, None) => delegating(root, &generic, &fields(item, member), ty),
        CellForm::Struct(member, ty, Some(empty)) => {
            with_blank(root, &generic, &fields(item, member), ty, empty)
        }
        CellForm::Enum(variants) if holders(variants).is_empty() => players(root, name, variants),
        CellForm::Enum(variants) => holding(item, &generic, variants),
    };
    let (imports, blanks) = (
        imports(root),
        blanks.filter(|_| item.generics.params.is_empty()).map(|blanks| known_blanks(name, blanks)),
    );
    let (parameters, arguments, where_clause) = item.generics.split_for_impl();
    let predicates = where_clause.iter().flat_map(|clause| &clause.predicates);
    quote! {
        const _: () = {
            #imports
            #gate
            #[automatically_derived]
            impl #parameters #root::BoardCell for #name #arguments where #(#predicates,)* #bound { #items }
            #blanks
        };
    }
}

/// Lets the macros refuse a listed player that is a blank. A constant could not call `is_vacant_mark`.
fn known_blanks(name: &Ident, (mark, is_blank): (TokenStream, TokenStream)) -> TokenStream {
    let (private, cell, is_blank) = (private(), local(), with_self_as(is_blank, Some(name)));
    quote! {
        #[doc(hidden)]
        #[derive(#private::Clone, #private::Copy, #private::Debug)]
        pub struct __WinlineBlanks;
        impl __WinlineBlanks {
            #[doc(hidden)]
            #[must_use]
            pub const fn contain(self, #cell: &#mark) -> #private::bool { #is_blank }
        }
        impl #name {
            #[doc(hidden)]
            pub const __WINLINE_BLANKS: __WinlineBlanks = __WinlineBlanks;
        }
    }
}

/// The mark's field of `self` and of a method's argument. A packed struct cannot lend its fields, so they are copied.
fn fields(item: &DeriveInput, member: &Member) -> [TokenStream; 2] {
    let [.., argument] = locals();
    [quote!(self.#member), quote!(#argument.#member)]
        .map(|field| if packing(item).is_some() { quote!({ #field }) } else { field })
}

/// Names for locals, which no constant of the user's is likely to have.
fn locals() -> [Ident; 3] {
    ["__winline_ours", "__winline_theirs", "__winline_argument"]
        .map(|name| Ident::new(name, Span::mixed_site()))
}

/// A statement that lets the compiler check a field's type by these calls on its probe.
fn vet(ty: &Type, calls: TokenStream) -> TokenStream {
    let (private, calls) = (private(), located_at(calls, ty.span()));
    quote!(let _ = || #private::Probe::<#ty>::NEW #calls;)
}

fn comparable(ty: &Type) -> TokenStream {
    let private = private();
    quote!(#ty: #private::Clone + #private::PartialEq)
}

/// For a struct whose field is a cell.
fn delegating(root: &TokenStream, generic: &Generic, [ours, theirs]: &[TokenStream; 2], ty: &Type) -> Parts {
    const MESSAGE: &str = "this field is no cell; for a `char` or a number, name the blank, as in `#[winline(mark, empty = 0)]`. \
        Otherwise use `Option<Player>` with a player that is `Clone + PartialEq`, or a type with `#[derive(BoardCell)]`";
    let (private, cell, [.., argument], is_generic) = (private(), local(), locals(), generic.is_in(ty));
    let checked = if is_generic { quote!(#ty) } else { gate::pass(gate::CELL, ty) };
    let (field, bool) = (quote!(<#checked as #root::BoardCell>), quote!(#private::bool));
    let vet = vet(ty, quote!(.refuse_cell_in_option()));
    let items = quote! {
        type Mark = #field::Mark;
        fn __count_players() -> #private::usize { #field::__count_players() }
        #[inline(always)]
        fn mark(&self) -> #private::Option<Self::Mark> { #vet #field::mark(&#ours) }
        #[inline(always)]
        fn is_vacant(&self) -> #bool { #field::is_vacant(&#ours) }
        #[inline(always)]
        fn is_marked(&self) -> #bool { #field::is_marked(&#ours) }
        #[inline(always)]
        fn has_mark(&self, #argument: &Self::Mark) -> #bool { #field::has_mark(&#ours, #argument) }
        #[inline(always)]
        fn same_mark(&self, #argument: &Self) -> #bool { #field::same_mark(&#ours, &#theirs) }
        #[inline(always)]
        fn is_vacant_mark(#argument: &Self::Mark) -> #bool { #field::is_vacant_mark(#argument) }
    };
    Parts {
        items,
        bound: is_generic.then(|| quote!(#ty: #root::BoardCell)),
        gate: (!is_generic).then(|| gate::probing(gate::CELL, ty, MESSAGE)),
        blanks: (!is_generic).then(|| (quote!(#field::Mark), quote!(<#ty>::__WINLINE_BLANKS.contain(#cell)))),
    }
}

/// For a struct whose field is the mark, unless it matches `empty`.
fn with_blank(
    root: &TokenStream,
    generic: &Generic,
    [ours, _]: &[TokenStream; 2],
    ty: &Type,
    empty: &Empty,
) -> Parts {
    let (private, cell, [.., argument], pattern) = (private(), local(), locals(), &empty.pattern);
    let this = quote!(<Self as #root::BoardCell>);
    let (vet, is_vacant) = (vet(ty, quote!(.refuse_empty_key())), is_vacant(empty));
    let items = quote! {
        type Mark = #ty;
        #[inline(always)]
        fn mark(&self) -> #private::Option<Self::Mark> {
            #vet
            if #this::is_vacant_mark(&#ours) { #private::None } else { #private::Some(#private::clone_mark::<Self>(&#ours)) }
        }
        #[inline(always)]
        fn is_marked(&self) -> #private::bool { !#this::is_vacant_mark(&#ours) }
        #[inline(always)]
        fn has_mark(&self, #argument: &Self::Mark) -> #private::bool {
            !#this::is_vacant_mark(#argument) & #private::marks_are_equal::<Self>(&#ours, #argument)
        }
        #[inline(always)]
        fn is_vacant_mark(#cell: &Self::Mark) -> #private::bool { #is_vacant }
    };
    let blanks = Some((quote!(#ty), quote!(match *#cell { #pattern => true, _ => false })));
    Parts { items, bound: generic.is_in(ty).then(|| comparable(ty)), blanks, gate: None }
}

/// For an enum whose variants are the players.
fn players(root: &TokenStream, name: &Ident, variants: &[CellVariant]) -> Parts {
    let (private, cell, [.., argument]) = (private(), local(), locals());
    let is_player = |role: &Role| matches!(role, Role::Player);
    let names: Vec<_> =
        variants.iter().filter(|variant| is_player(&variant.role)).map(|variant| variant.name).collect();
    let (tests, this) = (tests(variants), quote!(<Self as #root::BoardCell>));
    let items = quote! {
        type Mark = Self;
        fn __count_players() -> #private::usize { #private::count_marks::<Self>(&[#(Self::#names {}),*]) }
        #tests
        #[inline(always)]
        fn mark(&self) -> #private::Option<Self> {
            match self { #(Self::#names { .. } => #private::Some(Self::#names {}),)* _ => #private::None }
        }
        #[inline(always)]
        fn has_mark(&self, #argument: &Self) -> #private::bool {
            #this::is_marked(#argument) & #this::is_marked(self) & #private::marks_are_equal::<Self>(self, #argument)
        }
        #[inline(always)]
        fn same_mark(&self, #argument: &Self) -> #private::bool { #this::has_mark(self, #argument) }
        #[inline(always)]
        fn is_vacant_mark(#argument: &Self) -> #private::bool { !#this::is_marked(#argument) }
    };
    let is_blank = is_any(&quote!(#cell), variants, |role| !matches!(role, Role::Player));
    Parts { items, blanks: Some((quote!(#name), is_blank)), ..Parts::default() }
}

/// For an enum whose variants hold the mark.
fn holding(item: &DeriveInput, generic: &Generic, variants: &[CellVariant]) -> Parts {
    let (private, [ours, theirs, argument], holders) = (private(), locals(), holders(variants));
    let [holds_ours, holds_theirs] = [&ours, &theirs].map(|local| {
        let cases = holders.iter().map(|(name, member, _)| quote!(Self::#name { #member: #local, .. }));
        quote!(#(#cases)|*)
    });
    let (mark, tests, equal) = (holders[0].2, tests(variants), quote!(#private::marks_are_equal::<Self>));
    let vet = vet(mark, quote!(.refuse_cell_as_mark()));
    let items = quote! {
        type Mark = #mark;
        #tests
        #[inline(always)]
        fn mark(&self) -> #private::Option<Self::Mark> {
            #vet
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
    };
    let is_generic = !item.generics.params.is_empty() && generic.is_in(mark);
    Parts { items, bound: is_generic.then(|| comparable(mark)), ..Parts::default() }
}

/// `is_vacant` and `is_marked`, for an enum.
fn tests(variants: &[CellVariant]) -> TokenStream {
    let private = private();
    let is_vacant = is_any(&quote!(self), variants, |role| matches!(role, Role::Empty));
    let is_marked = is_any(&quote!(self), variants, |role| matches!(role, Role::Player | Role::Holder(..)));
    quote! {
        #[inline(always)]
        fn is_vacant(&self) -> #private::bool { #is_vacant }
        #[inline(always)]
        fn is_marked(&self) -> #private::bool { #is_marked }
    }
}

fn holders<'a>(variants: &'a [CellVariant]) -> Vec<(&'a Ident, &'a Member, &'a Type)> {
    let holder = |variant: &'a CellVariant| match &variant.role {
        Role::Holder(member, ty) => Some((variant.name, member, *ty)),
        _ => None,
    };
    variants.iter().filter_map(holder).collect()
}

/// Whether `cell` is a variant with a wanted role. Some variant has one, and some has not.
fn is_any(cell: &TokenStream, variants: &[CellVariant], is_wanted: fn(&Role) -> bool) -> TokenStream {
    let names = variants.iter().filter(|variant| is_wanted(&variant.role)).map(|variant| variant.name);
    quote!(match #cell { #(Self::#names { .. })|* => true, _ => false })
}
