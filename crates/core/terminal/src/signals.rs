//! Restores the terminal when a signal ends the program, which no destructor would see.

use crate::raw_mode;
use rustix::process::{Pid, Signal, kill_process};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Condvar, LazyLock, Mutex, PoisonError};
use std::time::Duration;
use std::{io, thread};

const FATAL: [i32; 4] = [SIGTERM, SIGHUP, SIGINT, SIGQUIT];

/// The fatal signal that has arrived, or 0.
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// The child that has the terminal, and the news that it has ended.
static CHILD: (Mutex<Option<Pid>>, Condvar) = (Mutex::new(None), Condvar::new());
/// A child that does not end by a signal must not keep this program alive.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// Starts the thread that waits for a fatal signal, for the rest of the program.
pub fn listen() -> io::Result<()> {
    for signal in FATAL {
        flag::register_usize(signal, RECEIVED.clone(), signal as usize)?;
    }
    let mut signals = Signals::new(FATAL)?;
    thread::Builder::new().spawn(move || signals.forever().for_each(exit_by))?;
    Ok(())
}

/// Ctrl-C also ends a compiler, whose failure must not be reported while that thread wakes.
pub fn exit_if_received() {
    if let signal @ 1.. = RECEIVED.load(Ordering::SeqCst) {
        exit_by(signal as i32);
    }
}

/// While `wait` waits for this child, a fatal signal is sent on to it.
pub fn passing_on_to<T>(child: u32, wait: impl FnOnce() -> T) -> T {
    let set = |child| *CHILD.0.lock().unwrap_or_else(PoisonError::into_inner) = child;
    set(Pid::from_raw(child as i32));
    let result = wait();
    set(None);
    CHILD.1.notify_all();
    exit_if_received();
    result
}

fn end_child(signal: i32) {
    let child = CHILD.0.lock().unwrap_or_else(PoisonError::into_inner);
    if let (Some(id), Some(signal)) = (*child, Signal::from_named_raw(signal)) {
        let _ = kill_process(id, signal);
        drop((CHILD.1).wait_timeout_while(child, LONGEST_WAIT, |child| child.is_some()));
    }
}

fn exit_by(signal: i32) {
    end_child(signal);
    // Held to the end, so that no other thread draws on the restored screen.
    let _lock = io::stdout().lock();
    raw_mode::leave();
    let _ = low_level::emulate_default_handler(signal);
}
