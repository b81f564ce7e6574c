//! Half-typed and random input must give valid code or one error, and never a panic.

use fastrand::Rng;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::quote;

use crate::expand;

const VALID_KEYS: [&str; 11] = [
    "size = 5, in_a_row = 4, patterns = [\"XX/X.\", \"X.X\"], any_orientation, wrap, caro, misere",
    "size = 9, in_a_row = 5, renju",
    "size = 3, players = ['X', Player::O], strategy = packed",
    "rows = 2, cols = 5, in_a_row = 2, wrap, exact, column_major, gravity, stride = 4",
    "dims = [2, 1, 3], in_a_row = 2, strategy = chain, wrap",
    "dims = [70], in_a_row = 1",
    "rows = HEIGHT + 1, cols = Self::WIDTH, in_a_row = K, lines = [[0, 1]], players = [0, ONE]",
    "lines = [[0, 1, 2], [3], [65, 4]], cells = 70, empty = Cell::Free { .. } | A",
    "size = 4, directions = [rows, anti_diagonals], lines = [[0, 3, 12]], mark = Vec<u8>",
    "rules = games::Gomoku, strategy = chain, crate = ::engine::winline",
    "rows = 1, cols = 4, directions = [], lines = [[0, 1]], row_major, stride = 64",
];

const STRAYS: &str = "0 1 2 3 5 17 64 4096 4097 100000 18446744073709551615 99999999999999999999999 1.5 3u8 0x3 \
    , , = - :: _ .. | & < > # ; 'a 'x' \"s\" [] [0] [[]] [[1]] () {} size rows cols dims in_a_row directions wrap \
    exact lines cells row_major column_major rules empty players mark strategy gravity stride crate board \
    get blocked player patterns caro renju misere 6x7 chain None self Self r#size fn const pub struct enum é";

const STRUCT: &str =
    "pub struct Game<'a, T = u8> where T: Copy { #[winline(board)] cells: &'a [[T; 3]; N], turn: u8 }";
const FUNCTION: &str = "#[inline] pub fn winner<T: Eq>(cells: &Box<[Vec<Option<T>>]>) -> Option<T>;";

fn tokens(text: &str) -> TokenStream {
    text.parse().unwrap()
}

/// Cuts, drops, swaps or adds one token, at any depth.
fn mangle(stream: TokenStream, rng: &mut Rng) -> TokenStream {
    let mut trees: Vec<TokenTree> = stream.into_iter().collect();
    let stray = tokens(rng.choice(STRAYS.split_whitespace().collect::<Vec<_>>()).unwrap());
    if trees.is_empty() {
        return stray;
    }
    let place = rng.usize(..trees.len());
    match (&trees[place], rng.u8(..8)) {
        (TokenTree::Group(group), ..6) => {
            trees[place] = Group::new(group.delimiter(), mangle(group.stream(), rng)).into()
        }
        (TokenTree::Literal(_), ..6) => {
            trees[place] = proc_macro2::Literal::usize_unsuffixed(rng.usize(..9)).into()
        }
        (_, 0) => trees.truncate(place),
        (_, 1) => drop(trees.remove(place)),
        (tree, 2) => trees[place] = Group::new(Delimiter::None, tree.clone().into()).into(),
        (_, 3) => drop(trees.splice(place..place, stray)),
        _ => drop(trees.splice(place..=place, stray)),
    }
    trees.into_iter().collect()
}

/// How many of the three macros accepted the input.
fn expand_all(keys: &TokenStream, item: &TokenStream, function: &TokenStream) -> usize {
    let outputs = [
        expand::win_check(quote!(#[winline(#keys)] #item)),
        expand::rules(quote!(
            #[winline(#keys)]
            struct Rules;
        )),
        expand::winner(keys.clone(), function.clone()),
    ];
    let is_accepted = |output: TokenStream| {
        let errors = output.to_string().matches("compile_error").count();
        assert!(errors <= 1, "{errors} errors for {keys} on {item} and {function}");
        // Unlike rustc, syn takes a lone `crate` in a block for the start of an item.
        let is_beyond_syn = output.to_string().contains("{ crate }");
        assert!(
            errors == 1 || is_beyond_syn || syn::parse2::<syn::File>(output).is_ok(),
            "bad code for {keys} on {item} and {function}"
        );
        errors == 0
    };
    outputs.into_iter().map(is_accepted).filter(|&accepted| accepted).count()
}

#[test]
fn every_prefix() {
    let (item, function) = (tokens(STRUCT), tokens(FUNCTION));
    let prefixes = |stream: &TokenStream| {
        let trees: Vec<TokenTree> = stream.clone().into_iter().collect();
        (0..trees.len()).map(move |length| trees[..length].iter().cloned().collect::<TokenStream>())
    };
    for keys in VALID_KEYS.map(tokens) {
        assert!(expand_all(&keys, &item, &function) > 0, "{keys}");
        for prefix in prefixes(&keys) {
            expand_all(&prefix, &item, &function);
        }
    }
    for (item, function) in prefixes(&item).zip(prefixes(&function).chain(prefixes(&function))) {
        assert_eq!(expand_all(&quote!(size = 2), &item, &function), 1, "only the rule set is whole");
    }
}

#[test]
fn mangled_cells() {
    let cells = [
        "enum Cell<T> { #[winline(empty)] Free, #[winline(blocked)] Wall(u8), Taken { #[winline(mark)] by: T, age: u8 } }",
        "#[winline(crate = engine)] enum Disc { #[winline(empty)] None, Red, Yellow }",
        "struct Tile { #[winline(mark)] owner: Option<u8>, x: u8 }",
    ];
    let (mut rng, mut accepted) = (Rng::with_seed(11), 0);
    for _ in 0..1000 {
        let item = mangle(tokens(rng.choice(cells).unwrap()), &mut rng);
        let output = expand::board_cell(item.clone());
        let errors = output.to_string().matches("compile_error").count();
        assert!(errors == 1 || (errors == 0 && syn::parse2::<syn::File>(output).is_ok()), "{item}");
        accepted += usize::from(errors == 0);
    }
    assert!((20..900).contains(&accepted), "{accepted}");
}

#[test]
fn mangled_input() {
    let (mut rng, mut accepted) = (Rng::with_seed(10), 0);
    let rounds = if cfg!(debug_assertions) { 1500 } else { 30_000 };
    for _ in 0..rounds {
        let mut parts = [rng.choice(VALID_KEYS).unwrap(), STRUCT, FUNCTION].map(tokens);
        for _ in 0..rng.u8(1..4) {
            let part = &mut parts[[0, 0, 0, 1, 2][rng.usize(..5)]];
            *part = mangle(part.clone(), &mut rng);
        }
        accepted += expand_all(&parts[0], &parts[1], &parts[2]);
    }
    assert!(
        (rounds / 10..rounds * 2).contains(&accepted),
        "{accepted} were accepted, so one side is barely tested"
    );
}
