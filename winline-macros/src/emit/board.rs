//! Joins the user's storage, `empty` and `players` into a `Source` for the queries.

use proc_macro2::{Group, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote, quote_spanned};
use syn::Expr;
use syn::spanned::Spanned;

use super::gate;
use super::literals::number;
use crate::parse::{BoardType, Empty, Generic, Keys};
use crate::plan::Strategy;

pub struct Board<'a> {
    pub root: &'a TokenStream,
    pub shape: &'a TokenStream,
    pub keys: &'a Keys,
    pub ty: BoardType<'a>,
    pub generic: Generic,
}

impl Board<'_> {
    /// The expression that wraps `reference`, a reference to the storage.
    pub fn source(&self, reference: &TokenStream) -> TokenStream {
        let Self { root, shape, keys, .. } = self;
        let nesting = self.nesting();
        let empty = keys.empty.as_ref().map(is_empty).into_iter();
        let players = keys.players.as_deref().map(players);
        // A shape of our own making has the strategy built in.
        let strategy = keys.strategy.filter(|_| keys.rules.is_some()).map(|strategy| match strategy.value {
            Strategy::Chain => quote!(.chain()),
            Strategy::Packed => quote!(.packed()),
        });
        quote! {
            #root::__private::stored::<#shape, #nesting, _>(#reference)
                #(.empty(#[inline(always)] #empty))*
                #players
                #strategy
        }
    }

    /// The type that tells `Storage` where the containers end and the cell begins.
    pub fn nesting(&self) -> TokenStream {
        let root = self.root;
        let Some(empty) = &self.keys.empty else {
            let by_trait = quote!(#root::__private::ByTrait);
            return if self.is_concrete() { gate::pass(root, gate::BOARD, by_trait) } else { by_trait };
        };
        let (written, in_cell) = (self.ty.lengths.len(), empty.array_depth());
        if self.generic.is_in(self.ty.leaf) || self.ty.leaf_is_cell() {
            let depth = number(written.saturating_sub(in_cell).max(1));
            return quote!(#root::__private::Depth<#depth>);
        }
        let (written, in_cell) = (number(written), number(in_cell));
        let leaf = without_lifetimes(self.ty.leaf);
        let probe = quote!(#root::__private::Probe::<#leaf>);
        quote! {
            #root::__private::Depth<{
                use #root::__private::Otherwise as _;
                #root::__private::depth(#written, [#probe::ONE, #probe::TWO, #probe::THREE, #probe::FOUR], #in_cell)
            }>
        }
    }

    /// Whether a constant beside the item can name the board's type.
    pub fn is_concrete(&self) -> bool {
        // A function's cell type may be a parameter of its `impl`, unless a pattern matches it.
        let leaf_is_unsure =
            self.generic.may_hide_parameters() && self.keys.empty.is_none() && !self.ty.lengths.is_empty();
        !leaf_is_unsure && !self.generic.is_in(self.ty.whole)
    }

    /// The type of a mark.
    pub fn mark(&self) -> TokenStream {
        let (root, whole) = (self.root, self.ty.whole);
        let nesting = self.nesting();
        let cell = quote!(<#whole as #root::__private::Storage<#nesting>>::Cell);
        match (&self.keys.mark, &self.keys.empty) {
            (Some(mark), _) => quote!(#mark),
            (None, None) if !self.is_concrete() => quote!(<#whole as #root::Board>::Mark),
            (None, None) => quote!(<#cell as #root::BoardCell>::Mark),
            (None, Some(_)) => cell,
        }
    }

    /// What a generic cell must satisfy, so that the struct itself need not say so.
    pub fn bound(&self) -> Option<TokenStream> {
        let (root, whole, leaf) = (self.root, self.ty.whole, self.ty.leaf);
        let comparable = quote!(#root::__private::Clone + #root::__private::PartialEq);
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
}

fn players(marks: &[Expr]) -> TokenStream {
    let index = Ident::new("__winline_index", Span::mixed_site());
    let (last, others) = marks.split_last().expect("`players` is not empty");
    let (count, indices) = (number(marks.len()), (0..others.len()).map(number));
    quote! {
        .players::<#count, _>(#[inline(always)] |#index| match #index {
            #(#indices => const { #others },)*
            _ => const { #last },
        })
    }
}

fn is_empty(empty: &Empty) -> TokenStream {
    let cell = Ident::new("__winline_cell", Span::mixed_site());
    let pattern = &empty.pattern;
    // As an expression, a name that was never imported is an error. `None` would lack a type there.
    let names = empty.names.iter().filter(|name| *name != "None");
    let otherwise = quote_spanned!(pattern.span()=> _);
    // `|` between the alternatives vectorises, where one `match` would branch.
    let alternatives = empty.alternatives();
    quote! {
        |#cell| {
            #(let _ = #names;)*
            #[deny(unreachable_patterns, reason = "`empty` matches every cell; narrow it to the empty ones")]
            match *#cell { #pattern => {} #otherwise => {} }
            #((match *#cell { #alternatives => true, _ => false }))|*
        }
    }
}

/// For use in a constant, which cannot name the item's lifetimes.
pub fn without_lifetimes(tokens: impl ToTokens) -> TokenStream {
    let mut after_tick = false;
    let replace = |token: TokenTree| {
        let is_tick = matches!(&token, TokenTree::Punct(punct) if punct.as_char() == '\'');
        match (std::mem::replace(&mut after_tick, is_tick), token) {
            (true, TokenTree::Ident(name)) => Ident::new("static", name.span()).into(),
            (_, TokenTree::Group(group)) => {
                let mut replaced = Group::new(group.delimiter(), without_lifetimes(group.stream()));
                replaced.set_span(group.span());
                replaced.into()
            }
            (_, token) => token,
        }
    };
    tokens.into_token_stream().into_iter().map(replace).collect()
}
