//! Refuses a cell inside an `Option`, whose blank would be taken for a player.
//!
//! The macros can probe the type of a cell, but a generic function cannot ask what a type is *not*. So such a
//! function has one more parameter, `Why`, for the compiler to infer from [`BlankIsNoPlayer`]. Most types have one
//! impl. A cell inside an `Option` has two, so inference fails, and the error shows both by name.

use crate::{BoardCell, Outcome};

pub trait BlankIsNoPlayer<Why> {}

#[derive(Debug)]
pub struct AnyCell;

#[derive(Debug)]
pub struct ButHereTheInnerBlankWouldWinSoUseTheInnerCellAlone;

impl<C> BlankIsNoPlayer<AnyCell> for C {}
impl<C: BoardCell> BlankIsNoPlayer<ButHereTheInnerBlankWouldWinSoUseTheInnerCellAlone> for Option<C> {}
impl<C: BoardCell> BlankIsNoPlayer<ButHereTheInnerBlankWouldWinSoUseTheInnerCellAlone> for Outcome<C> {}
