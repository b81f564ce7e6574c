//! Shares a batch among rayon's threads.

use rayon::prelude::*;

/// With less input than this, waking another thread costs more than it saves.
const MIN_BYTES: usize = 1 << 20;
/// Small enough to balance the threads, and large enough to hide each task's start.
const TASK_BYTES: usize = 1 << 17;

/// Runs `batch` over matching pieces of `input` and `out`.
pub fn in_parallel<I: Sync, O: Send>(
    input: &[I],
    per_result: usize,
    out: &mut [O],
    batch: impl Fn(&[I], &mut [O]) + Sync,
) {
    if size_of_val(input) < MIN_BYTES {
        return batch(input, out);
    }
    let results = TASK_BYTES.div_ceil(per_result * size_of::<I>());
    let tasks = input.par_chunks(results * per_result).zip(out.par_chunks_mut(results));
    tasks.for_each(|(input, out)| batch(input, out));
}
