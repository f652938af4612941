//! Tells on standard error how far the grading has come.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::io::{Write, stderr};

/// A bar on a terminal, which is cleared when this is dropped. A log gets a line for each tenth.
pub struct Progress {
    bar: ProgressBar,
    total: u64,
}

impl Progress {
    pub fn start(total: usize) -> Progress {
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
    pub fn advance(&self, was_graded: bool) {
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
