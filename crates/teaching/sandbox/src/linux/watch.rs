//! The threads that attend one running program from outside.

use super::listener::Listener;
use super::refusal::{Log, Refusal};
use super::supervisor::Supervisor;
use super::usage::Meter;
use anyhow::{Context, Result};
use runner::{Access, Refused, Watch};
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

pub struct ProgramWatch {
    /// With the socket on which the child sends its listener.
    supervisor: Option<(Supervisor, UnixStream)>,
    meter: Option<Meter>,
    log: Log,
}

impl ProgramWatch {
    /// `socket` is `None` for a program whose filter passes no call on.
    pub fn new(access: &Access, socket: Option<UnixStream>) -> ProgramWatch {
        let log = Log::default();
        ProgramWatch {
            supervisor: socket.map(|socket| (Supervisor::new(access, log.clone()), socket)),
            meter: None,
            log,
        }
    }
}

impl Watch for ProgramWatch {
    fn begin(&mut self, process: u32) -> Result<()> {
        self.meter = Some(Meter::start(process, self.log.clone())?);
        if let Some((supervisor, socket)) = self.supervisor.take() {
            let listener = Listener::receive(&socket).context("cannot supervise a program")?;
            std::thread::Builder::new().spawn(move || supervisor.serve(&listener))?;
        }
        Ok(())
    }

    fn end(&mut self) {
        self.meter = None;
    }

    fn refused(&self, ending: Option<ExitStatus>) -> Option<Refused> {
        if ending.and_then(|status| status.signal()) == Some(libc::SIGXFSZ) {
            self.log.note(Refusal::FileSize);
        }
        self.log.most_telling().map(Refused::from)
    }
}
