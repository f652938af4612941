//! Restores the terminal when a signal ends the program, which no destructor would see.

use crate::raw_mode;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::{io, thread};

const FATAL: [i32; 4] = [SIGTERM, SIGHUP, SIGINT, SIGQUIT];

/// The fatal signal that has arrived, or 0.
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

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

fn exit_by(signal: i32) {
    // Held to the end, so that no other thread draws on the restored screen.
    let _lock = io::stdout().lock();
    raw_mode::leave();
    let _ = low_level::emulate_default_handler(signal);
}
