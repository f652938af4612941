//! Lets another program have the terminal for a while.

use std::io;
use std::process::{Command, Output};

/// Runs `command` to its end. A signal that ends this program ends that one first, so that it
/// restores the terminal before the shell takes that back.
pub fn lend_to(command: &mut Command) -> io::Result<Output> {
    let child = command.spawn()?;
    #[cfg(unix)]
    return crate::signals::passing_on_to(child.id(), || child.wait_with_output());
    #[cfg(not(unix))]
    child.wait_with_output()
}
