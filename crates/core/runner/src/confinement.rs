//! What the runner asks of a sandbox.

use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

/// Keeps the compiler and the student's program away from all but what they need.
pub trait Confinement: Send + Sync {
    /// Prepares to run `program` confined. The runner adds arguments and variables, and makes the
    /// child the leader of a new process group.
    fn command(&self, program: &Path, access: &Access) -> Result<Confined>;

    /// Whether a confined program can read Rust's own libraries. If not, they are linked into it.
    fn shows_toolchain(&self) -> bool;

    /// What was refused to the compiler, if that is why it gave this error.
    fn refusal_behind(&self, compile_error: &str) -> Option<String>;
}

/// What a child needs besides the system's own programs and libraries. Folders include all below.
#[derive(Clone, Default)]
pub struct Access {
    pub read: Vec<PathBuf>,
    /// May also be read.
    pub write: Vec<PathBuf>,
}

pub struct Confined {
    pub command: Command,
    /// A student's program has one, and the compiler has none.
    pub watch: Option<Box<dyn Watch>>,
}

/// The part of a sandbox that works from outside, while the child runs.
pub trait Watch: Send {
    /// Must be called as soon as the child has started.
    fn begin(&mut self, process: u32) -> Result<()>;

    /// Must be called before waiting for the child, while its id cannot be another process's.
    fn end(&mut self);

    /// The most telling refusal so far. `ending` is how the child ended, if it has.
    fn refused(&self, ending: Option<ExitStatus>) -> Option<Refused>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refused {
    /// Such as "opening a network socket". It holds nothing that the child chose.
    pub what: String,
    /// Whether the program was ended for it. Otherwise it only got an error.
    pub is_fatal: bool,
}
