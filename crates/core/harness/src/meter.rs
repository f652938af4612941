//! Counts a call's reads of its input: a measure of work that does not depend on the clock. The
//! course's libraries say what a read is.

use crate::lock::lock;
use crate::tally::Counts;
use crate::wire::Wire;
use std::panic::Location;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// A call that may make more reads is on a huge input, where a tally would be slow.
const MAX_TALLIED_READS: u64 = 1_000_000;

static READS: AtomicU64 = AtomicU64::new(0);
static MAX_READS: AtomicU64 = AtomicU64::new(u64::MAX);
static RECORDING: AtomicBool = AtomicBool::new(false);
static PRINTS_UNDER_WAY: AtomicU64 = AtomicU64::new(0);
static READ_LOG: Mutex<Vec<u8>> = Mutex::new(Vec::new());
static COUNTS: Mutex<Option<Counts>> = Mutex::new(None);
static TALLYING: AtomicBool = AtomicBool::new(false);

pub fn begin(max_reads: u64, recording: bool) {
    READS.store(0, Relaxed);
    MAX_READS.store(max_reads, Relaxed);
    RECORDING.store(recording, Relaxed);
    TALLYING.store(!recording && max_reads <= MAX_TALLIED_READS, Relaxed);
}

/// The number of reads since `begin`. Then their tally if they were too many, or else the reads
/// themselves if they were recorded.
pub fn end() -> (u64, Vec<u8>) {
    let (reads, log) = (READS.load(Relaxed), std::mem::take(&mut *lock(&READ_LOG)));
    let counts = lock(&COUNTS).take();
    let excess = counts.filter(|_| reads > MAX_READS.load(Relaxed));
    let tally = excess.and_then(Counts::sum_up);
    (reads, tally.map_or(log, |it| it.to_bytes()))
}

/// How far the call has come towards its limit of reads, if it has one.
pub fn progress() -> Option<u64> {
    TALLYING.load(Relaxed).then(|| READS.load(Relaxed))
}

/// While one lives, reads are not counted: showing the input with `print!` is not work.
pub struct Unmetered(());

pub fn is_paused() -> bool {
    PRINTS_UNDER_WAY.load(Relaxed) > 0
}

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
#[track_caller]
pub fn count_read(read: &impl Wire) {
    if !cfg!(student_program) || is_paused() {
        return;
    }
    if READS.fetch_add(1, Relaxed) >= MAX_READS.load(Relaxed) {
        std::panic::resume_unwind(Box::new(()));
    }
    if RECORDING.load(Relaxed) {
        read.put(&mut lock(&READ_LOG));
    } else if TALLYING.load(Relaxed) {
        let mut counts = lock(&COUNTS);
        (counts.get_or_insert_default()).add(Location::caller(), &|bytes| read.put(bytes));
    }
}
