//! Shows how a text differs from its snapshot, invisible characters included.

use crate::layout::Layout;
use grading::Tone;
use similar::{ChangeTag, DiffTag, TextDiff};
use terminal::{shorten, visible};

const MAX_LINES: usize = 24;
const MAX_LINE_CHARS: usize = 300;

/// Both texts in full, one above the other. In texts of several lines, `>` marks those that differ.
pub fn draw(expected: &str, actual: &str, layout: &Layout) -> String {
    let [expected, actual] =
        [expected, actual].map(|text| text.split('\n').map(spelled_out).collect::<Vec<_>>());
    let (mut right, mut wrong) = (Vec::new(), Vec::new());
    for operation in similar::capture_diff_slices(similar::Algorithm::Myers, &expected, &actual) {
        let (tag, old, new) = operation.as_tag_tuple();
        let (old, new, differs) = (&expected[old], &actual[new], tag != DiffTag::Equal);
        for index in 0..old.len().max(new.len()) {
            let [old, new] = [old.get(index), new.get(index)].map(|it| it.map(String::as_str));
            let [painted_old, painted_new] =
                highlight(old.unwrap_or(""), new.unwrap_or(""), layout);
            right.extend(old.map(|_| (differs, painted_old)));
            wrong.extend(new.map(|_| (differs, painted_new)));
        }
    }
    let marks = expected.len().max(actual.len()) > 1;
    let key = if marks {
        "A > marks each line that differs."
    } else {
        ""
    };
    block("expected", &right, marks, layout)
        + &block("actual", &wrong, marks, layout)
        + &layout.prose(key, Tone::Dim)
}

fn block(mut label: &str, lines: &[(bool, String)], marks: bool, layout: &Layout) -> String {
    let more = (lines.len() > MAX_LINES).then(|| (false, "… and more".to_string()));
    let mut text = String::new();
    for (differs, line) in lines.iter().take(MAX_LINES).chain(&more) {
        let mark = match (marks, differs) {
            (false, _) => "",
            (true, false) => "  ",
            (true, true) => "> ",
        };
        let padded = layout.paint(&format!("{label:10}"), Tone::Dim);
        text += &format!("    {padded}{mark}{line}\n");
        label = "";
    }
    text
}

/// Spaces at either end of a line become dots, since nobody can see them.
fn spelled_out(line: &str) -> String {
    let line = shorten(&visible(line), MAX_LINE_CHARS);
    let inner = line.trim_matches(' ');
    let before = line.len() - line.trim_start_matches(' ').len();
    let after = line.len() - before - inner.len();
    if line.is_empty() {
        "(an empty line)".to_string()
    } else {
        format!("{}{inner}{}", "·".repeat(before), "·".repeat(after))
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

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(expected: &str, actual: &str) -> Vec<String> {
        let text = draw(expected, actual, &Layout::plain());
        text.lines().map(|line| line.trim().to_string()).collect()
    }

    #[test]
    fn what_cannot_be_seen_is_spelled_out() {
        assert_eq!(
            drawn("a b", " a b  "),
            ["expected  a b", "actual    ·a b··"]
        );
        assert_eq!(drawn("a", "")[1], "actual    (an empty line)");
        assert!(!drawn("a", "\x1b[2Ja")[1].contains('\x1b'));
    }

    #[test]
    fn only_the_lines_that_differ_are_marked() {
        let lines = drawn("a\nb\nc", "a\nc");
        assert_eq!(
            lines[..5],
            ["expected    a", "> b", "c", "actual      a", "c"]
        );
    }
}
