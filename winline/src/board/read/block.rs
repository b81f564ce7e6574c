//! Cells as the bytes that they are made of. This is the only module with `unsafe`.
//!
//! Most boards hold an enum of one byte, such as `Option<Player>`, whose values are the bytes 0, 1 and 2.
//! Vector code can sort such cells into three sets without knowing their type. What each set *means* is then
//! asked of the user's own code, with one [`Specimen`] cell. A specimen's byte is a constant, so the optimiser
//! answers those questions at compile time.

use core::marker::PhantomData;
use core::mem::{ManuallyDrop, MaybeUninit, transmute_copy};
use core::ptr;

use wide::bytemuck::{NoUninit, cast_slice};
use winline_geometry::HAS_VECTORS;

use super::lanes::{self, PlayerSet};
use crate::kernel::{Plan, Shape};

/// Whether a `C` is one byte that is always initialised, and cannot change behind a shared reference.
///
/// If `Option<C>` fits the same byte, the compiler tells `None` from `Some` by reading that byte, so every
/// `C` must initialise it. The compiler never does that to a union, to `MaybeUninit` or to an `UnsafeCell`.
pub const fn is_byte<C>() -> bool {
    size_of::<C>() == 1 && size_of::<Option<C>>() == 1
}

#[inline(always)]
fn byte_of<C>(cell: &C) -> u8 {
    assert!(const { is_byte::<C>() });
    // The cell is read as a `C`, and not as a byte, so that the optimiser learns which values it can have.
    // SAFETY: By `is_byte`, a `C` is one initialised byte. `ManuallyDrop` keeps the copy from being dropped.
    unsafe { transmute_copy(&ManuallyDrop::new(ptr::read(cell))) }
}

/// The bytes of some cells, back to back. Each cell is a copy of a `C` that is borrowed for `'a`.
#[derive(Debug)]
pub struct Block<'a, C> {
    bytes: &'a [u8],
    cells: PhantomData<&'a [C]>,
}

/// Room for a cell of up to 8 bytes for each bit of a `T`.
pub type GatherBuffer<T> = MaybeUninit<[T; 64]>;

impl<'a, C> Block<'a, C> {
    #[inline(always)]
    pub fn of_bytes(cells: &'a [C]) -> Self {
        assert!(const { is_byte::<C>() });
        // SAFETY: By `is_byte`, each cell is one initialised byte that cannot change while it is borrowed.
        let bytes = unsafe { &*(ptr::from_ref(cells) as *const [u8]) };
        Self { bytes, cells: PhantomData }
    }

    #[inline(always)]
    pub fn of_words(cells: &'a [C]) -> Self
    where
        C: NoUninit,
    {
        Self { bytes: cast_slice(cells), cells: PhantomData }
    }

    /// Copies `count` rows of one length into `buffer`, one after another.
    #[inline(always)]
    pub fn gather<T>(buffer: &'a mut GatherBuffer<T>, count: usize, row: impl Fn(usize) -> Self) -> Self {
        let (start, each) = (buffer.as_mut_ptr().cast::<u8>(), row(0).bytes.len());
        assert!(count.saturating_mul(each).max(16) <= size_of::<GatherBuffer<T>>());
        if each < 8 && count * each <= 16 {
            // A small board is joined in a register, since one read of several fresh writes is slow.
            let mut joined = 0;
            for_first_three!(index in 0..count => { joined |= (lanes::short(&row(index).bytes[..each]) as u128) << (8 * index * each) });
            // SAFETY: By the assertion, `buffer` has 16 bytes. Nothing else borrows it.
            unsafe { *start.cast::<[u8; 16]>() = joined.to_le_bytes() };
        } else {
            for_first_three!(index in 0..count => {
                let bytes = &row(index).bytes[..each];
                // SAFETY: By the assertion, the copy stays within `buffer`, which nothing else borrows.
                unsafe { ptr::copy_nonoverlapping(bytes.as_ptr(), start.add(index * each), each) };
            });
        }
        // SAFETY: Either way has initialised this many bytes of `buffer`, which stays borrowed for `'a`.
        Self { bytes: unsafe { &*ptr::slice_from_raw_parts(start, count * each) }, cells: PhantomData }
    }

    #[inline(always)]
    pub fn bytes(&self) -> &'a [u8] {
        self.bytes
    }

    /// The cells whose byte is 0, 1 and 2, each with a specimen if there is one. `None` if a cell has a higher byte.
    #[inline(always)]
    pub fn kinds<P: PlayerSet>(&self, plan: Plan<impl Shape>) -> Option<[(P, Option<Specimen<'a, C>>); 3]> {
        if !self.is_low() {
            return None;
        }
        let sets = P::equal::<u8, _, 3>(plan, self.bytes, [0, 1, 2]);
        Some(array_of_three!(byte => (sets[byte], Specimen::new(byte as u8, sets[byte].has_cells()))))
    }

    /// Whether every byte is 0, 1 or 2.
    #[inline(always)]
    fn is_low(&self) -> bool {
        /// For a type that has no higher byte, this compiles to `true`.
        #[inline]
        fn cell_by_cell<C>(cells: &[C]) -> bool {
            let mut any_high = 0;
            winline_geometry::each!(cell in 0, cells.len() => { any_high |= u8::from(byte_of(&cells[cell]) > 2) });
            any_high == 0
        }
        if HAS_VECTORS && self.bytes.len() > 64 {
            return lanes::highest_is_at_most(self.bytes, 2);
        }
        assert!(const { is_byte::<C>() });
        // SAFETY: By `is_byte`, each byte is a copy of a whole `C`. As with a `Specimen`, it is never dropped or changed.
        cell_by_cell(unsafe { &*(ptr::from_ref(self.bytes) as *const [C]) })
    }
}

/// A copy of a one-byte cell that is borrowed for `'a`.
#[derive(Debug)]
pub struct Specimen<'a, C> {
    byte: u8,
    cell: PhantomData<&'a C>,
}

impl<C> Copy for Specimen<'_, C> {}

impl<C> Clone for Specimen<'_, C> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<'a, C> Specimen<'a, C> {
    /// This module passes `is_present` only if it has found `byte` in a cell that is borrowed for `'a`.
    #[inline(always)]
    fn new(byte: u8, is_present: bool) -> Option<Self> {
        if const { is_byte::<C>() } && is_present { Some(Self { byte, cell: PhantomData }) } else { None }
    }

    #[inline(always)]
    pub fn cell(&self) -> &C {
        // SAFETY: A specimen exists only if `is_byte::<C>()` holds and a borrowed cell has this very byte. So the
        // byte is a valid `C`, of size and alignment 1. The copy is never dropped, and has no `UnsafeCell`, so
        // the cell and its copy cannot come to differ.
        unsafe { &*ptr::from_ref(&self.byte).cast::<C>() }
    }
}
