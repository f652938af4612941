//! A whole trace as plain text: each line as it runs, and under it what it changed.

use crate::probes::Moment;
use crate::trace::Variable;
use crate::{Trace, first_wrong, values};
use std::fmt::Write;
use terminal::{shorten, visible};

/// Of a longer collection, only the difference is printed.
const MAX_VALUE_CHARS: usize = 160;
const MAX_INDENTS: usize = 12;

pub fn listing(trace: &Trace) -> String {
    let mut text = format!("{}\n{}\n\n", trace.title, trace.call);
    let sources: Vec<Vec<&str>> = (trace.files().iter())
        .map(|file| file.text.lines().collect())
        .collect();
    let outermost = trace.steps.iter().map(|it| it.depth).min().unwrap_or(0);
    for (at, step) in trace.steps.iter().enumerate() {
        let (site, indent) = (
            trace.site(at),
            "| ".repeat((step.depth - outermost).min(MAX_INDENTS)),
        );
        let source = sources[site.file]
            .get(site.line - 1)
            .map_or("", |it| it.trim());
        let mut write = |number: &str, line: &str| {
            let _ = writeln!(text, "{number:>5}  {indent}{line}");
        };
        if let Some(gap) = trace.gap_before(at) {
            write("", &gap);
        }
        if site.moment == Moment::Entry {
            let path = &trace.files()[site.file].path;
            write(
                "",
                &format!("in {}, at {path}:{}", site.function, site.line),
            );
        }
        let variables = trace.variables(at);
        let news = variables.iter().flat_map(news_of);
        if site.moment == Moment::Item {
            let news = Vec::from_iter(news).join(", ");
            write(
                &site.line.to_string(),
                &format!("{}: {news}", site.function),
            );
        } else {
            news.for_each(|news| write("", &format!("    {news}")));
        }
        if site.moment == Moment::Line {
            write(&site.line.to_string(), source);
        }
        for line in step.printed.lines() {
            write(
                "",
                &format!("    prints {}", shorten(line, MAX_VALUE_CHARS)),
            );
        }
    }
    let _ = writeln!(text, "\n{}", trace.conclusion());
    for (label, value) in [("expected", trace.expected()), ("actual", trace.actual())] {
        if let Some(value) = value {
            let _ = writeln!(text, "{label:10}{}", shorten(value, 2 * MAX_VALUE_CHARS));
        }
    }
    text.extend(trace.assertion().map(|message| format!("{message}\n")));
    if let Some((at, said)) = first_wrong::find(trace) {
        let site = trace.site(at);
        let _ = writeln!(
            text,
            "{}:{}: {said}",
            trace.files()[site.file].path,
            site.line
        );
    }
    visible(&text)
}

/// What the last line has done to it.
fn news_of(variable: &Variable) -> impl Iterator<Item = String> {
    let change = variable.text.filter(|_| variable.has_changed()).map(|now| {
        let before = variable.before.filter(|_| now.len() > MAX_VALUE_CHARS);
        let said = match before.and_then(|before| values::difference(now, before)) {
            Some(difference) => difference,
            None if variable.is_returned => values::steady(now),
            None => format!("= {}", values::steady(now)),
        };
        shorten(&said, 2 * MAX_VALUE_CHARS)
    });
    let note = variable.note.as_ref().filter(|_| variable.has_news);
    let news = note
        .map(|note| note.words.clone())
        .into_iter()
        .chain(change);
    news.map(|news| format!("{} {news}", variable.name))
}
