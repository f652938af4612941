//! Waits for rustc, and ends it if it takes too long or the work is cancelled.

use crate::platform::Tree;
use crate::{Cancelled, POLL};
use anyhow::{Context, Result, ensure};
use std::io::Read;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;

pub const MAX_SECONDS: u128 = 60;
const MAX_MESSAGE_BYTES: u64 = 16 << 20;

/// With all that rustc said.
pub enum Outcome {
    Built(String),
    Failed(String),
    TimedOut,
}

pub fn run(rustc: &mut Command, stdin: Stdio, cancelled: &AtomicBool) -> Result<Outcome> {
    rustc
        .stdin(stdin)
        .stdout(Stdio::null())
        .stderr(Stdio::piped());
    let mut tree = Tree::spawn(rustc).context("cannot start rustc")?;
    let stderr = tree.child.stderr.take().context("rustc has no stderr")?;
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut said = Vec::new();
        let _ = stderr.take(MAX_MESSAGE_BYTES).read_to_end(&mut said);
        sender.send(String::from_utf8_lossy(&said).into_owned())
    });
    let is_wanted = || !cancelled.load(Ordering::Relaxed);
    let mut polls = (0..MAX_SECONDS * 1000 / POLL.as_millis()).take_while(|_| is_wanted());
    let Some(said) = polls.find_map(|_| receiver.recv_timeout(POLL).ok()) else {
        tree.end();
        tree.child.wait()?;
        ensure!(is_wanted(), Cancelled);
        return Ok(Outcome::TimedOut);
    };
    Ok(if tree.child.wait()?.success() {
        Outcome::Built(said)
    } else {
        Outcome::Failed(said)
    })
}
