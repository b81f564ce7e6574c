use crate::Outcome;
use crate::hints::select;

/// One cell of a board: vacant, marked by a player, or filled but nobody's.
///
/// | Cell | Mark | Vacant |
/// |---|---|---|
/// | `Option<T>` | `T` | `None` |
/// | `char` | the character | space, `.`, `_` and `-` |
/// | an integer | the number | 0. **If your blank is -1, say `empty = -1`** |
/// | `bool` | `true` | `false` |
/// | [`Outcome<M>`] | `M` | `InProgress`; a `Draw` is nobody's |
///
/// A cell that is its own mark needs no impl, only the `empty` key.
///
/// ```
/// use winline::{BoardCell, Outcome};
///
/// enum Square { Open, Wall, Piece { team: u8, health: u32 } }
///
/// impl BoardCell for Square {
///     type Mark = u8;
///     fn mark(&self) -> Option<u8> {
///         match self {
///             Self::Piece { team, .. } => Some(*team),
///             _ => None,
///         }
///     }
///     fn is_vacant(&self) -> bool {
///         matches!(self, Self::Open)
///     }
/// }
///
/// assert_eq!(winline::outcome_3x3(&[const { Square::Wall }; 9]), Outcome::Draw);
/// ```
pub trait BoardCell {
    /// What a player is. Equal marks are one player, so `==` must be an equivalence.
    type Mark: Clone + PartialEq;

    /// Whose cell this is.
    fn mark(&self) -> Option<Self::Mark>;

    /// Whether the cell can still be played. A vacant cell has no mark.
    #[inline(always)]
    fn is_vacant(&self) -> bool {
        !self.is_marked()
    }

    /// Whether the cell has a mark. Override this and the next two if marks are costly to clone.
    #[inline(always)]
    fn is_marked(&self) -> bool {
        self.mark().is_some()
    }

    /// Whether the cell has this mark.
    #[inline(always)]
    fn has_mark(&self, mark: &Self::Mark) -> bool {
        matches!(self.mark(), Some(own) if own == *mark)
    }

    /// Whether both cells have a mark, and the same one.
    #[inline(always)]
    fn same_mark(&self, other: &Self) -> bool {
        matches!(other.mark(), Some(mark) if self.has_mark(&mark))
    }

    /// Whether this value of the mark type means "vacant", as `' '` does, and so is no player.
    #[inline(always)]
    fn is_vacant_mark(_mark: &Self::Mark) -> bool {
        false
    }

    /// The built-in cells do this without a branch.
    #[doc(hidden)]
    #[inline(always)]
    fn __mark_if(&self, wanted: bool) -> Option<Self::Mark> {
        if wanted { self.mark() } else { None }
    }

    /// Lets a batch treat `char`s as bytes.
    #[doc(hidden)]
    #[inline(always)]
    fn __as_chars<'a>(_cells: &'a [Self], _players: [&Self::Mark; 2]) -> Option<(&'a [char], [char; 2])>
    where
        Self: Sized,
    {
        None
    }

    /// Skips the branches of a derived `clone`, where the mark allows.
    #[doc(hidden)]
    #[inline(always)]
    fn __clone_outcome(outcome: &Outcome<Self::Mark>) -> Outcome<Self::Mark> {
        // Behind a pointer, a function is simplified before it is inlined.
        let clone: fn(&_) -> _ = clone_outcome;
        clone(outcome)
    }
}

#[inline]
fn clone_outcome<M: Clone>(outcome: &Outcome<M>) -> Outcome<M> {
    let unwon = if matches!(outcome, Outcome::Draw) { Outcome::Draw } else { Outcome::InProgress };
    if let Outcome::Win(mark) = outcome { Outcome::Win(mark.clone()) } else { unwon }
}

macro_rules! cell_that_wraps_its_mark {
    ($($cell:ident: $marked:path, $vacant:path;)*) => {$(
        impl<M: Clone + PartialEq> BoardCell for $cell<M> {
            type Mark = M;

            #[inline(always)]
            fn mark(&self) -> Option<M> {
                if let $marked(mark) = self { Some(mark.clone()) } else { None }
            }

            #[inline(always)]
            fn is_vacant(&self) -> bool {
                matches!(self, $vacant)
            }

            #[inline(always)]
            fn is_marked(&self) -> bool {
                matches!(self, $marked(_mark))
            }

            #[inline(always)]
            fn has_mark(&self, mark: &M) -> bool {
                matches!(self, $marked(own) if *own == *mark)
            }

            #[inline(always)]
            fn same_mark(&self, other: &Self) -> bool {
                if cfg!(debug_assertions) {
                    return matches!((self, other), ($marked(ours), $marked(theirs)) if *ours == *theirs);
                }
                // Behind a pointer, `eq` is simplified before it is inlined, and a small mark needs no branch.
                let eq: fn(&Self, &Self) -> bool = PartialEq::eq;
                other.is_marked() & eq(self, other)
            }

            #[inline(always)]
            fn __mark_if(&self, wanted: bool) -> Option<M> {
                select(wanted, self, &$vacant).mark()
            }
        }
    )*};
}

cell_that_wraps_its_mark! {
    Option: Some, Option::None;
    Outcome: Outcome::Win, Outcome::InProgress;
}

macro_rules! cell_that_is_its_mark {
    ($($cell:ty),* => $vacant:tt) => {$(cell_that_is_its_mark!(@one $cell, $vacant);)*};
    (@one $cell:ty, [$($vacant:literal),*] $(, $extra:item)?) => {
        impl BoardCell for $cell {
            type Mark = Self;

            #[inline(always)]
            fn mark(&self) -> Option<Self> {
                if self.is_marked() { Some(*self) } else { None }
            }

            #[inline(always)]
            fn is_marked(&self) -> bool {
                !Self::is_vacant_mark(self)
            }

            #[inline(always)]
            fn has_mark(&self, mark: &Self) -> bool {
                mark.is_marked() & (*self == *mark)
            }

            #[inline(always)]
            fn same_mark(&self, other: &Self) -> bool {
                self.has_mark(other)
            }

            #[inline(always)]
            fn is_vacant_mark(mark: &Self) -> bool {
                // At most one holds. `matches!` would branch, and `|` vectorises badly on a 3×3 board.
                $((*mark == $vacant))^*
            }

            #[inline(always)]
            fn __mark_if(&self, wanted: bool) -> Option<Self> {
                select(wanted, self.mark(), None)
            }

            #[inline(always)]
            fn __clone_outcome(outcome: &Outcome<Self>) -> Outcome<Self> {
                *outcome
            }

            $($extra)?
        }
    };
}

cell_that_is_its_mark! {
    @one char, [' ', '.', '_', '-'],
    #[inline(always)]
    fn __as_chars<'a>(cells: &'a [char], players: [&char; 2]) -> Option<(&'a [char], [char; 2])> {
        Some((cells, players.map(|player| *player)))
    }
}
cell_that_is_its_mark!(bool => [false]);
cell_that_is_its_mark!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize => [0]);
