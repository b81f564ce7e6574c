//! The hidden type that carries a shape. It holds the keys as a `Spec`, and the library does the rest.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote};
use syn::Type;
use winline_geometry::{Culprit, Flags, MAX_CELLS, Strategy};

use super::literals::number;
use super::tokens::{private, with_self_as};
use super::{chain, gate};
use crate::parse::{Generic, Keys, Number};
use crate::plan::Blueprint;
use crate::shape::{Outline, Sizing, is_generic, span_of};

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
    blueprint: Option<&Blueprint>,
    is_rule_set: bool,
) -> ShapeType {
    let Some(blueprint) = blueprint else {
        return named_shape(
            root,
            keys,
            keys.rules.as_ref().expect("only `rules` leaves no blueprint"),
            generic,
        );
    };
    let (private, outline) = (private(), &blueprint.outline);
    let mut names = Names { generic, constants: Vec::new(), parameters: Vec::new(), arguments: Vec::new() };
    let dims: Option<Vec<_>> =
        outline.numbers.dims.as_ref().map(|dims| dims.iter().map(|side| names.of(side)).collect());
    let [in_a_row, stride, cells] =
        [&outline.numbers.in_a_row, &outline.numbers.stride, &outline.numbers.cells]
            .map(|number| number.as_ref().map(|number| names.of(number)));
    let is_concrete = !matches!(outline.sizing, Sizing::Generics);
    let sizes = if is_concrete {
        exact_sizes(&outline.sizing)
    } else {
        sufficient_sizes(outline, &dims, &in_a_row, &cells)
    };
    let spec = spec(outline, keys, &dims, [in_a_row, stride, cells]);

    let Names { constants, parameters, arguments, .. } = names;
    let refusal = refusal(outline, keys);
    // The macro lays out the pictures itself if it can see the sides.
    let spec = if keys.patterns.is_none() || matches!(outline.sizing, Sizing::Literals(_)) {
        quote!(const SPEC: Spec<'static> = #spec;)
    } else {
        quote! {
            const KEYS: Spec<'static> = #spec;
            const ROOM: [usize; 3] = match Self::KEYS.room_for_placements(true) { Ok(lines) => lines, Err(fault) => #refusal };
            const PLACED: &'static Placed<{ Self::ROOM[0] }, { Self::ROOM[1] }> = &Placed::new::<{ Self::ROOM[2] }>(&Self::KEYS);
            const SPEC: Spec<'static> = match Self::PLACED.applied_to(Self::KEYS) { Ok(spec) => spec, Err(fault) => #refusal };
        }
    };
    let Sizes { width, words, set, line_set, line_table } = sizes;
    // The length of an array cannot name a constant of a generic type.
    let (count, words) = if is_concrete {
        (quote!(const COUNT: usize = #words;), quote!(Self::COUNT))
    } else {
        (quote!(), words)
    };
    let (chain, playable) = (blueprint.chain.as_ref().map(chain::items), is_rule_set.then(playable));
    let strategy = keys.strategy.map(|strategy| {
        let name = format_ident!("{}", format!("{:?}", strategy.value));
        quote!(const STRATEGY: Option<Strategy> = Some(Strategy::#name);)
    });
    let (declared, own) = match is_concrete {
        true => (quote!(), quote!(__WinlineShape)),
        false => {
            (quote!(<#(const #parameters: #private::usize),*>), quote!(__WinlineShape<#(#parameters),*>))
        }
    };
    // The glob shadows every name that its block uses, so the user's constants are read outside it.
    let items = quote! {
        #(#constants)*
        #[doc(hidden)]
        #[derive(#private::Clone, #private::Copy)]
        pub struct __WinlineShape #declared;
        const _: () = {
            use #private::scope::*;
            impl #declared #own {
                #spec
                const CHECKED: Geometry = match Geometry::new(&Self::SPEC) { Ok(geometry) => geometry, Err(fault) => #refusal };
                #count
                const WORDS: [u64; #words] = Tables::words(&Self::CHECKED, &Self::SPEC, #width);
            }
            impl #declared Planned for #own {
                const KNOWN: Option<&'static Tables> = Some(&Tables::constant(&Self::CHECKED, &Self::SPEC, #width, &Self::WORDS));
                const LINES: StaticLines = LineTable::<Self, #line_table>::LINES;
            }
            impl #declared Shape for #own {
                type Set = CellSet<#set>;
                type LineSet = CellSet<#line_set>;
                #strategy
                #chain
            }
            #playable
        };
    };
    let name = if is_concrete { own } else { quote!(__WinlineShape<#({ #arguments }),*>) };
    ShapeType { name, items, is_concrete }
}

/// Gives each number that is no literal a name of ours: that of a constant, or of a parameter of the shape.
struct Names<'a> {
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
        let (private, name) =
            (private(), format_ident!("__WINLINE_N{}", self.constants.len() + self.parameters.len()));
        if is_generic(written, self.generic) {
            self.parameters.push(name.clone());
            self.arguments.push(written.expr.clone());
        } else {
            let value = with_self_as(&written.expr, self.generic.plain_self.as_ref());
            self.constants.push(quote!(const #name: #private::usize = #value;));
        }
        quote!(#name)
    }
}

fn spec(
    outline: &Outline,
    keys: &Keys,
    dims: &Option<Vec<TokenStream>>,
    numbers: [Option<TokenStream>; 3],
) -> TokenStream {
    let dims = dims.iter().map(|dims| quote!(dims: Some(&[#(#dims),*])));
    let numbers = ["in_a_row", "stride", "cells"].into_iter().zip(numbers).filter_map(|(key, value)| {
        let key = format_ident!("{key}");
        value.map(|value| quote!(#key: Some(#value)))
    });
    let directions = outline.directions.iter().map(|directions| {
        let names = directions.iter().map(|direction| format_ident!("{}", format!("{direction:?}")));
        quote!(directions: Some(&[#(GridDirection::#names),*]))
    });
    let flags =
        keys.flags().named().into_iter().filter(|&(_, is_on)| is_on).map(|(name, _)| format_ident!("{name}"));
    let flags =
        (keys.flags() != Flags::NONE).then(|| quote!(flags: Flags { #(#flags: true,)* ..Flags::NONE },));
    let patterns = keys.patterns.iter().map(|pictures| {
        let texts = pictures.value.iter().map(|picture| &picture.value);
        quote!(patterns: &[#(#texts),*])
    });
    let list = (!outline.list.ends.is_empty()).then(|| {
        let [cells, ends] =
            [&outline.list.cells, &outline.list.ends].map(|numbers| numbers.iter().copied().map(number));
        let placements = number(outline.list.placements);
        quote!(list: List { cells: &[#(#cells),*], ends: &[#(#ends),*] }, placements: #placements,)
    });
    quote!(Spec { #(#dims,)* #(#numbers,)* #(#directions,)* #flags #(#patterns,)* #list ..Spec::NO_KEYS })
}

/// Reports a bad constant on the key at fault. Literals have been checked already.
fn refusal(outline: &Outline, keys: &Keys) -> TokenStream {
    let at =
        |culprit| gate::panic_at(span_of(culprit, &outline.numbers, keys), quote!(fault.message().as_str()));
    let otherwise = at(Culprit::Dims);
    if matches!(outline.sizing, Sizing::Literals(_)) {
        return otherwise;
    }
    let sides = (0..outline.numbers.dims.as_ref().map_or(0, Vec::len)).map(Culprit::Side);
    let directions = (0..outline.directions.as_ref().map_or(0, Vec::len)).map(Culprit::Direction);
    let patterns =
        (0..keys.patterns.as_ref().map_or(0, |pictures| pictures.value.len())).map(Culprit::Pattern);
    let others =
        [Culprit::InARow, Culprit::Exact, Culprit::Caro, Culprit::Renju, Culprit::Stride, Culprit::Cells];
    let culprits = sides.chain(directions).chain(patterns).chain(others);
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

/// The sizes of a shape's types and arrays.
struct Sizes {
    /// The words in the sets that the kernels use.
    width: TokenStream,
    /// The words in the tables.
    words: TokenStream,
    /// The words in `Shape::Set` and in `Shape::LineSet`.
    set: TokenStream,
    line_set: TokenStream,
    /// The arguments of `LineTable`.
    line_table: TokenStream,
}

fn exact_sizes(sizing: &Sizing) -> Sizes {
    let [width, line_set, length, lines] = match sizing {
        Sizing::Literals(geometry) => {
            [geometry.words(), geometry.lines().div_ceil(64), geometry.line_length, geometry.lines()]
                .map(|value| number(value).into_token_stream())
        }
        _ => [quote!(words()), quote!(lines().div_ceil(64)), quote!(line_length), quote!(lines())]
            .map(|value| quote!({ __WinlineShape::CHECKED.#value })),
    };
    let plain = if matches!(sizing, Sizing::Literals(_)) {
        width.clone()
    } else {
        quote!(__WinlineShape::CHECKED.words())
    };
    let words = quote!(Tables::count_words(&Self::CHECKED, #plain));
    Sizes { words, width: plain, set: width, line_set, line_table: quote!(#length, 1, 1, 1, 1, #lines) }
}

/// Stable Rust cannot size an array by arithmetic on a const generic, so these leave room for any value.
fn sufficient_sizes(
    outline: &Outline,
    dims: &Option<Vec<TokenStream>>,
    in_a_row: &Option<TokenStream>,
    cells: &Option<TokenStream>,
) -> Sizes {
    let (rank, list) = (dims.as_ref().map_or(0, Vec::len), outline.list.as_list());
    let (directions, listed) = (3_usize.pow(rank as u32) / 2, list.count());
    let line_words = number((directions * MAX_CELLS + listed).div_ceil(64));
    // The board has at least the cells that the list names, and each cell starts at most one line in each direction.
    let lines_per_cell =
        number(directions + listed.div_ceil(list.cells.iter().max().map_or(1, |highest| highest + 1)));
    let given = dims.iter().flatten().chain(cells).cloned();
    let sides = given.chain(std::iter::repeat(quote!(1))).take(4);
    let is_too_long =
        outline.numbers.in_a_row.as_ref().is_some_and(|length| length.literal > Some(MAX_CELLS));
    let length = in_a_row
        .as_ref()
        .or(dims.iter().flatten().next())
        .filter(|_| !is_too_long)
        .cloned()
        .unwrap_or(quote!(0));
    let (rank, listed) = (number(rank), number(listed));
    Sizes {
        width: quote!(Choice::rounded_width(&Self::CHECKED)),
        words: quote!(Tables::most_words(#rank, #listed)),
        set: number(MAX_CELLS / 64).into_token_stream(),
        line_set: line_words.into_token_stream(),
        line_table: quote!(#length, #(#sides,)* #lines_per_cell),
    }
}

fn playable() -> TokenStream {
    let grid = quote!(__WinlineShape::CHECKED);
    quote! {
        type Sizes = Select<{ integer_bits(&#grid) }, { Choice::of(&#grid).has_compact_position }, { #grid.words() }>;
        impl Playable for __WinlineShape {
            type Bits = <Sizes as Selected>::Bits;
            type State = <Sizes as Selected>::State;
        }
    }
}

fn named_shape(root: &TokenStream, keys: &Keys, rules: &Type, generic: &Generic) -> ShapeType {
    let (private, is_concrete) = (private(), !generic.is_in(rules));
    let (checked, items) = match is_concrete {
        true => (
            gate::pass(gate::RULE_SET, rules),
            gate::probing(
                gate::RULE_SET,
                rules,
                "this is no rule set; put `#[derive(winline::Rules)]` on it",
            ),
        ),
        false => (quote!(#rules), quote!()),
    };
    let name = quote!(<#checked as #root::Rules>::__Shape);
    let name = match keys.strategy.map(|strategy| strategy.value == Strategy::Chain) {
        Some(is_chain) => quote!(#private::WithStrategy<#name, #is_chain>),
        None => name,
    };
    ShapeType { name, items, is_concrete }
}
