//! Ends a call that runs too long.
//!
//! The limit is on CPU time, so a busy machine fails nobody. Waiting is measured in this thread's
//! own ticks, which also stand still while a laptop sleeps.

use crate::protocol::{Accident, Message};
use crate::replies::{give_up, send};
use crate::{platform, printing};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

const TICK: Duration = Duration::from_millis(20);

/// Goes up when a call begins and when it ends, so it is odd during a call.
static PHASE: AtomicU64 = AtomicU64::new(0);

pub fn call_begins() {
    PHASE.fetch_add(1, Relaxed);
}

pub fn call_ends() {
    PHASE.fetch_add(1, Relaxed);
}

pub fn watch(call_limit: Duration, total_limit: Duration) -> ! {
    let mut watched = 0;
    let mut cpu_at_start = Duration::ZERO;
    let mut call_waited = Duration::ZERO;
    let mut total_waited = Duration::ZERO;
    loop {
        std::thread::sleep(TICK);
        let phase = PHASE.load(Relaxed);
        if phase.is_multiple_of(2) {
            continue;
        }
        let total_cpu = platform::cpu_time();
        if phase != watched {
            (watched, cpu_at_start, call_waited) = (phase, total_cpu, Duration::ZERO);
        }
        call_waited += TICK;
        total_waited += TICK;
        let call_cpu = total_cpu.saturating_sub(cpu_at_start);
        let asleep = call_waited > call_limit * 2 && call_cpu < call_waited / 30;
        let overdue = call_cpu > call_limit || total_cpu > total_limit;
        if asleep || overdue || total_waited / 5 > total_limit {
            printing::flush();
            give_up(if printing::is_flooding() {
                Accident::TooMuchOutput
            } else {
                Accident::TimedOut
            });
        }
        send(&Message::Working);
    }
}
