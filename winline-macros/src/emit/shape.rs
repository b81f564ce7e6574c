//! The hidden type that carries a shape's constants and kernels.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use syn::Type;

use super::literals::{self, hex, mask, number, signed, unsigned_type};
use super::{chain, gate, line_test};
use crate::parse::{Generic, Keys};
use crate::plan::{DirectionPlan, Mask, Plan, State, integer_width};
use crate::shape::Shape;

/// The shape's type, and the items that define it.
pub fn shape(
    root: &TokenStream,
    keys: &Keys,
    generic: &Generic,
    plan: Option<&Plan>,
) -> (TokenStream, TokenStream) {
    let Some(plan) = plan else {
        return named_shape(root, keys.rules.as_ref().expect("only `rules` leaves no plan"), generic);
    };
    let words = number(plan.words());
    let line_words = number(plan.shape.lines.len().div_ceil(64));
    let bits = match plan.shape.bits() {
        bits @ ..=128 => quote::ToTokens::into_token_stream(unsigned_type(integer_width(bits))),
        _ => quote!(CellSet<#words>),
    };
    let (layout, lines) = (layout(plan), lines(&plan.shape));
    let directions = plan.directions.iter().map(direction);
    let listed = plan.listed.iter().map(sparse_mask);
    let chain = plan.chain.as_ref().map(|chain| chain::items(root, &plan.shape, chain));
    let state = state(plan);
    let (tables, has_line) = (line_test::tables(plan), line_test::has_line(plan));
    let through = line_test::through(plan);
    // The glob shadows every name that this block uses, whatever the user has defined.
    let items = quote! {
        #[doc(hidden)]
        pub struct __WinlineShape;
        const _: () = {
            use #root::__private::scope::*;
            impl __WinlineShape {
                #[inline(always)]
                const fn holds_line(bits: CellSet<#words>) -> bool { #has_line }
            }
            impl Shape for __WinlineShape {
                type Bits = #bits;
                type Set = CellSet<#words>;
                type LineSet = CellSet<#line_words>;
                #state
                #chain
                #[inline(always)]
                fn has_line(bits: Self::Set) -> bool { Self::holds_line(bits) }
                #through
                const LAYOUT: Layout = #layout;
                const LINES: &'static [&'static [usize]] = #lines;
                const DIRECTIONS: &'static [Direction] = &[#(#directions),*];
                const LISTED: &'static [&'static [(usize, u64)]] = &[#(#listed),*];
            }
            #tables
        };
    };
    (quote!(__WinlineShape), items)
}

fn named_shape(root: &TokenStream, rules: &Type, generic: &Generic) -> (TokenStream, TokenStream) {
    if generic.is_in(rules) {
        return (quote!(<#rules as #root::Rules>::__Shape), TokenStream::new());
    }
    let checked = gate::pass(root, gate::RULE_SET, rules);
    (quote!(<#checked as #root::Rules>::__Shape), gate::define(root, gate::RULE_SET, rules))
}

fn layout(plan: &Plan) -> TokenStream {
    let shape = &plan.shape;
    let axes = shape.grid.iter().flat_map(|grid| &grid.axes).map(|&side| number(side));
    let column_major = shape.grid.as_ref().is_some_and(|grid| grid.column_major);
    let [cells, padding, in_a_row] = [shape.cells, shape.padding(), shape.in_a_row()].map(number);
    let (wrap, exact, board) = (shape.wraps(), shape.is_exact(), mask(&plan.board));
    let gravity = plan.gravity.as_ref().map_or(quote!(None), |gravity| {
        let (floor, first_column) = (mask(&gravity.floor), mask(&gravity.first_column));
        let stacking = gravity.stacking.map(number).map_or(quote!(None), |index| quote!(Some(#index)));
        quote!(Some(Gravity { floor: &#floor, first_column: &#first_column, stacking: #stacking }))
    });
    quote! {
        Layout {
            cells: #cells, axes: &[#(#axes),*], column_major: #column_major, padding: #padding, board: &#board,
            in_a_row: #in_a_row, wrap: #wrap, exact: #exact, gravity: #gravity,
        }
    }
}

fn lines(shape: &Shape) -> TokenStream {
    /// rustc takes more than linear time over a long list of references.
    const MAX_WRITTEN_OUT: usize = 1000;
    let total: usize = shape.lines.iter().map(|line| line.cells.len()).sum();
    if total <= MAX_WRITTEN_OUT {
        let lines = shape.lines.iter().map(|line| {
            let cells = line.cells.iter().map(|&cell| number(cell));
            quote!(&[#(#cells),*])
        });
        return quote!(&[#(#lines),*]);
    }
    let encode = |numbers: &mut dyn Iterator<Item = usize>| {
        let bytes: Vec<u8> = numbers.flat_map(|number| (number as u16).to_le_bytes()).collect();
        Literal::byte_string(&bytes)
    };
    let cells = encode(&mut shape.lines.iter().flat_map(|line| &line.cells).copied());
    let lengths = encode(&mut shape.lines.iter().map(|line| line.cells.len()));
    let (total, count) = (number(total), number(shape.lines.len()));
    quote!({
        const CELLS: &[usize; #total] = &decode_cells(#cells);
        &split_lines::<#count>(CELLS, #lengths)
    })
}

fn direction(direction: &DirectionPlan) -> TokenStream {
    let [first_line, cell_step, bit_step] =
        [direction.first_line, direction.cell_step, direction.bit_step].map(number);
    let (starts, has_flanks) = (mask(&direction.starts), direction.has_flanks);
    let hops = direction.hops.iter().map(|(distance, cells)| {
        let (distance, cells) = (signed(*distance), mask(cells));
        quote!((#distance, &#cells))
    });
    quote! {
        Direction {
            first_line: #first_line, cell_step: #cell_step, bit_step: #bit_step, has_flanks: #has_flanks,
            starts: &#starts, hops: &[#(#hops),*],
        }
    }
}

fn sparse_mask(mask: &Mask) -> TokenStream {
    let used = mask.words.iter().enumerate().filter(|(_, word)| **word != 0);
    let pairs = used.map(|(index, &word)| {
        let (index, word) = (number(index), hex(word));
        quote!((#index, #word))
    });
    quote!(&[#(#pairs),*])
}

fn state(plan: &Plan) -> TokenStream {
    let words = number(plan.words());
    let lanes = match &plan.state {
        State::Compact => {
            return quote!(
                type State = Compact;
            );
        }
        State::Sets => return quote!(type State = Large<#words, [u8; 0]>;),
        State::Lanes(lanes) => lanes,
    };
    let (lane, count) = (unsigned_type(lanes.width), number(lanes.count));
    let formulas = lanes.formulas.iter().map(|formula| {
        let terms = formula.map(literals::signed);
        quote!([#(#terms),*])
    });
    quote! {
        type State = Large<#words, [#lane; #count]>;
        const LANES: &'static [[isize; 3]] = &[#(#formulas),*];
    }
}
