//! Tells how far the grading has come, on standard error.

use std::io::{IsTerminal, Write, stderr};
use std::time::Instant;

const BAR_WIDTH: usize = 16;

pub struct Progress {
    total: usize,
    done: usize,
    /// Those that took real work, and so say how long the rest will take.
    graded: usize,
    started: Instant,
    on_terminal: bool,
}

impl Progress {
    pub fn start(total: usize) -> Progress {
        let on_terminal =
            stderr().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
        let progress = Progress {
            total,
            done: 0,
            graded: 0,
            started: Instant::now(),
            on_terminal,
        };
        progress.show();
        progress
    }

    pub fn advance(&mut self, graded: bool) {
        self.done += 1;
        self.graded += usize::from(graded);
        // A log gets a line for each tenth.
        if self.on_terminal || self.done * 10 / self.total > (self.done - 1) * 10 / self.total {
            self.show();
        }
    }

    fn show(&self) {
        let Progress {
            done,
            total,
            graded,
            ..
        } = *self;
        let line = if self.on_terminal {
            let full = BAR_WIDTH * done / total.max(1);
            let left = match (self.started.elapsed().as_secs() * (total - done) as u64)
                .checked_div(graded as u64)
            {
                Some(seconds) => format!(", {}:{:02} left", seconds / 60, seconds % 60),
                None => String::new(),
            };
            format!(
                "\r{}{} {done}/{total}{left:<14}",
                "█".repeat(full),
                "░".repeat(BAR_WIDTH - full)
            )
        } else {
            format!("{done} of {total} done\n")
        };
        // Nobody listening is no reason to stop.
        let _ = stderr().write_all(line.as_bytes());
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.on_terminal {
            let _ = write!(stderr(), "\r{:width$}\r", "", width = BAR_WIDTH + 22);
        }
    }
}
