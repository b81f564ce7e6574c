//! The hidden type that carries a shape. It holds the keys as a `Spec`, and the library does the rest.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use syn::Type;
use winline_geometry::{Culprit, MAX_CELLS, Strategy};

use super::literals::number;
use super::tokens::with_self_as;
use super::{chain, gate, warnings};
use crate::parse::{Generic, Keys, Number};
use crate::plan::Plan;
use crate::shape::{Shape, Sizing, is_generic, span_of};

pub struct ShapeType {
    pub name: TokenStream,
    /// The items that define it, or check it.
    pub items: TokenStream,
    /// Whether a constant beside the user's item can name it.
    pub is_concrete: bool,
}

pub fn shape(
    root: &TokenStream,
    keys: &Keys,
    generic: &Generic,
    plan: Option<&Plan>,
    is_rule_set: bool,
) -> ShapeType {
    let Some(plan) = plan else {
        return named_shape(root, keys, keys.rules.as_ref().expect("only `rules` leaves no plan"), generic);
    };
    let shape = &plan.shape;
    let mut names =
        Names { root, generic, constants: Vec::new(), parameters: Vec::new(), arguments: Vec::new() };
    let dims: Option<Vec<_>> =
        shape.numbers.dims.as_ref().map(|dims| dims.iter().map(|side| names.of(side)).collect());
    let [in_a_row, stride, cells] = [&shape.numbers.in_a_row, &shape.numbers.stride, &shape.numbers.cells]
        .map(|number| number.as_ref().map(|number| names.of(number)));
    let is_concrete = !matches!(shape.sizing, Sizing::Generics);
    let sizes = if is_concrete { exact_sizes() } else { sufficient_sizes(shape, &dims, &in_a_row, &cells) };
    let spec = spec(shape, keys, &dims, [in_a_row, stride, cells]);

    let Names { constants, parameters, arguments, .. } = names;
    let (list, refusal) = (shape.list.as_list(), refusal(root, shape, keys));
    let [listed_cells, ends] = [list.cells, list.ends].map(|numbers| numbers.iter().copied().map(number));
    let chain = chain::items(root, plan);
    let playable = is_rule_set.then(playable);
    let warning = no_grid_lines(root, shape, keys);
    let (declared, own) = match is_concrete {
        true => (quote!(), quote!(__WinlineShape)),
        false => (
            quote!(<#(const #parameters: #root::__private::usize),*>),
            quote!(__WinlineShape<#(#parameters),*>),
        ),
    };
    // The glob shadows every name that its block uses, so the user's constants are read outside it.
    let items = quote! {
        #(#constants)*
        #[doc(hidden)]
        #[derive(#root::__private::Clone, #root::__private::Copy)]
        pub struct __WinlineShape #declared;
        const _: () = {
            use #root::__private::scope::*;
            impl #declared Constant for #own {
                const VALUE: Self = Self;
                const LIST: List<'static> = List { cells: &[#(#listed_cells),*], ends: &[#(#ends),*] };
                const GEOMETRY: &'static Geometry = &match Geometry::new(&#spec) {
                    Ok(geometry) => geometry,
                    Err(fault) => #refusal,
                };
                #sizes
            }
            impl #declared Chained for #own {
                #chain
            }
            #playable
        };
        #warning
    };
    let name = if is_concrete { own } else { quote!(__WinlineShape<#({ #arguments }),*>) };
    ShapeType { name, items, is_concrete }
}

/// Gives each number that is no literal a name of ours: that of a constant, or of a parameter of the shape.
struct Names<'a> {
    root: &'a TokenStream,
    generic: &'a Generic,
    constants: Vec<TokenStream>,
    parameters: Vec<Ident>,
    arguments: Vec<syn::Expr>,
}

impl Names<'_> {
    fn of(&mut self, written: &Number) -> TokenStream {
        if let Some(value) = written.literal {
            let value = number(value);
            return quote!(#value);
        }
        let (root, name) =
            (self.root, format_ident!("__WINLINE_N{}", self.constants.len() + self.parameters.len()));
        if is_generic(written, self.generic) {
            self.parameters.push(name.clone());
            self.arguments.push(written.expr.clone());
        } else {
            let value = with_self_as(&written.expr, self.generic.plain_self.as_ref());
            self.constants.push(quote!(const #name: #root::__private::usize = #value;));
        }
        quote!(#name)
    }
}

fn spec(
    shape: &Shape,
    keys: &Keys,
    dims: &Option<Vec<TokenStream>>,
    numbers: [Option<TokenStream>; 3],
) -> TokenStream {
    let dims = dims.iter().map(|dims| quote!(dims: Some(&[#(#dims),*])));
    let numbers = ["in_a_row", "stride", "cells"].into_iter().zip(numbers).filter_map(|(key, value)| {
        let key = format_ident!("{key}");
        value.map(|value| quote!(#key: Some(#value)))
    });
    let directions = shape.directions.iter().map(|directions| {
        let names = directions.iter().map(|direction| format_ident!("{}", format!("{direction:?}")));
        quote!(directions: Some(&[#(GridDirection::#names),*]))
    });
    let flags = ["column_major", "wrap", "exact", "gravity"].into_iter().filter(|flag| keys.has(flag));
    let flags = flags.map(|flag| format_ident!("{flag}"));
    quote!(Spec { #(#dims,)* #(#numbers,)* #(#directions,)* #(#flags: true,)* list: Self::LIST, ..Spec::NO_KEYS })
}

/// Reports a bad constant on the key at fault. Literals have been checked already.
fn refusal(root: &TokenStream, shape: &Shape, keys: &Keys) -> TokenStream {
    let at = |culprit| {
        gate::panic_at(root, span_of(culprit, &shape.numbers, keys), quote!(fault.message().as_str()))
    };
    let otherwise = at(Culprit::Dims);
    if matches!(shape.sizing, Sizing::Literals(_)) {
        return otherwise;
    }
    let sides = (0..shape.numbers.dims.as_ref().map_or(0, Vec::len)).map(Culprit::Side);
    let directions = (0..shape.directions.as_ref().map_or(0, Vec::len)).map(Culprit::Direction);
    let culprits =
        sides.chain(directions).chain([Culprit::InARow, Culprit::Exact, Culprit::Stride, Culprit::Cells]);
    let arms = culprits.map(|culprit| {
        let (pattern, panic) =
            (format!("{culprit:?}").parse::<TokenStream>().expect("it is a variant"), at(culprit));
        quote!(Culprit::#pattern => #panic)
    });
    let on_lines = at(Culprit::Lines);
    quote!(match fault.culprit {
        #(#arms,)*
        Culprit::Lines | Culprit::Line(_) | Culprit::LineCell { .. } => #on_lines,
        _ => #otherwise,
    })
}

fn exact_sizes() -> TokenStream {
    let geometry = quote!(__WinlineShape::GEOMETRY);
    quote! {
        type Widths = OneWidth<CellSet<{ #geometry.words() }>>;
        type LineSet = CellSet<{ #geometry.lines().div_ceil(64) }>;
        const TABLES: &'static [u64] =
            &table_array::<{ table_words(#geometry, #geometry.words()) }>(Self::GEOMETRY, Self::LIST, Self::WIDTH);
        const LINES: &'static [&'static [usize]] =
            LineTable::<Self, { #geometry.line_length }, 1, 1, 1, 1, { #geometry.lines() }>::LINES;
    }
}

/// Stable Rust cannot size an array by arithmetic on a const generic, so these leave room for any value.
fn sufficient_sizes(
    shape: &Shape,
    dims: &Option<Vec<TokenStream>>,
    in_a_row: &Option<TokenStream>,
    cells: &Option<TokenStream>,
) -> TokenStream {
    let (rank, list) = (dims.as_ref().map_or(0, Vec::len), shape.list.as_list());
    let (directions, listed) = (3_usize.pow(rank as u32) / 2, list.count());
    let line_words = number((directions * MAX_CELLS + listed).div_ceil(64));
    // The board has at least the cells that the list names, and each cell starts at most one line in each direction.
    let lines_per_cell =
        number(directions + listed.div_ceil(list.cells.iter().max().map_or(1, |highest| highest + 1)));
    let given = dims.iter().flatten().chain(cells).cloned();
    let sides = given.chain(std::iter::repeat(quote!(1))).take(4);
    let is_too_long = shape.numbers.in_a_row.as_ref().is_some_and(|length| length.literal > Some(MAX_CELLS));
    let length = in_a_row
        .as_ref()
        .or(dims.iter().flatten().next())
        .filter(|_| !is_too_long)
        .cloned()
        .unwrap_or(quote!(0));
    let (rank, listed) = (number(rank), number(listed));
    quote! {
        type Widths = AnyWidth;
        type LineSet = CellSet<#line_words>;
        const TABLES: &'static [u64] =
            &table_array::<{ most_table_words(#rank, #listed) }>(Self::GEOMETRY, Self::LIST, Self::WIDTH);
        const LINES: &'static [&'static [usize]] = LineTable::<Self, #length, #(#sides,)* #lines_per_cell>::LINES;
    }
}

fn playable() -> TokenStream {
    quote! {
        type Sizes = Select<{ Select::class(__WinlineShape::GEOMETRY) }, { __WinlineShape::GEOMETRY.words() }>;
        impl Playable for __WinlineShape {
            type Bits = <Sizes as Selected>::Bits;
            type State = <Sizes as Selected>::State;
        }
    }
}

/// Beside `lines`, a length that fits nowhere is no error.
fn no_grid_lines(root: &TokenStream, shape: &Shape, keys: &Keys) -> Option<TokenStream> {
    let wants_grid_lines = shape.numbers.dims.is_some() && shape.directions.is_none();
    (wants_grid_lines && keys.lines.is_some() && !matches!(shape.sizing, Sizing::Generics)).then(|| {
        let has_none = quote!(<__WinlineShape as #root::__private::Constant>::GEOMETRY.grid_lines == 0);
        warnings::warn_if(root, span_of(Culprit::InARow, &shape.numbers, keys), "NO_GRID_LINES", &has_none)
    })
}

fn named_shape(root: &TokenStream, keys: &Keys, rules: &Type, generic: &Generic) -> ShapeType {
    if generic.is_in(rules) {
        return ShapeType {
            name: quote!(<#rules as #root::Rules>::__Shape),
            items: quote!(),
            is_concrete: false,
        };
    }
    let checked = gate::pass(root, gate::RULE_SET, rules);
    let name = quote!(<#checked as #root::Rules>::__Shape);
    let mut items = gate::probing(
        root,
        gate::RULE_SET,
        rules,
        "this is no rule set; put `#[derive(winline::Rules)]` on it",
    );
    if let Some(strategy) = keys.strategy.filter(|strategy| strategy.value == Strategy::Chain) {
        let refusal = gate::refuse_if(
            root,
            strategy.span,
            &quote!(<#name as #root::__private::Chained>::CHAIN.refusal()),
        );
        items.extend(quote!(const _: () = #refusal;));
    }
    ShapeType { name, items, is_concrete: true }
}
