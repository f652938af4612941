//! The width and colours of a text report.

use colored::Colorize;
use grading::Tone;
use terminal::{Stream, visible, wrap};

const MIN_WIDTH: usize = 20;
const USUAL_WIDTH: usize = 80;
const MAX_WIDTH: usize = 100;

/// How a text report is to look.
#[derive(Clone, Debug)]
pub struct Layout {
    pub width: usize,
    pub colour: bool,
    /// For a terminal that may show nothing else, so the marks of pass and fail are ASCII.
    pub is_ascii: bool,
    /// For a pane of few rows: what matters most comes first, and no row is left blank.
    pub is_short: bool,
    /// Whether it is read on a terminal, and not in a file.
    pub is_screen: bool,
    /// What the reader types to run the grader. With `None`, no commands are suggested.
    pub grader: Option<String>,
}

impl Layout {
    /// For a file.
    pub fn plain() -> Layout {
        Layout {
            width: USUAL_WIDTH,
            colour: false,
            is_ascii: false,
            is_short: false,
            is_screen: false,
            grader: None,
        }
    }

    pub fn for_stdout(grader: Option<&str>) -> Layout {
        Layout::for_stream(Stream::Stdout, grader)
    }

    pub fn for_stderr(grader: Option<&str>) -> Layout {
        Layout::for_stream(Stream::Stderr, grader)
    }

    fn for_stream(stream: Stream, grader: Option<&str>) -> Layout {
        // The choice is ours: colored lets CLICOLOR_FORCE beat NO_COLOR, and ignores TERM=dumb.
        colored::control::set_override(true);
        let width = stream.columns().filter(|&columns| columns >= MIN_WIDTH);
        Layout {
            width: width.unwrap_or(USUAL_WIDTH).min(MAX_WIDTH),
            colour: stream.has_color(),
            is_ascii: terminal::is_dumb(),
            is_short: false,
            is_screen: stream.columns().is_some(),
            grader: grader.map(str::to_string),
        }
    }

    /// Uses only the terminal's own palette, and neither yellow nor white, so any theme suits.
    pub fn paint(&self, text: &str, tone: Tone) -> String {
        match tone {
            _ if !self.colour || text.is_empty() => text.to_string(),
            Tone::Plain => text.to_string(),
            Tone::Dim => text.dimmed().to_string(),
            Tone::Good => text.green().to_string(),
            Tone::Bad => text.red().bold().to_string(),
            Tone::Focus => text.magenta().bold().to_string(),
        }
    }

    pub fn bold(&self, text: &str) -> String {
        if self.colour {
            text.bold().to_string()
        } else {
            text.to_string()
        }
    }

    /// The parts that are not empty, set apart if there is room.
    pub(crate) fn join(&self, mut parts: Vec<String>) -> String {
        parts.retain(|part| !part.is_empty());
        parts.join(if self.is_short { "" } else { "\n" })
    }

    /// Wrapped, indented lines, each ended.
    pub(crate) fn paragraph(&self, text: &str, paint: &dyn Fn(&str) -> String) -> String {
        let lines = wrap(&terminal::visible_prose(text), self.width.saturating_sub(2));
        lines
            .iter()
            .map(|line| {
                if line.is_empty() {
                    "\n".to_string()
                } else {
                    format!("  {}\n", paint(line))
                }
            })
            .collect()
    }

    pub fn prose(&self, text: &str, tone: Tone) -> String {
        self.paragraph(text, &|line| self.paint(line, tone))
    }

    /// Indented lines that are never wrapped, so that they can be copied.
    pub(crate) fn verbatim(&self, text: &str, tone: Tone) -> String {
        visible(text)
            .lines()
            .map(|line| {
                if line.is_empty() {
                    "\n".to_string()
                } else {
                    format!("    {}\n", self.paint(line, tone))
                }
            })
            .collect()
    }
}
