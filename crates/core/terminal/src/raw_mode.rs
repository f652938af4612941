//! Enters and leaves the full screen. Any thread may leave it, so each change of mode is made under
//! the lock of standard output.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

/// The alternate screen, no cursor, no wrapping.
const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l";
/// Ends any half-drawn frame, then undoes mouse reports, colours and all of `ENTER`.
const LEAVE: &str = "\x1b[?2026l\x1b[?1006l\x1b[?1003l\x1b[?1015l\x1b[?1002l\x1b[?1000l\
                     \x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";

static IS_OPEN: AtomicBool = AtomicBool::new(false);

/// Fails if the screen is in use. After any other error, the terminal is as it was.
pub fn enter() -> io::Result<()> {
    let _lock = io::stdout().lock();
    if IS_OPEN.swap(true, Ordering::SeqCst) {
        return Err(io::Error::other("the terminal is already in use"));
    }
    #[cfg(windows)]
    crossterm::ansi_support::supports_ansi();
    let entered = crossterm::terminal::enable_raw_mode().and_then(|()| write(ENTER));
    entered.inspect_err(|_| leave())
}

/// Errors are ignored: a terminal that is gone needs no restoring.
pub fn leave() {
    let _lock = io::stdout().lock();
    if IS_OPEN.swap(false, Ordering::SeqCst) {
        #[cfg(windows)]
        let _ = crossterm::execute!(io::stdout(), crossterm::event::DisableMouseCapture);
        let _ = write(LEAVE);
        let _ = crossterm::terminal::disable_raw_mode();
    }
}

pub fn write(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}

/// Runs `work` with Ctrl-C as a signal again, and not a key.
#[cfg(unix)]
pub fn interruptible<T>(work: impl FnOnce() -> T) -> T {
    use rustix::termios::{self, LocalModes, OptionalActions, SpecialCodeIndex, Termios};

    let apply = |settings: &Termios| {
        let stdout = io::stdout().lock();
        if IS_OPEN.load(Ordering::SeqCst) {
            let _ = termios::tcsetattr(stdout, OptionalActions::Now, settings);
        }
    };
    let Ok(raw) = termios::tcgetattr(io::stdout()) else {
        return work();
    };
    let mut settings = raw.clone();
    settings.local_modes |= LocalModes::ISIG;
    // Ctrl-Z would leave the shell on a raw screen.
    settings.special_codes[SpecialCodeIndex::VSUSP] = libc::_POSIX_VDISABLE;
    apply(&settings);
    let result = work();
    apply(&raw);
    result
}

/// Runs `work` with Ctrl-C as a signal again, and not a key.
#[cfg(windows)]
pub fn interruptible<T>(work: impl FnOnce() -> T) -> T {
    let _ = crossterm::terminal::disable_raw_mode();
    let result = work();
    let _ = crossterm::terminal::enable_raw_mode();
    result
}
