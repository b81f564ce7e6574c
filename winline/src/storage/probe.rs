//! Asks what a concrete type is, with no error if it is not: a board, a rule set, or nested containers.
//!
//! An inherent constant shadows the trait's default only where its bound holds.

use core::marker::PhantomData;

use super::containers::Container;
use crate::{Board, Rules};

#[derive(Debug)]
pub struct Probe<T: ?Sized>(PhantomData<T>);

pub trait Otherwise {
    const IS_BOARD: bool = false;
    const IS_RULE_SET: bool = false;
    const ONE: bool = false;
    const TWO: bool = false;
    const THREE: bool = false;
    const FOUR: bool = false;
}

impl<T: ?Sized> Otherwise for Probe<T> {}

impl<T: Board + ?Sized> Probe<T> {
    pub const IS_BOARD: bool = true;
}

impl<T: Rules> Probe<T> {
    pub const IS_RULE_SET: bool = true;
}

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
