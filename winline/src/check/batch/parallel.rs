//! Shares a batch among rayon's threads.

use rayon::prelude::*;

/// With less input than this, waking another thread costs more than it saves.
const MIN_BYTES: usize = 1 << 20;
/// Small enough to balance the threads, and large enough to hide each task's start.
const TASK_BYTES: usize = 1 << 17;

/// Runs `batch` on parts of `out`, each with the index of its first result. A result takes `bytes_each` of input.
pub fn in_parallel<O: Send>(bytes_each: usize, out: &mut [O], batch: impl Fn(usize, &mut [O]) + Sync) {
    if bytes_each * out.len() < MIN_BYTES {
        return batch(0, out);
    }
    let results = TASK_BYTES.div_ceil(bytes_each);
    out.par_chunks_mut(results).enumerate().for_each(|(task, out)| batch(task * results, out));
}
