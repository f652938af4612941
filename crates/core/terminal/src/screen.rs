//! The terminal, taken over for as long as a [`Terminal`] lives, and put back however that ends.

use crate::console::is_dumb;
use crate::depth::ColorDepth;
use crate::input::Input;
use crate::line::Line;
use crate::raw_mode;
use crate::text::columns;
use crossterm::{event, terminal};
use std::io::{self, IsTerminal};
use std::sync::Once;
use std::time::{Duration, Instant};

/// With no time at all, crossterm does not look for input, even for keys that are waiting.
const SHORTEST_POLL: Duration = Duration::from_millis(1);

/// A full screen and raw keys. The terminal is restored on drop, on a panic and on a fatal signal.
pub struct Terminal {
    depth: ColorDepth,
    /// The rows on the screen, so that only those that change are written again.
    shown: Vec<String>,
    lines: Vec<Line>,
    size: (usize, usize),
}

impl Terminal {
    /// Whether standard output is a terminal that can be drawn on.
    pub fn can_draw() -> bool {
        io::stdout().is_terminal() && !is_dumb()
    }

    /// Whether there are keys to read as well.
    pub fn is_interactive() -> bool {
        #[cfg(windows)]
        if !crate::windows::has_keys() {
            return false;
        }
        Terminal::can_draw() && io::stdin().is_terminal()
    }

    /// Takes over the terminal. Only one can be open at a time.
    pub fn open() -> io::Result<Terminal> {
        static HOOKS: Once = Once::new();
        let mut hooked = Ok(());
        HOOKS.call_once(|| hooked = restore_on_any_exit());
        hooked?;
        raw_mode::enter()?;
        let terminal = Terminal {
            depth: ColorDepth::detect(),
            shown: Vec::new(),
            lines: Vec::new(),
            size: (0, 0),
        };
        // The first poll starts listening for resizes.
        event::poll(SHORTEST_POLL)?;
        Ok(terminal)
    }

    /// Columns and rows.
    pub fn size(&self) -> (usize, usize) {
        Terminal::size_now()
    }

    pub(crate) fn size_now() -> (usize, usize) {
        match terminal::size() {
            Ok((cols @ 1.., rows @ 1..)) => (cols.into(), rows.into()),
            _ => (80, 24),
        }
    }

    pub fn has_color(&self) -> bool {
        self.depth != ColorDepth::None
    }

    /// Shows these lines, cut to the size of the screen.
    pub fn draw(&mut self, mut lines: Vec<Line>) -> io::Result<()> {
        let (cols, _) = self.size();
        for line in &mut lines {
            line.glyphs.truncate(line.index_at(cols));
        }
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
        raw_mode::write(&format!("\x1b[?2026h{out}\x1b[?2026l"))
    }

    /// The next input, or `None` once `timeout` has passed. With no timeout it waits for good.
    pub fn input(&mut self, timeout: Option<Duration>) -> io::Result<Option<Input>> {
        let deadline = timeout.map(|timeout| Instant::now() + timeout);
        loop {
            if let Some(deadline) = deadline {
                let left = deadline.saturating_duration_since(Instant::now());
                if !event::poll(left.max(SHORTEST_POLL))? {
                    return Ok(None);
                }
            }
            let target_at = |col: u16, row: u16| self.target_at(col.into(), row.into());
            if let Some(input) = Input::from_event(event::read()?, &target_at) {
                return Ok(Some(input));
            }
        }
    }

    fn target_at(&self, col: usize, row: usize) -> Option<(i32, i32)> {
        let line = self.lines.get(row)?;
        line.glyphs.get(line.index_at(col))?.target
    }

    /// Turns reports of the mouse on or off. While they are on, text cannot be selected.
    pub fn use_mouse(&mut self, on: bool) -> io::Result<()> {
        if on {
            crossterm::execute!(io::stdout(), event::EnableMouseCapture)
        } else {
            crossterm::execute!(io::stdout(), event::DisableMouseCapture)
        }
    }

    /// Does slow work during which no keys are read. Ctrl-C still ends the program at once.
    pub fn while_busy<T>(&mut self, work: impl FnOnce() -> T) -> T {
        raw_mode::interruptible(work)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        #[cfg(unix)]
        crate::signals::exit_if_received();
        raw_mode::leave();
    }
}

fn restore_on_any_exit() -> io::Result<()> {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        raw_mode::leave();
        report(panic);
    }));
    #[cfg(unix)]
    crate::signals::listen()?;
    #[cfg(windows)]
    crate::windows::listen();
    Ok(())
}
