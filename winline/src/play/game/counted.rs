//! An iterator whose length is known without counting bits.

/// `cells`, of which `left` remain. A random playout asks for the length before every move.
#[derive(Clone)]
pub struct Counted<I> {
    pub(super) cells: I,
    pub(super) left: usize,
}

impl<I: Iterator<Item = usize>> Iterator for Counted<I> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let cell = self.cells.next()?;
        self.left -= 1;
        Some(cell)
    }

    #[inline(always)]
    fn nth(&mut self, n: usize) -> Option<usize> {
        self.left = self.left.saturating_sub(n).saturating_sub(1);
        self.cells.nth(n)
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }

    #[inline(always)]
    fn count(self) -> usize {
        self.left
    }
}

impl<I: Iterator<Item = usize>> ExactSizeIterator for Counted<I> {}
