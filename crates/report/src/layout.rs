//! Width, colour, wrapping, and making any text safe to show.

use colored::Colorize;
use grading::Tone;
use std::env;
use std::io::IsTerminal;

const USUAL_WIDTH: usize = 80;
const MAX_WIDTH: usize = 100;

/// How a text report is to look.
#[derive(Clone, Debug)]
pub struct Layout {
    pub width: usize,
    pub colour: bool,
    /// What the reader types to run the grader. With `None`, no commands are suggested.
    pub grader: Option<String>,
}

impl Layout {
    /// For a file.
    pub fn plain() -> Layout {
        Layout {
            width: USUAL_WIDTH,
            colour: false,
            grader: None,
        }
    }

    pub fn for_stdout(grader: Option<&str>) -> Layout {
        Layout::for_stream(std::io::stdout().is_terminal(), grader)
    }

    pub fn for_stderr(grader: Option<&str>) -> Layout {
        Layout::for_stream(std::io::stderr().is_terminal(), grader)
    }

    fn for_stream(is_terminal: bool, grader: Option<&str>) -> Layout {
        // The choice is ours: colored lets CLICOLOR_FORCE beat NO_COLOR, and ignores TERM=dumb.
        colored::control::set_override(true);
        let size = is_terminal.then(crossterm::terminal::size);
        let width = match size {
            Some(Ok((columns @ 20.., _))) => usize::from(columns).min(MAX_WIDTH),
            _ => USUAL_WIDTH,
        };
        Layout {
            width,
            colour: is_terminal && wants_colour(),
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
        match self.colour {
            true => text.bold().to_string(),
            false => text.to_string(),
        }
    }

    /// Wrapped, indented lines, each ended.
    pub(crate) fn paragraph(&self, text: &str, paint: &dyn Fn(&str) -> String) -> String {
        let lines = wrap(&visible(text), self.width.saturating_sub(2));
        String::from_iter(lines.iter().map(|line| match line.is_empty() {
            true => "\n".to_string(),
            false => format!("  {}\n", paint(line)),
        }))
    }

    pub fn prose(&self, text: &str, tone: Tone) -> String {
        self.paragraph(text, &|line| self.paint(line, tone))
    }

    /// Indented lines that are never wrapped, so that they can be copied.
    pub(crate) fn verbatim(&self, text: &str, tone: Tone) -> String {
        String::from_iter(visible(text).lines().map(|line| match line.is_empty() {
            true => "\n".to_string(),
            false => format!("    {}\n", self.paint(line, tone)),
        }))
    }
}

fn wants_colour() -> bool {
    let wanted = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_none_or(|term| term != "dumb");
    #[cfg(windows)]
    let wanted = wanted && colored::control::set_virtual_terminal(true).is_ok();
    wanted
}

/// Spells out every character that a terminal would obey or hide, as Rust would, but for `\n`.
pub fn visible(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            ' '..='~' | '\n' => shown.push(character),
            '\u{ad}'
            | '\u{61c}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{feff}'
            | '\u{fffe}'
            | '\u{ffff}' => shown.extend(character.escape_unicode()),
            _ if character.is_control() || character.is_whitespace() => {
                shown.extend(character.escape_default());
            }
            _ => shown.push(character),
        }
    }
    shown
}

/// Breaks each line at spaces. A word longer than the width stays whole.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let hanging = if paragraph.starts_with("- ") {
            "  "
        } else {
            ""
        };
        let mut words = words(paragraph).into_iter();
        let mut line = words.next().unwrap_or_default().to_string();
        for word in words {
            if columns(&line) + 1 + columns(word) > width && !line.trim().is_empty() {
                lines.push(std::mem::replace(&mut line, hanging.to_string()));
            } else {
                line.push(' ');
            }
            line.push_str(word);
        }
        lines.push(line);
    }
    lines
}

/// A cell such as `(0, 1)` counts as one word.
fn words(text: &str) -> Vec<&str> {
    let (mut words, mut start) = (Vec::new(), 0);
    for (space, _) in text.match_indices(' ') {
        let row = text[start..space].strip_suffix(',');
        let row = row.and_then(|word| word.rsplit_once('('));
        if row.is_none_or(|(_, row)| row.parse::<i64>().is_err()) {
            words.push(&text[start..space]);
            start = space + 1;
        }
    }
    words.push(&text[start..]);
    words
}

pub(crate) fn columns(text: &str) -> usize {
    text.chars().count()
}

/// The first `limit` characters, and a mark if there were more.
pub fn shorten(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_string(),
    }
}
