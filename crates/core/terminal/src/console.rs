//! How both command lines print, and how they end.

use crate::text::visible;
use anyhow::{Context, Result};
use std::env;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

#[derive(Clone, Copy)]
pub enum Stream {
    Stdout,
    Stderr,
}

impl Stream {
    fn is_terminal(self) -> bool {
        match self {
            Stream::Stdout => io::stdout().is_terminal(),
            Stream::Stderr => io::stderr().is_terminal(),
        }
    }

    pub fn has_color(self) -> bool {
        self.is_terminal() && allows_color()
    }

    /// The width of its terminal, if it has one.
    pub fn columns(self) -> Option<usize> {
        let (columns, _) = self.is_terminal().then(crossterm::terminal::size)?.ok()?;
        Some(columns.into())
    }
}

pub fn is_dumb() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}

pub(crate) fn allows_color() -> bool {
    let allowed = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) && !is_dumb();
    #[cfg(windows)]
    let allowed = allowed && crossterm::ansi_support::supports_ansi();
    allowed
}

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
            let label = if Stream::Stderr.has_color() {
                "\x1b[1;31merror:\x1b[0m"
            } else {
                "error:"
            };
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

/// Says on a terminal what a long command is doing, until it is dropped.
pub struct Activity(bool);

impl Activity {
    pub fn show(words: &str) -> Activity {
        let columns = Stream::Stderr.columns().filter(|_| !is_dumb());
        if let Some(columns) = columns {
            let words =
                crate::text::shorten(&crate::text::visible(words), columns.saturating_sub(2));
            write_err(&format!("{CLEAR_LINE}{words}…"));
        }
        Activity(columns.is_some())
    }
}

impl Drop for Activity {
    fn drop(&mut self) {
        if self.0 {
            write_err(CLEAR_LINE);
        }
    }
}

const CLEAR_LINE: &str = "\r\x1b[2K";

/// Like `eprint!`, but never panics.
pub fn write_err(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}
