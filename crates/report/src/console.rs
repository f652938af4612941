//! How both command lines print, and how they end.

use crate::{Layout, visible};
use anyhow::{Context, Result};
use grading::Tone;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

/// How a command ended, if the tool itself did not fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Done,
    /// Something does not pass, or is locked.
    NotYet,
}

impl Outcome {
    pub fn done_if(done: bool) -> Outcome {
        if done { Outcome::Done } else { Outcome::NotYet }
    }
}

/// Prints any error, and gives the exit status: 0 done, 1 not yet, 2 an error.
pub fn exit_code(result: Result<Outcome>) -> ExitCode {
    let is_closed_pipe = |error: &io::Error| error.kind() == ErrorKind::BrokenPipe;
    match result {
        Ok(Outcome::Done) => ExitCode::SUCCESS,
        Ok(Outcome::NotYet) => ExitCode::from(1),
        Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => ExitCode::SUCCESS,
        Err(error) => {
            let label = Layout::for_stderr(None).paint("error:", Tone::Bad);
            write_err(&format!("{label} {}\n", visible(&format!("{error:#}"))));
            ExitCode::from(2)
        }
    }
}

/// Like `print!`, but a reader that has left is no error, so the exit status stays the verdict's.
pub fn write_out(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout
        .write_all(text.as_bytes())
        .and_then(|()| stdout.flush())
    {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}

/// Like `eprint!`, but never panics.
pub fn write_err(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}
