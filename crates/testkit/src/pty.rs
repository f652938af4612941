//! Runs a program in a pseudo-terminal, and reads its screen as a user would see it.

use std::ffi::CStr;
use std::fs::{File, OpenOptions};
use std::io::{self, Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::OpenOptionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::time::Duration;

pub use libc::{SIGHUP, SIGINT, SIGTERM};

/// Long enough for a build on a very busy machine. Only a failing test waits it out.
const PATIENCE: Duration = Duration::from_secs(180);
/// A program that draws whole frames begins and ends each with these.
const FRAME_BEGINS: &str = "\x1b[?2026h";
pub const FRAME_ENDS: &str = "\x1b[?2026l";

pub struct Pty {
    child: Child,
    master: File,
    first_modes: [libc::tcflag_t; 3],
    output: Arc<(Mutex<Output>, Condvar)>,
}

struct Output {
    parser: vt100::Parser,
    bytes: Vec<u8>,
    closed: bool,
}

impl Output {
    fn screen(&self) -> String {
        let rows = self.parser.screen().rows(0, u16::MAX);
        Vec::from_iter(rows.map(|row| row.trim_end().to_string())).join("\n")
    }

    fn is_mid_frame(&self) -> bool {
        let mut windows = self.bytes.windows(FRAME_BEGINS.len());
        let last =
            windows.rfind(|&it| it == FRAME_BEGINS.as_bytes() || it == FRAME_ENDS.as_bytes());
        last == Some(FRAME_BEGINS.as_bytes())
    }
}

impl Pty {
    /// Starts `command` on a terminal of this size. Unless the command sets `TERM`, that is
    /// `xterm-256color`; colour is off unless it sets `NO_COLOR` to the empty string.
    pub fn spawn(mut command: Command, cols: u16, rows: u16) -> Pty {
        for (name, value) in [
            ("TERM", "xterm-256color"),
            ("NO_COLOR", "1"),
            ("COLORTERM", ""),
        ] {
            if command
                .get_envs()
                .all(|(key, set)| key != name || set.is_none())
            {
                command.env(name, value);
            }
        }
        let (master, slave) = open().expect("a pseudo-terminal");
        set_size(&master, cols, rows);
        let first_modes = modes(&master);
        let copy = || slave.try_clone().expect("a copy of the terminal");
        command.stdin(copy()).stdout(copy()).stderr(copy());
        // SAFETY: `setsid` and `ioctl` are safe between fork and exec.
        unsafe {
            command.pre_exec(|| {
                match libc::setsid() < 0 || libc::ioctl(0, libc::TIOCSCTTY as _, 0) < 0 {
                    true => Err(io::Error::last_os_error()),
                    false => Ok(()),
                }
            });
        }
        let child = command.spawn().expect("the program starts");
        let parser = vt100::Parser::new(rows, cols, 0);
        let output = Output {
            parser,
            bytes: Vec::new(),
            closed: false,
        };
        let output = Arc::new((Mutex::new(output), Condvar::new()));
        let (reader, shared) = (
            master.try_clone().expect("a copy of the terminal"),
            output.clone(),
        );
        std::thread::spawn(move || listen(reader, &shared));
        Pty {
            child,
            master,
            first_modes,
            output,
        }
    }

    /// Types these keys.
    pub fn send(&mut self, keys: &str) {
        self.master
            .write_all(keys.as_bytes())
            .expect("the terminal takes keys");
    }

    /// Presses and releases the left button on a column and a row of the screen, counted from 0.
    pub fn click(&mut self, col: usize, row: usize) {
        self.send(&format!(
            "\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m",
            col + 1,
            row + 1
        ));
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.lock().parser.screen_mut().set_size(rows, cols);
        set_size(&self.master, cols, rows);
    }

    pub fn signal(&self, signal: i32) {
        // SAFETY: `kill` touches no memory, and the child has not been waited for.
        unsafe { libc::kill(self.child.id() as libc::pid_t, signal) };
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Waits until the screen shows this text, and returns the screen.
    #[track_caller]
    pub fn wait_for(&self, text: &str) -> String {
        self.wait_until(text, |screen| screen.contains(text))
    }

    /// Waits for a whole frame that passes `test`, and returns it.
    #[track_caller]
    pub fn wait_until(&self, what: &str, test: impl Fn(&str) -> bool) -> String {
        let passes = |output: &Output| !output.is_mid_frame() && test(&output.screen());
        let output = self.wait(|output| output.closed || passes(output));
        let (passed, screen) = (passes(&output), output.screen());
        drop(output);
        assert!(passed, "never saw {what:?}. The screen is:\n{screen}");
        screen
    }

    /// The screen with its colours.
    pub fn cells(&self) -> vt100::Screen {
        self.wait(|output| output.closed || !output.is_mid_frame())
            .parser
            .screen()
            .clone()
    }

    /// Everything that the program has written, escape codes and all.
    pub fn written(&self) -> String {
        String::from_utf8_lossy(&self.lock().bytes).into_owned()
    }

    /// Waits for the program to end, and checks that it left the terminal as it found it.
    #[track_caller]
    pub fn finish(&mut self) -> ExitStatus {
        let output = self.wait(|output| output.closed);
        let (closed, text, screen) = (
            output.closed,
            output.screen(),
            output.parser.screen().clone(),
        );
        drop(output);
        assert!(closed, "the program did not end. The screen is:\n{text}");
        let status = self.child.wait().expect("the program's status");
        assert!(!screen.hide_cursor(), "the cursor is still hidden");
        assert!(
            !screen.alternate_screen(),
            "the alternate screen is still on"
        );
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!((screen.fgcolor(), screen.bgcolor()), Default::default());
        assert_eq!(
            modes(&self.master),
            self.first_modes,
            "the terminal is still raw"
        );
        status
    }

    fn lock(&self) -> MutexGuard<'_, Output> {
        self.output.0.lock().expect("the listener is alive")
    }

    fn wait(&self, done: impl Fn(&Output) -> bool) -> MutexGuard<'_, Output> {
        let waited = self
            .output
            .1
            .wait_timeout_while(self.lock(), PATIENCE, |output| !done(output));
        waited.expect("the listener is alive").0
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn listen(mut master: File, (output, changed): &(Mutex<Output>, Condvar)) {
    let mut buffer = vec![0; 1 << 16];
    loop {
        // Linux reports a closed terminal as an error.
        let count = master.read(&mut buffer).unwrap_or(0);
        let Ok(mut output) = output.lock() else {
            return;
        };
        output.parser.process(&buffer[..count]);
        output.bytes.extend_from_slice(&buffer[..count]);
        output.closed = count == 0;
        changed.notify_all();
        if output.closed {
            return;
        }
    }
}

/// Both ends are opened through std, so that no other test's child inherits them.
fn open() -> io::Result<(File, File)> {
    static NAMING: Mutex<()> = Mutex::new(());
    let open = |path: &str| {
        OpenOptions::new()
            .read(true)
            .write(true)
            .custom_flags(libc::O_NOCTTY)
            .open(path)
    };
    let master = open("/dev/ptmx")?;
    let _naming = NAMING.lock();
    // SAFETY: the descriptor is open, and the lock guards the buffer that `ptsname` returns.
    let name = unsafe {
        let fd = master.as_raw_fd();
        let name = libc::ptsname(fd);
        if name.is_null() || libc::grantpt(fd) != 0 || libc::unlockpt(fd) != 0 {
            return Err(io::Error::last_os_error());
        }
        CStr::from_ptr(name).to_string_lossy().into_owned()
    };
    Ok((master, open(&name)?))
}

fn set_size(master: &File, cols: u16, rows: u16) {
    let size = libc::winsize {
        ws_row: rows,
        ws_col: cols,
        ws_xpixel: 0,
        ws_ypixel: 0,
    };
    // SAFETY: the descriptor is open, and the request only reads `size`.
    unsafe { libc::ioctl(master.as_raw_fd(), libc::TIOCSWINSZ, &size) };
}

fn modes(master: &File) -> [libc::tcflag_t; 3] {
    // SAFETY: `termios` is plain data, and `tcgetattr` only fills it in.
    let settings = unsafe {
        let mut settings: libc::termios = std::mem::zeroed();
        assert_eq!(libc::tcgetattr(master.as_raw_fd(), &mut settings), 0);
        settings
    };
    [settings.c_iflag, settings.c_oflag, settings.c_lflag]
}
