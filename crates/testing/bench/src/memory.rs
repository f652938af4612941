//! What Linux says of a process's memory. A process that has gone has none.

use anyhow::Result;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{fs, thread};
use testkit::Run;

pub struct Measured {
    pub seconds: f64,
    /// The most that the process itself held, and the most with all below it.
    pub own_mb: f64,
    pub all_mb: f64,
}

/// Runs a command that must succeed.
pub fn measure(command: &mut Command) -> Result<Measured> {
    let start = Instant::now();
    let mut child = command
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()?;
    let (mut own, mut all) = (0, 0);
    while child.try_wait()?.is_none() {
        own = own_resident_bytes(child.id()).max(own);
        all = resident_bytes(child.id()).max(all);
        thread::sleep(Duration::from_millis(50));
    }
    let seconds = start.elapsed().as_secs_f64();
    Run::from(child.wait_with_output()?).expect_code(0);
    Ok(Measured {
        seconds,
        own_mb: own as f64 / 1e6,
        all_mb: all as f64 / 1e6,
    })
}

pub fn own_resident_bytes(id: u32) -> u64 {
    let status = fs::read_to_string(format!("/proc/{id}/status")).unwrap_or_default();
    let own = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    let own = own.and_then(|text| text.trim_end_matches("kB").trim().parse::<u64>().ok());
    own.unwrap_or(0) * 1024
}

/// Of a process and all below it.
pub fn resident_bytes(id: u32) -> u64 {
    resident_bytes_without(id, "")
}

/// The same, leaving out any process of this name and all below that.
pub fn resident_bytes_without(id: u32, name: &str) -> u64 {
    if fs::read_to_string(format!("/proc/{id}/comm")).is_ok_and(|it| it.trim() == name) {
        return 0;
    }
    let threads = fs::read_dir(format!("/proc/{id}/task"))
        .into_iter()
        .flatten()
        .flatten();
    let lists = threads.flat_map(|thread| fs::read_to_string(thread.path().join("children")));
    let children = lists.collect::<Vec<_>>().join(" ");
    let children = children.split_whitespace().flat_map(str::parse);
    own_resident_bytes(id)
        + children
            .map(|it| resident_bytes_without(it, name))
            .sum::<u64>()
}

/// What `work` gives, and the most that each part of `sample` reached meanwhile.
pub fn peak_while<T, const PARTS: usize>(
    sample: impl Fn() -> [u64; PARTS] + Sync,
    work: impl FnOnce() -> T,
) -> (T, [u64; PARTS]) {
    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        let sampler = scope.spawn(|| {
            let mut peak = [0; PARTS];
            loop {
                let (is_last, now) = (is_done.load(Ordering::Relaxed), sample());
                peak = std::array::from_fn(|at| peak[at].max(now[at]));
                // With nothing left to measure, `work` has failed.
                if is_last || now == [0; PARTS] {
                    return peak;
                }
                thread::sleep(Duration::from_millis(10));
            }
        });
        let result = work();
        is_done.store(true, Ordering::Relaxed);
        (result, sampler.join().unwrap_or([0; PARTS]))
    })
}
