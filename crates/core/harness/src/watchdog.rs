//! Ends a call that runs too long.
//!
//! The limit is on CPU time, so a busy machine fails nobody. A call that uses none is ended only
//! once it is shown to be waiting by choice. Waiting is measured in this thread's own ticks, which
//! stand still while a laptop sleeps.

use crate::protocol::{Accident, Message};
use crate::replies::{give_up, send};
use crate::{meter, platform, printing};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

const TICK: Duration = Duration::from_millis(20);
/// A call that keeps reading will meet its limit of reads, which tells more and is the same on
/// every machine. So that a slow helper fails no caller, it gets this many times as long.
const READING_LEEWAY: u32 = 4;

/// Goes up when a call begins and when it ends, so it is odd during a call.
static PHASE: AtomicU64 = AtomicU64::new(0);

static IS_RENEWED: AtomicBool = AtomicBool::new(false);

/// The calls so far no longer count towards the total.
pub fn renew() {
    IS_RENEWED.store(true, Relaxed);
}

pub fn call_begins() {
    PHASE.fetch_add(1, Relaxed);
}

pub fn call_ends() {
    PHASE.fetch_add(1, Relaxed);
}

#[derive(Clone, Copy, Default)]
struct Spent {
    cpu: Duration,
    waited: Duration,
}

pub fn watch(call_limit: Duration, total_limit: Duration) -> ! {
    let (mut call, mut total) = (Spent::default(), Spent::default());
    let (mut watched, mut last_cpu, mut last_reads) = (0, Duration::ZERO, None);
    loop {
        std::thread::sleep(TICK);
        let phase = PHASE.load(Relaxed);
        if phase.is_multiple_of(2) {
            continue;
        }
        let (cpu, reads) = (cpu_of_calls(), meter::progress());
        if IS_RENEWED.swap(false, Relaxed) {
            (total, last_cpu) = (Spent::default(), cpu);
        }
        let mut used = cpu.saturating_sub(last_cpu);
        if reads.is_some_and(|it| it > 0) && (reads != last_reads || phase != watched) {
            used /= READING_LEEWAY;
        }
        total.cpu += used;
        total.waited += TICK;
        if phase == watched {
            call.cpu += used;
            call.waited += TICK;
        } else {
            call = Spent::default();
        }
        (watched, last_cpu, last_reads) = (phase, cpu, reads);
        if call.cpu > call_limit {
            stop();
        } else if total.cpu > total_limit {
            send(&Message::OverTotal);
            stop();
        }
        let call_stalls = call.waited > call_limit * 2 && call.cpu < call.waited / 30;
        let is_overdue = total.waited / 5 > total_limit;
        if call_stalls || is_overdue {
            if is_idle() && (is_overdue || PHASE.load(Relaxed) == phase) {
                send(&Message::Idle);
                stop();
            }
            (call.waited, total.waited) = (Duration::ZERO, Duration::ZERO);
        }
        send(&Message::Working);
    }
}

fn cpu_of_calls() -> Duration {
    platform::cpu_time().saturating_sub(platform::thread_cpu_time())
}

/// Asks for CPU time. On a busy machine, a call that wants some gets as much as this thread does.
fn is_idle() -> bool {
    const SAMPLE: Duration = Duration::from_millis(50);
    let (own, calls) = (platform::thread_cpu_time(), cpu_of_calls());
    while platform::thread_cpu_time() < own + SAMPLE {
        std::hint::spin_loop();
    }
    cpu_of_calls().saturating_sub(calls) < SAMPLE / 8
}

fn stop() -> ! {
    printing::flush();
    give_up(if printing::is_flooding() {
        Accident::TooMuchOutput
    } else {
        Accident::TimedOut
    })
}
