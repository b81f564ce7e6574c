//! Counts the containers behind a type alias, for boards with `empty`.
//!
//! An inherent constant shadows the trait's default only where its bound holds.

use core::marker::PhantomData;

use super::containers::Container;

#[derive(Debug)]
pub struct Probe<T: ?Sized>(PhantomData<T>);

pub trait NoContainer {
    const ONE: bool = false;
    const TWO: bool = false;
    const THREE: bool = false;
    const FOUR: bool = false;
}

impl<T: ?Sized> NoContainer for Probe<T> {}

impl<T: Container + ?Sized> Probe<T> {
    pub const ONE: bool = true;
}

impl<T: Container<Item: Container> + ?Sized> Probe<T> {
    pub const TWO: bool = true;
}

impl<T: Container<Item: Container<Item: Container>> + ?Sized> Probe<T> {
    pub const THREE: bool = true;
}

impl<T: Container<Item: Container<Item: Container<Item: Container>>> + ?Sized> Probe<T> {
    pub const FOUR: bool = true;
}

/// The containers that are written out, plus those probed, less those that are part of a cell.
pub const fn depth(written: usize, probed: [bool; 4], in_cell: usize) -> usize {
    let [one, two, three, four] = probed;
    let all = written + one as usize + two as usize + three as usize + four as usize;
    if all > in_cell { all - in_cell } else { 1 }
}
