//! Each strategy's code, pretty-printed. `SNAPSHOTS=overwrite` renews the files.

use proc_macro2::TokenStream;
use quote::quote;

use crate::expand;

fn check(name: &str, tokens: TokenStream) -> String {
    let code = prettyplease::unparse(&syn::parse2(tokens).unwrap());
    let path = format!("src/tests/snapshots/{name}.txt");
    if std::env::var("SNAPSHOTS").is_ok_and(|mode| mode == "overwrite") {
        std::fs::write(&path, &code).unwrap();
    }
    assert!(code == std::fs::read_to_string(&path).unwrap(), "{path} has changed to:\n{code}");
    for banned in ["unsafe", "allow(", "cfg("] {
        assert!(!code.contains(banned), "{path} has `{banned}`");
    }
    code
}

/// The block after `marker` in the docs must be part of `code`, apart from its layout and up to any `// ...`.
fn check_docs(page: &str, marker: &str, code: &str) {
    let excerpt = page.split(marker).nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    let excerpt = excerpt.split("// ...").next().unwrap();
    let squeeze = |text: &str| text.split_whitespace().collect::<String>().replace(",]", "]");
    assert!(
        excerpt.len() > 100 && squeeze(code).contains(&squeeze(excerpt)),
        "the docs differ from:\n{code}"
    );
}

#[test]
fn chain() {
    let item = quote!(
        fn winner(cells: &[Option<Player>; 9]) -> Option<Player>;
    );
    let code = check("chain", expand::winner(quote!(size = 3), item));
    assert_eq!(code.matches("return Hits::line(").count(), 8);
    check_docs(include_str!("../../../README.md"), "<!-- chain -->\n```rust,ignore", &code);
}

#[test]
fn factored_chain() {
    let code = check(
        "factored_chain",
        expand::win_check(quote! {
            #[winline(dims = [20], in_a_row = 4)]
            struct Strip([Option<Player>; 20]);
        }),
    );
    check_docs(include_str!("../../../docs/strategies.md"), "<!-- factored -->\n```rust,ignore", &code);
}

#[test]
fn packed() {
    let code = check(
        "packed",
        expand::win_check(quote! {
            #[winline(in_a_row = 5, empty = Disc::Empty, players = [Disc::Red, Disc::Yellow])]
            struct Game([[Disc; 15]; 15]);
        }),
    );
    check_docs(include_str!("../../../docs/strategies.md"), "<!-- packed -->\n```rust,ignore", &code);
}

#[test]
fn const_generics() {
    let item = quote!(
        fn winner<const N: usize>(cells: &[[char; N]; N]) -> Option<char>;
    );
    check("const_generics", expand::winner(quote!(in_a_row = LENGTH, empty = ' '), item));
}

#[test]
fn rule_set() {
    check(
        "rule_set",
        expand::rules(quote! {
            #[winline(size = SIDE, gravity, column_major, stride = SIDE + 1)]
            struct Padded;
        }),
    );
}

#[test]
fn board_cell() {
    check(
        "board_cell",
        expand::board_cell(quote! {
            enum Square {
                #[winline(empty)]
                Free,
                Taken(Player),
            }
        }),
    );
}
