//! Shares work among the cores.

use anyhow::Result;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;

/// A result for each index below `count`. The first error stops the work.
pub fn on_all_cores<T: Send>(
    count: usize,
    result_of: impl Fn(usize) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    watching_each(count, result_of, |_| {})
}

/// Like `on_all_cores`, and shows each result to `on_result` as it comes.
pub fn watching_each<T: Send>(
    count: usize,
    result_of: impl Fn(usize) -> Result<T> + Sync,
    on_result: impl Fn(&T),
) -> Result<Vec<T>> {
    let next = AtomicUsize::new(0);
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for _ in 0..cores.min(count) {
            let (sender, next, result_of) = (sender.clone(), &next, &result_of);
            scope.spawn(move || {
                let mut indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
                    .take_while(|&index| index < count);
                indices.try_for_each(|index| sender.send((index, result_of(index))).ok())
            });
        }
        drop(sender);
        let mut results = Vec::new();
        for (index, result) in finished {
            let result = result.inspect_err(|_| next.store(count, Relaxed))?;
            on_result(&result);
            results.push((index, result));
        }
        results.sort_by_key(|&(index, _)| index);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    })
}
