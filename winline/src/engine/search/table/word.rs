//! A word of the table. Threads share it, so it is atomic wherever the target allows.

#[cfg(target_has_atomic = "64")]
pub use core::sync::atomic::AtomicU64 as TableWord;

#[cfg(not(target_has_atomic = "64"))]
pub use single_threaded::TableWord;

#[cfg(not(target_has_atomic = "64"))]
mod single_threaded {
    use core::cell::Cell;
    use core::sync::atomic::Ordering;

    #[derive(Default)]
    pub struct TableWord(Cell<u64>);

    impl TableWord {
        pub fn load(&self, _: Ordering) -> u64 {
            self.0.get()
        }

        pub fn store(&self, value: u64, _: Ordering) {
            self.0.set(value);
        }

        pub fn fetch_or(&self, bits: u64, _: Ordering) -> u64 {
            self.0.replace(self.0.get() | bits)
        }
    }
}
