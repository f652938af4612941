//! Shares work among the cores.

use anyhow::Result;
use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{LazyLock, mpsc};

thread_local!(static WORKER: Cell<usize> = const { Cell::new(0) });

/// Remembered, since Linux reads several files to tell.
pub fn count() -> usize {
    static COUNT: LazyLock<usize> =
        LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    *COUNT
}

/// The number of the worker that this thread is. Each has build folders of its own.
pub(crate) fn worker() -> usize {
    WORKER.get()
}

/// A result for each index below `count`. The first error stops the work.
pub fn on_all_cores<T: Send>(
    count: usize,
    result_of: impl Fn(usize) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    watching_each(count, result_of, |_| {})
}

/// The same on at most so many, for work that needs much memory.
pub fn on_cores<T: Send>(
    most: usize,
    count: usize,
    result_of: impl Fn(usize) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    share(most, count, result_of, |_| {})
}

/// Like `on_all_cores`, and shows each result to `on_result` as it comes.
pub fn watching_each<T: Send>(
    count: usize,
    result_of: impl Fn(usize) -> Result<T> + Sync,
    on_result: impl Fn(&T),
) -> Result<Vec<T>> {
    share(usize::MAX, count, result_of, on_result)
}

fn share<T: Send>(
    most: usize,
    count: usize,
    result_of: impl Fn(usize) -> Result<T> + Sync,
    on_result: impl Fn(&T),
) -> Result<Vec<T>> {
    let next = AtomicUsize::new(0);
    std::thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for worker in 0..self::count().min(count).min(most) {
            let (sender, next, result_of) = (sender.clone(), &next, &result_of);
            scope.spawn(move || {
                WORKER.set(worker);
                let mut indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
                    .take_while(|&index| index < count);
                indices.try_for_each(|index| sender.send((index, result_of(index))).ok())
            });
        }
        drop(sender);
        let mut results = Vec::new();
        for (index, result) in finished {
            match &result {
                Ok(result) => on_result(result),
                Err(_) => next.store(count, Relaxed),
            }
            results.push((index, result));
        }
        // So that the error is that of the first index, whichever came first.
        results.sort_by_key(|&(index, _)| index);
        results.into_iter().map(|(_, result)| result).collect()
    })
}
