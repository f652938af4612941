//! Shares work among the cores, and tells on standard error how far it has come.

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::io::{Write, stderr};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;

/// A result for each index below `count`. The first error stops the work.
pub fn on_all_cores<T: Send>(
    count: usize,
    result_of: impl Fn(usize) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    share(count, result_of, |_| {})
}

/// Like `on_all_cores`. With each result comes whether it took any grading.
pub fn showing_progress<T: Send>(
    count: usize,
    result_of: impl Fn(usize) -> Result<(T, bool)> + Sync,
) -> Result<Vec<T>> {
    let progress = Progress::start(count);
    let results = share(count, result_of, |&(_, was_graded)| {
        progress.advance(was_graded)
    });
    let results = results.context("grading stopped")?;
    Ok(results.into_iter().map(|(result, _)| result).collect())
}

fn share<T: Send>(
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

/// A bar on a terminal, which is cleared when this is dropped. A log gets a line for each tenth.
struct Progress {
    bar: ProgressBar,
    total: u64,
}

impl Progress {
    fn start(total: usize) -> Progress {
        let total = total as u64;
        let style = ProgressStyle::with_template("{bar:16} {pos}/{len}, {eta} left");
        let bar = ProgressBar::new(total)
            .with_style(style.expect("the template is valid"))
            .with_finish(ProgressFinish::AndClear);
        bar.tick();
        let progress = Progress { bar, total };
        progress.log();
        progress
    }

    /// A submission that took no grading says nothing about how long the rest will take.
    fn advance(&self, was_graded: bool) {
        let tenths = || self.bar.position() * 10 / self.total;
        let before = tenths();
        self.bar.inc(1);
        if !was_graded {
            self.bar.reset_eta();
        }
        if tenths() > before {
            self.log();
        }
    }

    fn log(&self) {
        if self.bar.is_hidden() {
            // Nobody listening is no reason to stop.
            let _ = writeln!(stderr(), "{} of {} done", self.bar.position(), self.total);
        }
    }
}
