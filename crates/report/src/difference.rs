//! Shows how a text differs from its snapshot, invisible characters included.

use crate::layout::{Layout, shorten, visible};
use grading::Tone;
use similar::{ChangeTag, DiffTag, TextDiff};

const MAX_LINES: usize = 24;
const MAX_LINE_CHARS: usize = 300;
const EXPECTED: &str = "expected  ";
const ACTUAL: &str = "actual    ";
const BOTH: &str = "          ";

pub fn draw(expected: &str, actual: &str, layout: &Layout) -> String {
    let [expected, actual] =
        [expected, actual].map(|text| Vec::from_iter(text.split('\n').map(spelled_out)));
    let mut lines = Vec::new();
    for operation in similar::capture_diff_slices(similar::Algorithm::Myers, &expected, &actual) {
        let (tag, old, new) = operation.as_tag_tuple();
        let (old, new) = (&expected[old], &actual[new]);
        if tag == DiffTag::Equal {
            let shared = old.iter().map(|line| layout.paint(line, Tone::Dim));
            lines.extend(shared.map(|line| (BOTH, line)));
            continue;
        }
        for index in 0..old.len().max(new.len()) {
            let [old, new] = [old.get(index), new.get(index)].map(|it| it.map(String::as_str));
            let [right, wrong] = highlight(old.unwrap_or(""), new.unwrap_or(""), layout);
            lines.extend(old.map(|_| (EXPECTED, right)));
            lines.extend(new.map(|_| (ACTUAL, wrong)));
        }
    }
    if lines.len() > MAX_LINES {
        lines.truncate(MAX_LINES);
        lines.push((BOTH, "… and more".to_string()));
    }
    let line =
        |(label, text): &(&str, String)| format!("    {}{text}\n", layout.paint(label, Tone::Dim));
    lines.iter().map(line).collect()
}

/// Spaces at either end of a line become dots, since nobody can see them.
fn spelled_out(line: &str) -> String {
    let line = shorten(&visible(line), MAX_LINE_CHARS);
    let inner = line.trim_matches(' ');
    let before = line.len() - line.trim_start_matches(' ').len();
    let after = line.len() - before - inner.len();
    match line.is_empty() {
        true => "(an empty line)".to_string(),
        false => format!("{}{inner}{}", "·".repeat(before), "·".repeat(after)),
    }
}

/// Both lines, with the words that differ in colour.
fn highlight(expected: &str, actual: &str, layout: &Layout) -> [String; 2] {
    let [mut right, mut wrong] = [String::new(), String::new()];
    for change in TextDiff::from_words(expected, actual).iter_all_changes() {
        match change.tag() {
            ChangeTag::Equal => {
                right += change.value();
                wrong += change.value();
            }
            ChangeTag::Delete => right += &layout.paint(change.value(), Tone::Good),
            ChangeTag::Insert => wrong += &layout.paint(change.value(), Tone::Bad),
        }
    }
    [right, wrong]
}
