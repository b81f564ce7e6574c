use crate::Outcome;
use crate::hints::{apart, select};

/// One cell of a board: vacant, marked by a player, or filled but nobody's.
///
/// | Cell | Mark | Vacant |
/// |---|---|---|
/// | `Option<T>` | `T` | `None` |
/// | `char` | the character | space, `.`, `_`, `-` and `'\0'` |
/// | an integer | the number | 0. **If your blank is -1, say `empty = -1`** |
/// | `bool` | `true` | `false` |
/// | [`Outcome<M>`] | `M` | `InProgress`; a `Draw` is nobody's |
///
/// For your own type, [`#[derive(BoardCell)]`](derive@crate::BoardCell) writes the impl. By hand, it looks like this:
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

    /// How many players there are, if the type tells; else 0.
    #[doc(hidden)]
    const __PLAYERS: usize = 0;

    /// The player at an index below `__PLAYERS`.
    #[doc(hidden)]
    fn __player(_index: usize) -> Self::Mark {
        unreachable!("this cell does not know its players")
    }

    /// `same_mark`, but free to give any answer if `marked` has no mark. That often makes it one comparison.
    #[doc(hidden)]
    #[inline(always)]
    fn __is_like(&self, marked: &Self) -> bool {
        self.same_mark(marked)
    }

    /// The mark if it is wanted, which it is only if there is one. Where it costs nothing to clone, this takes no branch.
    #[doc(hidden)]
    #[inline(always)]
    fn __mark_if(&self, wanted: bool) -> Option<Self::Mark> {
        apart(self, &wanted, |cell, &wanted| if wanted { cell.mark() } else { None })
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
        apart(outcome, &(), |outcome, ()| {
            let unwon = if matches!(outcome, Outcome::Draw) { Outcome::Draw } else { Outcome::InProgress };
            if let Outcome::Win(mark) = outcome { Outcome::Win(mark.clone()) } else { unwon }
        })
    }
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
                other.is_marked() & self.__is_like(other)
            }

            #[inline(always)]
            fn __is_like(&self, marked: &Self) -> bool {
                apart(self, marked, PartialEq::eq)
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
    ($cell:ty, |$mark:ident| $is_vacant:expr, $pivot_is_marked:expr $(, $extra:item)*) => {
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
                $pivot_is_marked(other) & (*self == *other)
            }

            #[inline(always)]
            fn __is_like(&self, marked: &Self) -> bool {
                *self == *marked
            }

            #[inline(always)]
            fn is_vacant_mark(&$mark: &Self) -> bool {
                $is_vacant
            }

            #[inline(always)]
            fn __mark_if(&self, wanted: bool) -> Option<Self> {
                select(wanted, Some(*self), None)
            }

            #[inline(always)]
            fn __clone_outcome(outcome: &Outcome<Self>) -> Outcome<Self> {
                *outcome
            }

            $($extra)*
        }
    };
}

/// Whether a `char` or a byte is one of `\0`, space, `-`, `.` and `_`: three comparisons and no branch.
macro_rules! is_blank {
    ($code:expr) => {
        ($code & !0x20 == 0) ^ ($code.wrapping_sub(0x2d) < 2) ^ ($code == 0x5f)
    };
}
pub(crate) use is_blank;

/// For one `char` that many are compared with, a table takes half the instructions. It does not vectorise.
#[inline(always)]
fn is_marked_by_table(cell: &char) -> bool {
    const IS_MARKED: &[bool; 128] = &{
        let mut table = [false; 128];
        winline_geometry::each!(code in 0, 128_usize => { table[code] = !is_blank!(code) });
        table
    };
    IS_MARKED[(*cell as usize).min(127)]
}

cell_that_is_its_mark! {
    char, |mark| (u32::from(mark) < 256) & is_blank!(mark as u8), is_marked_by_table,
    #[inline(always)]
    fn __as_chars<'a>(cells: &'a [char], players: [&char; 2]) -> Option<(&'a [char], [char; 2])> {
        Some((cells, players.map(|player| *player)))
    }
}

cell_that_is_its_mark! {
    bool, |mark| !mark, Self::is_marked,
    const __PLAYERS: usize = 1;,
    #[inline(always)]
    fn __player(_index: usize) -> bool {
        true
    }
}

macro_rules! integer_cells {
    ($($integer:ty),*) => {$(cell_that_is_its_mark!($integer, |mark| mark == 0, Self::is_marked);)*};
}

integer_cells!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);
