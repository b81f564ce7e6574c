use crate::Outcome;

/// One cell of a board: vacant, marked by a player, or filled but nobody's.
///
/// | Cell | Mark | Vacant |
/// |---|---|---|
/// | `Option<T>` | `T` | `None` |
/// | [`Outcome<M>`] | `M` | `InProgress`; a `Draw` is nobody's |
///
/// winline also reads a board of `bool`s, on which `false` is vacant. A `bool` does not have this trait, so that
/// `Option<bool>` can name two players.
///
/// A `char` or a number is no cell by itself, since any value could be the blank. Name the blank with the
/// `empty` key, or with [`with_empty`](crate::with_empty).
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
#[diagnostic::on_unimplemented(
    message = "winline cannot tell whether a `{Self}` is vacant",
    label = "return an `Option`, as in `(cell != ' ').then_some(cell)`",
    note = "for `char`s and numbers, name the blank: `empty = ' '` among the keys, or `with_empty(&board, ' ')` around a board",
    note = "a type of your own needs `#[derive(winline::BoardCell)]`, and the `T` of an `Option<T>` needs `Clone` and `PartialEq`"
)]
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

    /// Whether this value of the mark type is no player, as the blank is none in an enum that is its own mark.
    #[inline(always)]
    fn is_vacant_mark(_mark: &Self::Mark) -> bool {
        false
    }

    /// How many players there are, if the type tells, and else 0.
    #[doc(hidden)]
    fn __count_players() -> usize {
        0
    }
}

/// How many of these marks differ from all before them.
pub fn count_distinct<M: PartialEq>(marks: &[M]) -> usize {
    (0..marks.len()).filter(|&index| !marks[..index].contains(&marks[index])).count()
}

macro_rules! cell_that_wraps_its_mark {
    ($($cell:ident: $marked:path, $vacant:path;)*) => {$(
        #[diagnostic::do_not_recommend]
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
                matches!(other, $marked(_mark)) & (*self == *other)
            }
        }
    )*};
}

cell_that_wraps_its_mark! {
    Option: Some, Option::None;
    Outcome: Outcome::Win, Outcome::InProgress;
}
