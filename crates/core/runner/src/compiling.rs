//! Waits for rustc, and ends it if it takes too long or the work is cancelled.

use crate::platform::Tree;
use crate::{Cancelled, POLL};
use anyhow::{Context, Result, ensure};
use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;

pub const MAX_SECONDS: u128 = 60;
const MAX_MESSAGE_BYTES: u64 = 16 << 20;
/// With this flag, rustc says when its output is whole. It is then not waited for, since its
/// tidying up takes a twentieth of an edit's time.
pub const ANNOUNCE_OUTPUT: &str = "--json=artifacts";
const ARTIFACT: &str = r#"{"$message_type":"artifact""#;
const LINKED: &str = r#""emit":"link""#;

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
        let mut said = String::new();
        let lines = BufReader::new(stderr.take(MAX_MESSAGE_BYTES)).split(b'\n');
        for line in lines.map_while(Result::ok) {
            let line = String::from_utf8_lossy(&line);
            if line.starts_with(ARTIFACT) && line.contains(LINKED) {
                return sender.send((said, true));
            }
            said.extend([&line, "\n"]);
        }
        sender.send((said, false))
    });
    let is_wanted = || !cancelled.load(Ordering::Relaxed);
    let mut polls = (0..MAX_SECONDS * 1000 / POLL.as_millis()).take_while(|_| is_wanted());
    let Some((said, is_linked)) = polls.find_map(|_| receiver.recv_timeout(POLL).ok()) else {
        tree.end();
        tree.child.wait()?;
        ensure!(is_wanted(), Cancelled);
        return Ok(Outcome::TimedOut);
    };
    if is_linked {
        std::thread::spawn(move || tree.child.wait());
        return Ok(Outcome::Built(said));
    }
    Ok(if tree.child.wait()?.success() {
        Outcome::Built(said)
    } else {
        Outcome::Failed(said)
    })
}
