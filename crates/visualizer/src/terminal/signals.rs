//! Restores the terminal when a signal ends the program, which no destructor would see.

use libc::{STDOUT_FILENO, c_int};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{io, mem};

const FATAL: [c_int; 4] = [libc::SIGTERM, libc::SIGHUP, libc::SIGINT, libc::SIGQUIT];

static FIRST_SETTINGS: OnceLock<libc::termios> = OnceLock::new();
static EARLIER_HANDLERS: [AtomicUsize; 4] = [const { AtomicUsize::new(libc::SIG_DFL) }; 4];

/// Remembers the terminal's settings, and catches the fatal signals that are not being ignored.
pub fn guard() -> io::Result<()> {
    let settings = settings();
    let handler = restore_and_pass_on as extern "C" fn(c_int) as libc::sighandler_t;
    for (&signal, earlier) in FATAL.iter().zip(&EARLIER_HANDLERS) {
        // SAFETY: the handler makes only async-signal-safe calls.
        unsafe {
            earlier.store(libc::signal(signal, handler), Ordering::SeqCst);
            if earlier.load(Ordering::SeqCst) == libc::SIG_IGN {
                libc::signal(signal, libc::SIG_IGN);
            }
        }
    }
    let _kept_from_before = FIRST_SETTINGS.set(settings?);
    Ok(())
}

/// Gives the signals back to their earlier handlers.
pub fn release() {
    for (&signal, earlier) in FATAL.iter().zip(&EARLIER_HANDLERS) {
        // SAFETY: each value is one that `signal` returned for the same signal.
        unsafe { libc::signal(signal, earlier.load(Ordering::SeqCst)) };
    }
}

extern "C" fn restore_and_pass_on(signal: c_int) {
    // SAFETY: the buffer is a constant, and `write`, `signal` and `raise` are async-signal-safe.
    unsafe {
        libc::write(
            STDOUT_FILENO,
            super::LEAVE.as_ptr().cast(),
            super::LEAVE.len(),
        );
        if let Some(settings) = FIRST_SETTINGS.get() {
            apply(settings);
        }
        release();
        libc::raise(signal);
    }
}

/// While this lives, Ctrl-C is a signal again and not a key.
pub struct Interruptible(Option<libc::termios>);

impl Interruptible {
    pub fn new() -> Interruptible {
        let raw = settings().ok();
        if let Some(mut settings) = raw {
            settings.c_lflag |= libc::ISIG;
            // Ctrl-Z would leave the shell on a raw screen.
            settings.c_cc[libc::VSUSP] = libc::_POSIX_VDISABLE;
            apply(&settings);
        }
        Interruptible(raw)
    }
}

impl Drop for Interruptible {
    fn drop(&mut self) {
        // After a panic the terminal has been restored already, and must stay so.
        if let Some(raw) = self.0.filter(|_| super::OPEN.load(Ordering::SeqCst)) {
            apply(&raw);
        }
    }
}

fn settings() -> io::Result<libc::termios> {
    // SAFETY: `termios` is plain data, and `tcgetattr` only fills it in.
    unsafe {
        let mut settings = mem::zeroed();
        match libc::tcgetattr(STDOUT_FILENO, &mut settings) {
            0 => Ok(settings),
            _ => Err(io::Error::last_os_error()),
        }
    }
}

fn apply(settings: &libc::termios) {
    // SAFETY: the settings are valid, and `tcsetattr` is async-signal-safe.
    unsafe { libc::tcsetattr(STDOUT_FILENO, libc::TCSANOW, settings) };
}
