//! Runs a program in a pseudo-terminal, and reads its screen as a user would see it.

#[cfg_attr(windows, path = "pty/windows.rs")]
#[cfg_attr(unix, path = "pty/unix.rs")]
mod system;

use portable_pty::{Child, CommandBuilder, MasterPty, PtyPair, PtySize};
use std::io::{Read, Write};
use std::process::{Command, ExitStatus};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::time::Duration;

#[cfg(unix)]
pub use system::{SIGHUP, SIGINT, SIGTERM};

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const HOME: &str = "\x1b[H";
pub const END: &str = "\x1b[F";

/// Long enough for a build on a very busy machine. Only a failing test waits it out.
const TIMEOUT: Duration = Duration::from_secs(180);
/// A program that draws whole frames begins and ends each with these.
const FRAME_BEGINS: &str = "\x1b[?2026h";
pub const FRAME_ENDS: &str = "\x1b[?2026l";

pub struct Pty {
    child: Box<dyn Child>,
    /// `None` once it is closed.
    master: Option<Box<dyn MasterPty + Send>>,
    keys: Box<dyn Write + Send>,
    first_modes: Vec<u64>,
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
        rows.map(|row| row.trim_end().to_string())
            .collect::<Vec<_>>()
            .join("\n")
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
    pub fn spawn(command: Command, cols: u16, rows: u16) -> Pty {
        let pair = portable_pty::native_pty_system().openpty(size(cols, rows));
        let PtyPair { master, slave } = pair.expect("a pseudo-terminal");
        let first_modes = system::modes(&*master);
        let child = slave
            .spawn_command(builder(&command))
            .expect("the program starts");
        let parser = vt100::Parser::new(rows, cols, 0);
        let output = Output {
            parser,
            bytes: Vec::new(),
            closed: false,
        };
        let output = Arc::new((Mutex::new(output), Condvar::new()));
        let (reader, shared) = (
            master.try_clone_reader().expect("the terminal's output"),
            output.clone(),
        );
        std::thread::spawn(move || listen(reader, &shared));
        let mut pty = Pty {
            child,
            keys: master.take_writer().expect("the terminal's input"),
            master: Some(master),
            first_modes,
            output,
        };
        pty.send(system::GREETING);
        pty
    }

    /// Types these keys.
    pub fn send(&mut self, keys: &str) {
        self.keys
            .write_all(keys.as_bytes())
            .expect("the terminal takes keys");
    }

    /// Types these keys, and waits until the screen shows this text.
    #[track_caller]
    pub fn press(&mut self, keys: &str, text: &str) -> String {
        self.send(keys);
        self.wait_for(text)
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
        let master = self.master.as_ref().expect("an open terminal");
        master.resize(size(cols, rows)).expect("a new size");
    }

    pub fn id(&self) -> u32 {
        self.child.process_id().expect("the program has an id")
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
        self.close_after_exit();
        let output = self.wait(|output| output.closed);
        let (closed, text, screen) = (
            output.closed,
            output.screen(),
            output.parser.screen().clone(),
        );
        drop(output);
        assert!(closed, "the program did not end. The screen is:\n{text}");
        let status = self.status();
        assert!(!screen.hide_cursor(), "the cursor is still hidden");
        assert!(
            !screen.alternate_screen(),
            "the alternate screen is still on"
        );
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!((screen.fgcolor(), screen.bgcolor()), Default::default());
        let modes = self.master.as_deref().map(|it| system::modes(it));
        assert_eq!(
            modes.unwrap_or_default(),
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
            .wait_timeout_while(self.lock(), TIMEOUT, |output| !done(output));
        waited.expect("the listener is alive").0
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn listen(mut reader: impl Read, (output, changed): &(Mutex<Output>, Condvar)) {
    let mut buffer = vec![0; 1 << 16];
    loop {
        // Linux reports a closed terminal as an error.
        let count = reader.read(&mut buffer).unwrap_or(0);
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

fn builder(command: &Command) -> CommandBuilder {
    let mut builder = CommandBuilder::new(command.get_program());
    builder.args(command.get_args());
    match command.get_current_dir() {
        Some(folder) => builder.cwd(folder),
        None => builder.cwd(std::env::current_dir().expect("a current folder")),
    }
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => builder.env(name, value),
            None => builder.env_remove(name),
        }
    }
    for (name, value) in [
        ("TERM", "xterm-256color"),
        ("NO_COLOR", "1"),
        ("COLORTERM", ""),
    ] {
        if !command
            .get_envs()
            .any(|(key, set)| key == name && set.is_some())
        {
            builder.env(name, value);
        }
    }
    builder
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize {
        cols,
        rows,
        ..PtySize::default()
    }
}
