//! Which moves a game has.

use core::ops::Deref;

use super::Game;
use super::counted::Counted;
use crate::kernel::variant::caro;
use crate::kernel::{Set, Shape, gravity};
use crate::play::state::State;
use crate::query::Cells;

impl<S: Shape, T: State, P: Deref<Target = T>> Game<'_, S, P> {
    /// The cells of [`legal`](Self::legal).
    #[inline(always)]
    pub fn moves(&self) -> Counted<Cells<S>> {
        let (geometry, legal) = (self.plan.geometry(), self.legal());
        let must_count = geometry.flags.gravity || geometry.flags.renju || self.state.has_line();
        let left = if must_count { legal.len() } else { geometry.cells - self.state.count_filled() };
        Counted { cells: Cells::new(legal.resized()), left }
    }

    /// The cells that gravity allows, unless a line has ended the game.
    #[inline(always)]
    fn allowed(&self) -> T::Set {
        if self.state.has_line() { Set::EMPTY } else { self.playable() }
    }

    #[inline(always)]
    pub fn legal(&self) -> T::Set {
        self.without_fouls(self.allowed())
    }

    /// The moves that win at once. A move that makes five is never a foul, so fouls need no test here.
    #[inline(always)]
    pub fn winning(&self) -> T::Set {
        let plan = self.plan;
        if holds!(plan: S => plan.geometry().flags.misere) {
            Set::EMPTY
        } else {
            self.completing(self.allowed())
        }
    }

    /// Those of `cells` on which the side to move would complete a line.
    #[inline(always)]
    pub fn completing(&self, cells: T::Set) -> T::Set {
        self.variant().threats(self.state.of_mover(), cells, true)
    }

    /// The cells on which the last mover would complete a line.
    #[inline(always)]
    pub fn dangers(&self) -> T::Set {
        self.variant().threats(self.state.of_last_mover(), self.vacant(), true)
    }

    /// The moves that do not lose at once, nor let the other side win at once. It may leave out those that win.
    #[inline]
    pub fn safe(&self) -> T::Set {
        let (plan, allowed) = (self.plan, self.allowed());
        if holds!(plan: S => plan.geometry().flags.misere) {
            return allowed - self.completing(allowed);
        }
        let dangers = self.dangers();
        if holds!(plan: S => plan.geometry().flags.caro) && !dangers.is_empty() {
            // A threat can also be stopped from the end of its line, so each likely move is tried.
            let ends = if plan.geometry().flags.gravity || (dangers & allowed).is_empty() {
                allowed
            } else {
                caro::ends(plan, self.state.of_last_mover())
            };
            let is_safe = |&bit: &usize| {
                let mut after = *self.state;
                after.place(bit);
                self.with_state(&after).winning().is_empty()
            };
            let safe = (allowed & (dangers | ends)).into_iter().filter(is_safe);
            return safe.fold(Set::EMPTY, |safe, bit| safe | Set::only(bit));
        }
        self.without_fouls(gravity::parrying(plan, allowed, dangers))
    }
}
