//! What Windows' pseudo-console needs.

use super::{Pty, TIMEOUT};
use portable_pty::MasterPty;
use std::os::windows::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

/// The console asks where the cursor is, and starts nothing until it is told.
pub const GREETING: &str = "\x1b[1;1R";

impl Pty {
    /// Ends the program in a way that lets it tidy up.
    pub fn interrupt(&mut self) {
        self.send("\x03");
    }

    /// The console outlives its program, and its output ends only when it is closed.
    pub(super) fn close_after_exit(&mut self) {
        let start = Instant::now();
        while self.child.try_wait().expect("a status").is_none() {
            assert!(start.elapsed() < TIMEOUT, "the program did not end");
            std::thread::sleep(Duration::from_millis(20));
        }
        self.master = None;
    }

    pub(super) fn status(&mut self) -> ExitStatus {
        ExitStatus::from_raw(self.child.wait().expect("a status").exit_code())
    }
}

/// They cannot be read from this side.
pub fn modes(_master: &dyn MasterPty) -> Vec<u64> {
    Vec::new()
}
