//! The `packed` kernels: does a bitboard hold a line, anywhere or through one cell?

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::literals::{self, hex, join, number, unsigned_type};
use crate::plan::{LineTest, Plan, Run, Shifts, Table, Through, integer_width};

/// The tables that the kernels share.
pub fn tables(plan: &Plan) -> TokenStream {
    let LineTest::Table(table) = &plan.line_test else {
        return TokenStream::new();
    };
    let entry = unsigned_type(integer_width(plan.shape.lines.len()));
    let (count, length) = (number(table.pieces.len()), number(1 << table.piece_bits));
    let pieces = table.pieces.iter().map(|piece| {
        let entries = piece.iter().copied().map(Literal::u64_unsuffixed);
        quote!([#(#entries),*])
    });
    quote!(const TABLE: &[[#entry; #length]; #count] = &[#(#pieces),*];)
}

/// The body of `has_line(bits)`.
pub fn has_line(plan: &Plan) -> TokenStream {
    let words = number(plan.words());
    match &plan.line_test {
        LineTest::Table(table) => {
            let lines = look_up(table);
            quote!(let word = bits.words()[0]; #lines != 0)
        }
        LineTest::Shifts(groups) => {
            let listed = (!plan.listed.is_empty()).then(|| quote!(|| has_listed_line::<Self, #words>(bits)));
            let grid = if plan.words() == 1 { shift_word(groups) } else { shift_set(groups) };
            quote!(#grid #listed)
        }
        LineTest::General => quote!(has_any_line::<Self, #words>(bits)),
    }
}

/// The items of `Shape` that serve `winner_through`.
pub fn through(plan: &Plan) -> TokenStream {
    let cells = number(plan.shape.cells);
    let body = match (&plan.through, &plan.line_test) {
        (Through::Table(sets), LineTest::Table(table)) => {
            let entry = unsigned_type(integer_width(plan.shape.lines.len()));
            let (lines, sets) = (look_up(table), literals::words(sets));
            quote! {
                const THROUGH: &[#entry; #cells] = &#sets;
                let word = bits.words()[0];
                #lines & THROUGH[cell] != 0
            }
        }
        (Through::Shifts { runs, starts }, _) => {
            let directions = number(runs.len());
            let starts = starts.iter().map(|masks| literals::words(masks));
            let terms = runs.iter().enumerate().map(|(index, run)| {
                let (run, index) = (word_run(run), number(index));
                quote!(#run & STARTS[cell][#index])
            });
            let any = join(&terms.collect::<Vec<_>>(), &quote!(|));
            quote! {
                const STARTS: &[[u64; #directions]; #cells] = &[#(#starts),*];
                let word = bits.words()[0];
                (#any) != 0
            }
        }
        (Through::Gather(gather), _) => {
            let [windows, rays, offsets, entries] =
                [&gather.windows, &gather.rays, &gather.offsets, &gather.entries]
                    .map(|bytes| Literal::byte_string(bytes));
            return quote! {
                const GATHER: Option<Gather> =
                    Some(Gather { windows: #windows, rays: #rays, offsets: #offsets, entries: #entries });
            };
        }
        (Through::Table(_), _) => unreachable!("line sets are planned only beside a table"),
    };
    quote! {
        #[inline(always)]
        fn has_line_through(bits: Self::Set, cell: usize) -> bool { #body }
    }
}

fn look_up(table: &Table) -> TokenStream {
    let window = hex((1 << table.piece_bits) - 1);
    let pieces = (0..table.pieces.len()).map(|index| {
        let offset = (index > 0).then(|| number(index * table.piece_bits)).into_iter();
        let index = number(index);
        quote!(TABLE[#index][(word #(>> #offset)* & #window) as usize])
    });
    quote!(#(#pieces)&*)
}

fn word_run(run: &Run) -> TokenStream {
    let pairs = if run.is_reversed { quote!(pairs_below) } else { quote!(pairs) };
    run.shifts
        .iter()
        .map(|&shift| number(shift))
        .fold(quote!(word), |run, shift| quote!(#pairs(#run, #shift)))
}

fn shift_word(groups: &[Shifts]) -> TokenStream {
    let terms = groups.iter().map(|group| {
        let runs: Vec<TokenStream> = group.runs.iter().map(word_run).collect();
        let any = join(&runs, &quote!(|));
        match group.starts.as_ref().map(|starts| hex(starts.words[0])) {
            Some(starts) if runs.len() > 1 => quote!((#any) & #starts),
            Some(starts) => quote!(#any & #starts),
            None => any,
        }
    });
    let any = join(&terms.collect::<Vec<_>>(), &quote!(|));
    quote!(let word = bits.words()[0]; (#any) != 0)
}

/// The same as [`shift_word`], with the methods that stand in for operators in a `const fn`.
fn shift_set(groups: &[Shifts]) -> TokenStream {
    let union = |a, b| quote!(#a.union(#b));
    let terms = groups.iter().map(|group| {
        let runs = group.runs.iter().map(|run| {
            let shifts = run.shifts.iter().map(|&shift| number(shift));
            shifts.fold(quote!(bits), |run, shift| quote!(set_pairs(#run, #shift)))
        });
        let any = runs.reduce(union);
        let starts = group.starts.iter().map(literals::mask);
        quote!(#any #(.intersection(CellSet::from_words(#starts)))*)
    });
    let any = terms.reduce(union);
    quote!(!#any.is_empty())
}
