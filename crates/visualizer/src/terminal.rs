//! The terminal, taken over for as long as a [`Terminal`] lives, and put back however that ends.

mod input;
#[cfg(unix)]
mod signals;

pub use input::Input;

use crate::line::Line;
use crate::palette::Depth;
use crossterm::{event, terminal};
use maze::Cell;
use std::io::{self, IsTerminal, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// The alternate screen, no cursor, no wrapping.
const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l";
/// Ends any half-drawn frame, then undoes mouse reports, colours and all of `ENTER`.
const LEAVE: &str = "\x1b[?2026l\x1b[?1006l\x1b[?1003l\x1b[?1015l\x1b[?1002l\x1b[?1000l\
                     \x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";

static OPEN: AtomicBool = AtomicBool::new(false);

/// A full screen and raw keys. The terminal is restored on drop, on a panic and on a fatal signal.
pub struct Terminal {
    depth: Depth,
    /// The rows on the screen, so that only those that change are written again.
    shown: Vec<String>,
    lines: Vec<Line>,
    size: (usize, usize),
}

impl Terminal {
    /// Whether standard output is a terminal that can be drawn on.
    pub fn can_draw() -> bool {
        io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
    }

    /// Whether there are keys to read as well.
    pub fn is_interactive() -> bool {
        Terminal::can_draw() && io::stdin().is_terminal()
    }

    /// Takes over the terminal. Only one can be open at a time.
    pub fn open() -> io::Result<Terminal> {
        if OPEN.swap(true, Ordering::SeqCst) {
            return Err(io::Error::other("the terminal is already in use"));
        }
        // From here on, an error drops the guard, which undoes whatever was done.
        let terminal = Terminal {
            depth: Depth::detect(),
            shown: Vec::new(),
            lines: Vec::new(),
            size: (0, 0),
        };
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
            }));
        });
        #[cfg(unix)]
        signals::guard()?;
        #[cfg(windows)]
        crossterm::ansi_support::supports_ansi();
        terminal::enable_raw_mode()?;
        // The first poll starts listening for resizes.
        event::poll(Duration::ZERO)?;
        write(ENTER)?;
        Ok(terminal)
    }

    /// Columns and rows.
    pub fn size(&self) -> (usize, usize) {
        match terminal::size() {
            Ok((cols @ 1.., rows @ 1..)) => (cols.into(), rows.into()),
            _ => (80, 24),
        }
    }

    pub fn has_color(&self) -> bool {
        self.depth != Depth::None
    }

    /// Shows these lines, cut to the size of the screen.
    pub fn draw(&mut self, mut lines: Vec<Line>) -> io::Result<()> {
        let (cols, _) = self.size();
        lines.iter_mut().for_each(|line| line.glyphs.truncate(cols));
        self.draw_text(lines.iter().map(|line| self.depth.encode(line)).collect())?;
        self.lines = lines;
        Ok(())
    }

    /// Shows rows of text that hold their own colour codes, in one write and without flicker.
    pub fn draw_text(&mut self, mut rows: Vec<String>) -> io::Result<()> {
        let size = self.size();
        let mut out = String::new();
        if size != self.size {
            self.size = size;
            self.shown.clear();
            out.push_str("\x1b[2J");
        }
        rows.resize(size.1, String::new());
        for (index, row) in rows.iter().enumerate() {
            if self.shown.get(index).map_or("", String::as_str) != row {
                // Erasing after a row that fills the screen would take its last glyph too.
                let erase = if columns(row) < size.0 { "\x1b[K" } else { "" };
                out.push_str(&format!("\x1b[{};1H{row}{erase}", index + 1));
            }
        }
        self.shown = rows;
        if out.is_empty() {
            return Ok(());
        }
        write(&format!("\x1b[?2026h{out}\x1b[?2026l"))
    }

    /// The next input, or `None` once `timeout` has passed. With no timeout it waits for good.
    pub fn input(&mut self, timeout: Option<Duration>) -> io::Result<Option<Input>> {
        let deadline = timeout.map(|timeout| Instant::now() + timeout);
        loop {
            if let Some(deadline) = deadline
                && !event::poll(deadline.saturating_duration_since(Instant::now()))?
            {
                return Ok(None);
            }
            let cell_at = |col: u16, row: u16| self.cell_at(col.into(), row.into());
            if let Some(input) = Input::from_event(event::read()?, &cell_at) {
                return Ok(Some(input));
            }
        }
    }

    fn cell_at(&self, col: usize, row: usize) -> Option<Cell> {
        self.lines.get(row)?.glyphs.get(col)?.cell
    }

    /// Turns reports of the mouse on or off. While they are on, text cannot be selected.
    pub fn use_mouse(&mut self, on: bool) -> io::Result<()> {
        match on {
            true => crossterm::execute!(io::stdout(), event::EnableMouseCapture),
            false => crossterm::execute!(io::stdout(), event::DisableMouseCapture),
        }
    }

    /// Does slow work during which no keys are read. On Unix, Ctrl-C still ends the program at once.
    pub fn while_busy<T>(&mut self, work: impl FnOnce() -> T) -> T {
        #[cfg(unix)]
        let _interruptible = signals::Interruptible::new();
        work()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Errors are ignored: a terminal that is gone needs no restoring.
fn restore() {
    if OPEN.swap(false, Ordering::SeqCst) {
        #[cfg(windows)]
        let _ = crossterm::execute!(io::stdout(), event::DisableMouseCapture);
        let _ = write(LEAVE);
        let _ = terminal::disable_raw_mode();
        #[cfg(unix)]
        signals::release();
    }
}

fn write(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}

/// How many columns a row takes, its colour codes and links aside.
fn columns(row: &str) -> usize {
    let mut parts = row.split('\x1b');
    let first = parts.next().unwrap_or_default();
    let texts = parts.map(|part| match part.as_bytes().first() {
        Some(b'[') => part.split_once('m').map_or("", |(_code, text)| text),
        Some(b'\\') => &part[1..],
        _ => "",
    });
    texts.chain([first]).map(|text| text.chars().count()).sum()
}
