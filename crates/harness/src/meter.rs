//! Counts a call's reads of any `Grid`: a measure of work that does not depend on the clock.

use crate::Wire;
use crate::protocol::Look;
use crate::serve::lock;
use maze::Cell;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

static READS: AtomicU64 = AtomicU64::new(0);
static MAX_READS: AtomicU64 = AtomicU64::new(u64::MAX);
static RECORDING: AtomicBool = AtomicBool::new(false);
static PRINTS_UNDER_WAY: AtomicU64 = AtomicU64::new(0);
static LOOKS: Mutex<Vec<u8>> = Mutex::new(Vec::new());

pub fn install() {
    maze::__observe(observe);
}

pub fn begin(max_reads: u64, recording: bool) {
    READS.store(0, Relaxed);
    MAX_READS.store(max_reads, Relaxed);
    RECORDING.store(recording, Relaxed);
}

/// The number of reads since `begin`, and the encoded looks if they were recorded.
pub fn end() -> (u64, Vec<u8>) {
    (READS.load(Relaxed), std::mem::take(&mut lock(&LOOKS)))
}

/// While one lives, reads are not counted: drawing the map with `print!` is not work.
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

fn observe(cell: Option<Cell>) {
    if PRINTS_UNDER_WAY.load(Relaxed) > 0 {
        return;
    }
    if READS.fetch_add(1, Relaxed) >= MAX_READS.load(Relaxed) {
        std::panic::resume_unwind(Box::new(()));
    }
    if RECORDING.load(Relaxed) {
        cell.map_or(Look::Moves, Look::Tile).put(&mut lock(&LOOKS));
    }
}
