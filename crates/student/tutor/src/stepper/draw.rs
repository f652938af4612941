//! The screen of a trace: the source with its variables beside it, and any pictures.

use super::Stepper;
use crate::probes::Moment;
use crate::values::{self, CHANGED};
use grading::{Consultant, Watched};
use harness::value::Value;
use report::Layout;
use terminal::color::{self, Color};
use terminal::{ColorDepth, Line, Style, columns, counted, shorten};

const LIT: Style = Style::on(Color::new(0x10131c, 30), Color::new(0xffd866, 33));
const FATAL: Style = Style::on(Color::new(0xffffff, 37), Color::new(0xc0303a, 31));
/// A picture goes under the source only if that keeps this many rows.
const MIN_SOURCE_ROWS: usize = 9;
const MIN_WIDTH_BESIDE_PICTURE: usize = 76;
const MAX_CALL_ROWS: usize = 2;
const MAX_MESSAGE_ROWS: usize = 2;
const MAX_CALLERS_DRAWN: usize = 8;
const GUTTER: usize = 5;

impl Stepper<'_> {
    pub fn draw(&self, (width, height): (usize, usize), layout: &Layout) -> Vec<String> {
        let depth = ColorDepth::detect();
        let encode = |line: Line, width| depth.encode(&line.fitted(width));
        let call = self
            .trace
            .call
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        let mut head = Line::new().muted(&call).wrapped(width);
        // The last statement is the one that fails.
        if head.len() > MAX_CALL_ROWS {
            head.drain(1..head.len() + 1 - MAX_CALL_ROWS);
            head[0] = std::mem::take(&mut head[0]).muted(" …");
        }
        head.insert(0, self.heading(width));
        let mut foot = self.remarks(width);
        foot.resize(foot.len().max(MAX_MESSAGE_ROWS), Line::new());
        foot.extend(self.keys().wrapped(width));
        let mut room = height.saturating_sub(head.len() + foot.len());

        let (mut under, mut beside) = (self.picture(width, layout), Vec::new());
        if room < under.len() + MIN_SOURCE_ROWS {
            beside = self.picture(width.saturating_sub(MIN_WIDTH_BESIDE_PICTURE), layout);
            under.clear();
        }
        room -= under.len();
        let text_width = width - beside.iter().map(|it| columns(it)).max().unwrap_or(0);
        let source_width = text_width * 57 / 100;
        let variables_width = (text_width - source_width).saturating_sub(1);
        let mut source = self.source(source_width, room).into_iter();
        let mut variables = self.variables(variables_width, room).into_iter();

        let mut rows: Vec<String> = head.into_iter().map(|it| encode(it, width)).collect();
        for row in 0..room {
            let line = source.next().unwrap_or_default().fitted(source_width);
            let line = line.muted("│").then(&variables.next().unwrap_or_default());
            let text = encode(line, text_width);
            let gap = " ".repeat(text_width.saturating_sub(columns(&text)));
            rows.push(text + &gap + beside.get(row).map_or("", |it| it));
        }
        rows.extend(under);
        rows.extend(foot.into_iter().map(|it| encode(it, width)));
        rows
    }

    fn heading(&self, width: usize) -> Line {
        let (trace, at) = (self.trace, self.at);
        let callers: Vec<usize> = trace.callers(at).collect();
        let mut line = Line::new().bold(&trace.title).muted("   in ");
        match callers[..] {
            [] => {}
            [only] => line = line.muted(&format!("{} › ", trace.site(only).function)),
            [.., first] => {
                let between = counted(callers.len() - 1, "call");
                line = line.muted(&format!("{} › {between} › ", trace.site(first).function));
            }
        }
        let count = format!("step {} of {}", at + 1, trace.steps.len());
        let line = line.plain(&trace.site(at).function);
        line.fitted(width.saturating_sub(count.len() + 1))
            .plain(" ")
            .plain(&count)
    }

    /// The lines around the lit one, or the cursor. Only the lit line is never cut short.
    fn source(&self, width: usize, room: usize) -> Vec<Line> {
        let site = self.trace.site(self.at);
        let lines = &self.sources[site.file];
        let centre = self.cursor.unwrap_or(site.line) - 1;
        let text = self.trace.files()[site.file].text.lines();
        let contract = text.take_while(|line| line.starts_with("//!") || line.trim().is_empty());
        let first = centre.saturating_sub(room.saturating_sub(1) / 2);
        let first = first
            .min((lines.len() + 1).saturating_sub(room))
            .max(contract.count())
            .min(centre);
        let is_fatal = self.is_at_end() && !self.trace.is_cut && site.moment == Moment::Line;
        let lit = if is_fatal && self.trace.actual().is_none() && self.trace.failure.is_some() {
            FATAL
        } else {
            LIT
        };
        let variables = self.trace.variables(self.at).into_iter();
        let notes = Vec::from_iter(variables.filter_map(|variable| variable.note));
        let mut rows = Vec::new();
        for (number, line) in (1..).zip(lines).skip(first).take(room) {
            // Half of each indent, to leave room for the code.
            let indent = line.glyphs.iter().take_while(|it| it.is_space()).count();
            let (margin, code) = (" ".repeat(indent / 2), Line::from(&line.glyphs[indent..]));
            if number != site.line {
                let noted = notes.iter().rfind(|note| note.lines.contains(&number));
                let mark = match noted {
                    _ if self.cursor == Some(number) => Line::new().styled("▸", CHANGED),
                    Some(note) => Line::new().colored("┃", note.color),
                    None => Line::new().plain(" "),
                };
                let gutter = mark.muted(&format!("{number:>3} "));
                rows.push(gutter.plain(&margin).then(&code));
                continue;
            }
            let room = width.saturating_sub(GUTTER + margin.len() + 1).max(10);
            for (index, piece) in code.wrapped(room).iter().enumerate() {
                let text = match index {
                    0 => format!(">{number:>3} {margin}{}", piece.text()),
                    _ => format!("{:GUTTER$}{margin} {}", "", piece.text()),
                };
                let gap = " ".repeat(width.saturating_sub(columns(&text)));
                rows.push(Line::new().styled(&(text + &gap), lit));
            }
        }
        rows
    }

    /// Each gets a row, and then the rest go first to those that changed, and to the newest.
    fn variables(&self, width: usize, room: usize) -> Vec<Line> {
        let moment = self.trace.site(self.at).moment;
        let is_entry = moment.opens_a_call();
        // A closure has few of its own, and mostly uses those around it.
        let around = self.trace.steps[self.at]
            .caller
            .filter(|_| moment == Moment::Item);
        let mut variables = around.map_or(Vec::new(), |caller| self.trace.variables(caller));
        let own_from = variables.len();
        variables.extend(self.trace.variables(self.at));
        let mut blocks: Vec<(bool, Vec<Line>, Line)> = Vec::new();
        for (index, variable) in variables.into_iter().enumerate() {
            let has_changed = ((variable.has_changed() || variable.has_news) && !is_entry)
                || (around.is_some() && index >= own_from);
            let mut line = Line::new().styled(variable.name, Style::colored(color::BLUE));
            if let Some(text) = variable.text {
                let value = values::marked(
                    text,
                    if is_entry {
                        variable.text
                    } else {
                        variable.before
                    },
                );
                line = line
                    .colored(if variable.is_returned { " " } else { " = " }, color::BLUE)
                    .then(&value);
            }
            let room = width.saturating_sub(3).max(10);
            let said = variable
                .note
                .as_ref()
                .map(|note| Line::new().colored(&note.words, note.color));
            let mut rows = match (variable.text, said) {
                (Some(_), said) => [
                    values::wrapped(&line, room),
                    said.map_or(Vec::new(), |said| said.wrapped(room)),
                ]
                .concat(),
                (None, said) => {
                    line = line
                        .plain(" ")
                        .then(&said.unwrap_or(Line::new().muted("cannot be read here")));
                    line.wrapped(room)
                }
            };
            let marked = |index: usize, row: &Line| {
                let mark = match index {
                    0 if has_changed => "*",
                    0 => " ",
                    _ => "  ",
                };
                Line::new().styled(mark, CHANGED).then(row)
            };
            for (index, row) in rows.iter_mut().enumerate() {
                *row = marked(index, row);
            }
            blocks.push((has_changed, rows, marked(0, &line)));
        }
        let mut order: Vec<usize> = (0..blocks.len()).rev().collect();
        order.sort_by_cached_key(|&at| !blocks[at].0);
        let (mut shares, mut left) = (vec![0; blocks.len()], room);
        for most in [1, 3, usize::MAX] {
            for &at in &order {
                let more = (blocks[at].1.len().min(most) - shares[at]).min(left);
                shares[at] += more;
                left -= more;
            }
        }
        let shares = blocks.into_iter().zip(shares);
        shares
            .flat_map(|((_, mut rows, whole), share)| {
                // Wrapping may have left the name alone on its row.
                if share == 1 {
                    rows[0] = whole;
                }
                excerpt(rows, share, width)
            })
            .collect()
    }

    /// The first band of the course's pictures, if that fits.
    fn picture(&self, width: usize, layout: &Layout) -> Vec<String> {
        let watched = |at: usize| {
            let is_entry = self.trace.site(at).moment.opens_a_call();
            self.trace.variables(at).into_iter().filter_map(move |it| {
                Some(Watched {
                    name: it.name.to_string(),
                    value: Value::parse(it.text?),
                    before: if is_entry { it.text } else { it.before }.map(Value::parse),
                })
            })
        };
        let callers = self.trace.callers(self.at).take(MAX_CALLERS_DRAWN);
        let own: Vec<_> = watched(self.at).collect();
        let drawn = Consultant::new(self.trace.checker.as_ref())
            .step(own, callers.flat_map(watched).collect());
        // The variables are shown even if the course cannot draw them.
        let panels = drawn.unwrap_or_default();
        let rows = report::picture_row(
            &panels,
            &Layout {
                width,
                ..layout.clone()
            },
        );
        rows.lines().map(str::to_string).collect()
    }

    fn is_at_end(&self) -> bool {
        self.at + 1 == self.trace.steps.len()
    }

    /// The message, or what the last line printed, or how the call ended.
    fn remarks(&self, width: usize) -> Vec<Line> {
        let (trace, step) = (self.trace, &self.trace.steps[self.at]);
        let since = step.previous.unwrap_or(self.at)..self.at + usize::from(self.is_at_end());
        let printed: String = trace.steps[since].iter().map(|it| &*it.printed).collect();
        let mut lines = Vec::new();
        if !self.message.is_empty() {
            lines = Line::new().bold(&self.message).wrapped(width);
        } else if self.is_at_end() {
            let said = shorten(&trace.conclusion().replace('\n', " "), 3 * width);
            lines = Line::new().bold(&said).wrapped(width);
            let sides = trace
                .assertion()
                .into_iter()
                .flat_map(|message| message.lines().skip(1).take(2));
            lines.extend(sides.map(|side| Line::new().plain(side)));
            let expected = trace.expected().map(|it| shorten(it, width));
            lines.extend(
                expected.map(|it| Line::new().muted("expected ").colored(&it, color::GREEN)),
            );
        }
        if lines.len() < MAX_MESSAGE_ROWS && !printed.is_empty() {
            let printed = shorten(printed.trim_end(), width).replace('\n', " ⏎ ");
            lines.push(Line::new().muted("printed ").plain(&printed));
        }
        lines
    }

    fn keys(&self) -> Line {
        let keys = [
            ("←→", "step"),
            ("i", "into"),
            ("o", "out"),
            ("↑↓", "run to a line"),
            ("e", "end"),
            ("w", "first wrong"),
            ("q", "quit"),
        ];
        let is_offered = |it: &(&str, &str)| it.0 != "w" || self.first_wrong.is_some();
        Line::new().keys(keys.into_iter().filter(is_offered))
    }
}

/// `share` of a variable's rows: its name, and as far as possible what is marked.
fn excerpt(mut rows: Vec<Line>, share: usize, width: usize) -> Vec<Line> {
    if rows.len() <= share {
        return rows;
    }
    let is_marked = |row: &Line| row.glyphs[2..].iter().any(|it| it.style == CHANGED);
    let marked = rows.iter().position(is_marked).unwrap_or(0);
    let cut_after = |row: &mut Line| {
        *row = std::mem::take(row)
            .fitted(width.saturating_sub(1))
            .muted("…");
    };
    if share > 1 && marked >= share {
        rows.drain(1..marked + 2 - share);
        cut_after(&mut rows[0]);
    }
    if rows.len() > share {
        rows.truncate(share);
        if let Some(last) = rows.last_mut() {
            cut_after(last);
        }
    }
    rows
}
