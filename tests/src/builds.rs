//! Rule sets that read boards as one kind of build does, whatever the profile of the tests.

use std::marker::PhantomData;

use winline::__private::scope::{Hits, InPlace, Planned, Playable, Shape, StaticLines, Tables};
use winline::Rules;

/// The rules `R`, with vectors where the cells allow them.
pub type Optimised<R> = Build<R, true>;
/// The rules `R`, as a build with debug assertions reads them.
pub type Unoptimised<R> = Build<R, false>;

#[derive(Clone, Copy)]
pub struct Build<T, const IS_OPTIMISED: bool>(PhantomData<fn() -> T>);

impl<R: Rules, const IS_OPTIMISED: bool> Rules for Build<R, IS_OPTIMISED> {
    type Bits = R::Bits;
    type __Shape = Build<R::__Shape, IS_OPTIMISED>;
}

impl<S: Playable, const IS_OPTIMISED: bool> Playable for Build<S, IS_OPTIMISED> {
    type Bits = S::Bits;
    type State = S::State;
}

impl<S: Shape, const IS_OPTIMISED: bool> Planned for Build<S, IS_OPTIMISED> {
    const KNOWN: Option<&'static Tables> = S::KNOWN;
    const LINES: StaticLines = S::LINES;
}

impl<S: Shape, const IS_OPTIMISED: bool> Shape for Build<S, IS_OPTIMISED> {
    type Set = S::Set;
    type LineSet = S::LineSet;
    const HAS_CHAIN: bool = S::HAS_CHAIN;
    const IS_OPTIMISED: bool = IS_OPTIMISED;

    fn chain<B: InPlace>(cells: &B) -> Hits {
        S::chain(cells)
    }

    fn factored_chain<B: InPlace>(cells: &B) -> Hits {
        S::factored_chain(cells)
    }

    fn unbranched_chain<B: InPlace>(cells: &B) -> Hits {
        S::unbranched_chain(cells)
    }
}
