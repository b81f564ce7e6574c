//! Operators on [`CellSet`].

use core::ops;

use super::CellSet;

macro_rules! operators {
    ($($op:ident::$method:ident, $assign:ident::$assign_method:ident, $rhs:ty => $twin:ident;)*) => {$(
        impl<const WORDS: usize> ops::$op<$rhs> for CellSet<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, rhs: $rhs) -> Self {
                self.$twin(rhs)
            }
        }

        impl<const WORDS: usize> ops::$assign<$rhs> for CellSet<WORDS> {
            #[inline(always)]
            fn $assign_method(&mut self, rhs: $rhs) {
                *self = self.$twin(rhs);
            }
        }
    )*};
}

operators! {
    BitAnd::bitand, BitAndAssign::bitand_assign, Self => intersection;
    BitOr::bitor, BitOrAssign::bitor_assign, Self => union;
    BitXor::bitxor, BitXorAssign::bitxor_assign, Self => symmetric_difference;
    Sub::sub, SubAssign::sub_assign, Self => difference;
    Shl::shl, ShlAssign::shl_assign, usize => shifted_up;
    Shr::shr, ShrAssign::shr_assign, usize => shifted_down;
}

impl<const WORDS: usize> ops::Not for CellSet<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.complement()
    }
}
