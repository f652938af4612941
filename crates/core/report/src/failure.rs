//! One failure, in full.

use crate::layout::Layout;
use crate::{compiler_message, difference, excerpt, picture, plot, story};
use grading::{
    Cause, FailedCall, Failure, Fault, Rerun, Share, Status, Tone, Verdict, WeekVerdict,
};
use terminal::{columns, shorten};

const MAX_PRINTED_LINES: usize = 21;
/// The width of `expected` or `actual`, with its indent.
const VALUE_MARGIN: usize = 14;
/// Of a longer call or input, a screen shows so many rows at each end.
const ROWS_AT_EACH_END: usize = 4;

/// `week` is the crate whose scratch program the call can be pasted into, if that is to be said.
pub fn failure(failure: &Failure, week: Option<&str>, layout: &Layout) -> String {
    let headline = layout.paragraph(&shorten(&failure.summary(), 600), &|it| layout.bold(it));
    let rule = failure.diagnosis.as_ref().map_or("", |_| &failure.rule);
    // A panic's message is not a sentence.
    let gap = if rule.ends_with('.') { " " } else { "\n" };
    let explanation = shorten(format!("{rule}{gap}{}", failure.detail.trim()).trim(), 900);
    let refusal = failure.refused.as_ref().map_or(String::new(), |what| {
        format!("Marking runs your code in a sandbox, which does not allow {what}.")
    });
    let quoted = failure.quoted().unwrap_or_default();
    let mut parts = vec![
        headline + &layout.prose(&explanation, Tone::Plain) + &layout.prose(&refusal, Tone::Focus),
        match &failure.story[..] {
            [] => compiler_message(quoted, layout),
            lines => story::draw(lines, quoted, layout),
        },
    ];
    match &failure.fault {
        Fault::Call(call) => parts.extend(account_of(call, layout)),
        Fault::Growth { curve, busiest } => {
            parts.push(plot::plot(curve, layout));
            parts.extend(busiest.as_ref().map(|line| plot::busiest(line, layout)));
        }
        Fault::Prediction { wrote } => parts.push(value(
            "you wrote",
            &shorten(wrote.as_deref().unwrap_or_default(), 400),
            Tone::Bad,
            layout,
        )),
        _ => {}
    }
    if let Some(Share { passed, total, .. }) = failure.share {
        let credit =
            format!("Checks that pass: {passed} of {total}. They earn that share of the points.");
        parts.push(layout.prose(&credit, Tone::Dim));
    }
    if let Some(warning) = &failure.warning {
        let title = "The compiler has a warning, which may point at the bug:";
        parts.push(layout.prose(title, Tone::Dim) + &compiler_message(warning, layout));
    }
    parts.extend(
        failure
            .call()
            .and_then(|call| how_to_repeat(call, week, layout)),
    );
    layout.join(parts)
}

fn account_of(call: &FailedCall, layout: &Layout) -> Vec<String> {
    let source = call.source().unwrap_or_default();
    let results =
        [&call.expected, &call.actual].map(|result| result.as_deref().unwrap_or_default());
    let rows = if call.picture.is_empty() { 3 } else { 2 };
    let room = layout.width.clamp(60, 150).saturating_sub(VALUE_MARGIN + 4) * rows;
    let [expected, actual] = excerpt::around_difference(results, room);
    let mut parts = vec![
        picture::draw(&call.picture, layout),
        layout.prose(call.caption.as_deref().unwrap_or_default(), Tone::Plain)
            + &within_screen(&broken_at_commas(source, layout), layout)
            + &value("expected", &expected, Tone::Good, layout)
            + &value("actual", &actual, Tone::Bad, layout),
    ];
    if layout.is_short {
        // The call and its values go before the picture.
        parts.swap(0, 1);
    }
    for (name, text) in &call.files {
        let title = layout.prose(&format!("With this in {name}:"), Tone::Dim);
        parts.push(title + &within_screen(&shorten(text.trim_end(), 1000), layout));
    }
    if let Some(input) = &call.input {
        let title = if input.is_empty() {
            "With no input:"
        } else {
            "With this input:"
        };
        parts.push(
            layout.prose(title, Tone::Dim)
                + &within_screen(&shorten(input.trim_end(), 1000), layout),
        );
    }
    if let Some(comparison) = &call.comparison {
        let (title, tone) = match (comparison.call.is_empty(), source.is_empty()) {
            (_, true) => ("", Tone::Focus),
            (true, false) => ("The sample output differs too:", Tone::Plain),
            (false, false) => ("A checkpoint differs too:", Tone::Plain),
        };
        parts.push(
            layout.prose(title, Tone::Dim)
                + &layout.verbatim(&comparison.call, tone)
                + &difference::draw(comparison, layout),
        );
    }
    if !call.printed.trim().is_empty() {
        let lines = call.printed.lines().take(MAX_PRINTED_LINES);
        let printed: Vec<_> = lines.map(|line| shorten(line, 300)).collect();
        let title = layout.prose("Your code printed:", Tone::Dim);
        parts.push(title + &layout.verbatim(&printed.join("\n"), Tone::Plain));
    }
    parts
}

fn how_to_repeat(call: &FailedCall, week: Option<&str>, layout: &Layout) -> Option<String> {
    if let Some(Rerun::Command(command)) = &call.rerun {
        let title = layout.prose("To run it yourself:", Tone::Dim);
        return (layout.grader.is_some()).then(|| title + &layout.verbatim(command, Tone::Dim));
    }
    let is_checkpoint =
        (call.comparison.as_ref()).is_some_and(|compared| !compared.call.is_empty());
    let week = week?;
    let advice = format!(
        "To try the call yourself, paste it into exercises/{week}/src/scratch.rs\n\
         and run: cargo run -p {week}"
    );
    (call.rerun.is_some() || is_checkpoint).then(|| layout.prose(&advice, Tone::Dim))
}

/// The same Rust in lines that fit. It breaks only between items, so it can still be pasted.
fn broken_at_commas(call: &str, layout: &Layout) -> String {
    let room = layout.width.saturating_sub(4);
    let mut lines: Vec<String> = Vec::new();
    for line in call.lines() {
        lines.push(String::new());
        for piece in pieces(line) {
            match lines.last_mut() {
                Some(last)
                    if last.is_empty() || columns(last) + columns(piece.trim_end()) <= room =>
                {
                    *last += piece;
                }
                _ => lines.push(format!("    {piece}")),
            }
        }
    }
    let lines: Vec<_> = lines.iter().map(|line| line.trim_end()).collect();
    lines.join("\n")
}

/// Cuts after each comma that is outside a literal and does not part two numbers, and before each
/// method that follows a call.
fn pieces(line: &str) -> Vec<&str> {
    let (bytes, mut pieces) = (line.as_bytes(), Vec::new());
    let (mut start, mut at) = (0, 0);
    while at < bytes.len() {
        let step = course::lex::ignored_length(&bytes[at..]).unwrap_or(1);
        let is_in_pair = bytes[start..at].last().is_some_and(u8::is_ascii_digit)
            && bytes[start..at].iter().rfind(|it| b"([".contains(it)) == Some(&b'(');
        let cut = match bytes[at..] {
            [b',', b' ', ..] if !is_in_pair => Some(at + 2),
            [b')', b'.', ..] => Some(at + 1),
            _ => None,
        };
        if let Some(cut) = cut {
            pieces.push(&line[start..cut]);
            start = cut;
        }
        at = (at + step).max(start);
    }
    pieces.push(&line[start..]);
    pieces
}

/// Text to be copied. A file gets all of it, and a screen only the two ends of a long one.
fn within_screen(text: &str, layout: &Layout) -> String {
    let rows = Vec::from_iter(text.lines());
    let hidden = rows.len().saturating_sub(2 * ROWS_AT_EACH_END);
    if !layout.is_screen || hidden < 4 {
        return layout.verbatim(text, Tone::Focus);
    }
    let grader = layout.grader.as_deref().unwrap_or("grader");
    let gap = format!("… {hidden} more lines. To see all: {grader} check > report.txt");
    let [first, last] = [
        &rows[..ROWS_AT_EACH_END],
        &rows[ROWS_AT_EACH_END + hidden..],
    ]
    .map(|rows| layout.verbatim(&rows.join("\n"), Tone::Focus));
    first + &layout.verbatim(&gap, Tone::Dim) + &last
}

fn value(mut label: &str, value: &str, tone: Tone, layout: &Layout) -> String {
    let value = terminal::visible(value);
    let mut text = String::new();
    for line in terminal::wrap(&value, layout.width.saturating_sub(VALUE_MARGIN)) {
        let padded = layout.paint(&format!("{label:10}"), Tone::Dim);
        text += &format!("    {padded}{}\n", layout.paint(&line, tone));
        label = "";
    }
    text
}

/// All there is to say about an exercise's status, as plain text. Mostly empty if it passed.
pub fn message(week: &WeekVerdict, verdict: &Verdict) -> String {
    let in_full = |it: &Failure| {
        let layout = Layout {
            width: 1000,
            ..Layout::plain()
        };
        let text = failure(it, None, &layout);
        let lines = text
            .lines()
            .map(|line| line.strip_prefix("  ").unwrap_or(line));
        lines.collect::<Vec<_>>().join("\n")
    };
    match &verdict.status {
        Status::Passed if verdict.is_uncounted => format!(
            "The growth of {} could not be checked, since this version of Rust cannot count steps.",
            verdict.name
        ),
        Status::Passed => String::new(),
        Status::Failed(it) if it.cause() == Cause::MissingFile => {
            format!("{}\ngrader reset {} {}", in_full(it), week.week, verdict.id)
        }
        Status::Failed(it) | Status::Unfinished(it) => in_full(it),
        Status::NotStarted { fault: None } => "Not started.".to_string(),
        Status::NotStarted { fault: Some(fault) } => {
            let task = match fault.cause() {
                Cause::CompileError => "The first task is to make it compile",
                _ => "The fault to repair",
            };
            format!("Not started. {task}:\n{}", in_full(fault))
        }
        Status::Blocked { by } => match week.exercise(by) {
            Some(by) => format!(
                "Waits for {} {}, which must pass first.",
                by.label(),
                by.name
            ),
            None => format!("Waits for {by}."),
        },
    }
}
