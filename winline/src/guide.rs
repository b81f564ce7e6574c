//! The manual.
//!
//! | To | Read |
//! |---|---|
//! | check a board | [boards], [keys], [recipes] |
//! | play a game | [games], [opponent], [solver], [variants], [examples] |
//! | go faster | [engines], [strategies], [performance] |
//! | look something up | [errors], [compatibility] |

/// Each page links to the others by their names. In Markdown the first definition of a name counts, so those here
/// replace the names of files that stand at the end of the page.
macro_rules! pages {
    ($($page:ident)*) => { pages!(@each [$($page)*] $($page)*); };
    (@each $all:tt $($page:ident)*) => { $(pages!(@one $page $all);)* };
    (@one $page:ident [$($other:ident)*]) => {
        $(#[doc = concat!("[", stringify!($other), "]: crate::guide::", stringify!($other))])*
        #[doc = ""]
        #[doc = include_str!(concat!("../docs/", stringify!($page), ".md"))]
        pub mod $page {}
    };
}

pages!(boards compatibility engines errors examples games keys opponent performance recipes solver strategies variants);
