//! Counts a call's reads of its input: a measure of work that does not depend on the clock. The
//! course's libraries say what a read is.

use crate::lock::lock;
use crate::wire::Wire;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

static READS: AtomicU64 = AtomicU64::new(0);
static MAX_READS: AtomicU64 = AtomicU64::new(u64::MAX);
static RECORDING: AtomicBool = AtomicBool::new(false);
static PRINTS_UNDER_WAY: AtomicU64 = AtomicU64::new(0);
static READ_LOG: Mutex<Vec<u8>> = Mutex::new(Vec::new());

pub fn begin(max_reads: u64, recording: bool) {
    READS.store(0, Relaxed);
    MAX_READS.store(max_reads, Relaxed);
    RECORDING.store(recording, Relaxed);
}

/// The number of reads since `begin`, and the reads themselves if they were recorded.
pub fn end() -> (u64, Vec<u8>) {
    (READS.load(Relaxed), std::mem::take(&mut lock(&READ_LOG)))
}

/// While one lives, reads are not counted: showing the input with `print!` is not work.
pub struct Unmetered(());

impl Unmetered {
    pub fn begin() -> Unmetered {
        PRINTS_UNDER_WAY.fetch_add(1, Relaxed);
        Unmetered(())
    }
}

impl Drop for Unmetered {
    fn drop(&mut self) {
        PRINTS_UNDER_WAY.fetch_sub(1, Relaxed);
    }
}

/// Counts one read, and ends the call if that is more than it may make. A recorded call also sends
/// `read` to the grader. In any program but one that the runner built, this does nothing.
#[inline]
pub fn count_read(read: &impl Wire) {
    if !cfg!(student_program) || PRINTS_UNDER_WAY.load(Relaxed) > 0 {
        return;
    }
    if READS.fetch_add(1, Relaxed) >= MAX_READS.load(Relaxed) {
        std::panic::resume_unwind(Box::new(()));
    }
    if RECORDING.load(Relaxed) {
        read.put(&mut lock(&READ_LOG));
    }
}
