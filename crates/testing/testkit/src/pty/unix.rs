//! What a pseudo-terminal has on Linux and macOS: signals, and modes that can be read.

use super::Pty;
use portable_pty::MasterPty;
use rustix::process::{Pid, Signal};
use std::process::{Child, ExitStatus};

pub const SIGHUP: i32 = Signal::HUP.as_raw();
pub const SIGINT: i32 = Signal::INT.as_raw();
pub const SIGTERM: i32 = Signal::TERM.as_raw();

pub const GREETING: &str = "";

impl Pty {
    pub fn signal(&self, signal: i32) {
        let signal = Signal::from_named_raw(signal).expect("a signal's number");
        let id = Pid::from_raw(self.id() as i32).expect("a process's id");
        rustix::process::kill_process(id, signal).expect("the program has not been waited for");
    }

    /// Ends the program in a way that lets it tidy up.
    pub fn interrupt(&mut self) {
        self.signal(SIGTERM);
    }

    /// The terminal closes by itself.
    pub(super) fn close_after_exit(&mut self) {}

    /// Only std's exit status gives the number of a signal.
    pub(super) fn status(&mut self) -> ExitStatus {
        let child = self.child.downcast_mut::<Child>().expect("std's Child");
        child.wait().expect("the program's status")
    }
}

/// The input, output and local flags.
pub fn modes(master: &dyn MasterPty) -> Vec<u64> {
    let settings = master.get_termios().expect("the terminal's settings");
    let flags = [
        settings.input_flags.bits(),
        settings.output_flags.bits(),
        settings.local_flags.bits(),
    ];
    flags.map(u64::from).to_vec()
}
