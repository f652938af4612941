//! Ends a program that uses too much memory or too many threads. For one process, the kernel can
//! limit neither: only the memory that it reserves, and the threads of a whole user.

use super::limits::{RESERVED_BYTES, RESIDENT_BYTES, THREADS};
use super::refusal::{Log, Refusal};
use anyhow::{Context, Result};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;
use std::{fs, io};

const TICK: Duration = Duration::from_millis(10);
/// With less address space than this left, the next thread may get no stack.
const LAST_BYTES: u64 = 128 << 20;

/// Must be dropped before anyone waits for the process.
pub struct Meter {
    running: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Meter {
    pub fn start(process: u32, log: Log) -> Result<Meter> {
        Usage::of(process).context("cannot measure a program's memory without /proc")?;
        // If the machine runs short all the same, the kernel then ends this process first.
        let _ = fs::write(format!("/proc/{process}/oom_score_adj"), "1000");
        let (stop, stopped) = mpsc::channel();
        let measure = move || {
            ask_for_prompt_turns();
            while stopped.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                if !may_go_on(process, &log) {
                    // SAFETY: `kill` touches no memory, and nobody has waited for this process yet.
                    unsafe { libc::kill(process as libc::pid_t, libc::SIGKILL) };
                    return;
                }
            }
        };
        let thread = std::thread::Builder::new().spawn(measure)?;
        Ok(Meter {
            running: Some((stop, thread)),
        })
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

fn may_go_on(process: u32, log: &Log) -> bool {
    // A program whose first thread has ended shows no memory, though its others may still use some.
    let Ok(Some(usage)) = Usage::of(process) else {
        return false;
    };
    if usage.reserved + LAST_BYTES > RESERVED_BYTES {
        log.note(Refusal::ReservedMemory);
    }
    let excess = if usage.resident > RESIDENT_BYTES {
        Refusal::ResidentMemory
    } else if usage.threads > THREADS {
        Refusal::Threads
    } else {
        return true;
    };
    log.note(excess);
    false
}

/// Thousands of busy threads must not keep this one waiting. Linux runs a thread sooner if it asks
/// for short turns, which needs no privilege.
fn ask_for_prompt_turns() {
    const TURN: Duration = Duration::from_micros(100);
    let size = size_of::<libc::sched_attr>() as u32;
    // SAFETY: all zeros are a valid `sched_attr`, and it outlives both calls.
    unsafe {
        let mut wishes: libc::sched_attr = std::mem::zeroed();
        if libc::syscall(libc::SYS_sched_getattr, 0, &raw mut wishes, size, 0) == 0 {
            wishes.sched_runtime = TURN.as_nanos() as u64;
            libc::syscall(libc::SYS_sched_setattr, 0, &raw const wishes, 0);
        }
    }
}

struct Usage {
    /// In bytes, with what is swapped out and the tables that map it all.
    resident: u64,
    /// The most that there has been, in bytes.
    reserved: u64,
    threads: u64,
}

impl Usage {
    /// `None` once the process's first thread has ended.
    fn of(process: u32) -> io::Result<Option<Usage>> {
        let status = fs::read(format!("/proc/{process}/status"))?;
        let status = String::from_utf8_lossy(&status);
        let number = |label: &str| -> Option<u64> {
            let rest = status.lines().find_map(|line| line.strip_prefix(label))?;
            rest.split_whitespace().next()?.parse().ok()
        };
        let bytes = |label| number(label).unwrap_or(0) << 10;
        Ok(number("VmRSS:").map(|kibibytes| Usage {
            resident: (kibibytes << 10) + bytes("VmSwap:") + bytes("VmPTE:"),
            reserved: bytes("VmPeak:"),
            threads: number("Threads:").unwrap_or(0),
        }))
    }
}
