//! Shows how a text differs from its snapshot, invisible characters included.

use crate::excerpt;
use crate::layout::Layout;
use grading::{Comparison, Tone};
use similar::{ChangeTag, DiffTag, TextDiff};
use terminal::{counted, visible};

/// Longer texts are cut to the part around their first difference.
const MAX_LINES: usize = 10;
const EXCERPT_LINES: usize = 5;
const LINES_BEFORE: usize = 2;
/// The width of a label, with its indent and a mark.
const MARGIN: usize = 16;

/// A line, and whether it differs.
type Row = (bool, String);

/// One text above the other. In texts of several lines, `>` marks those that differ.
pub fn draw(comparison: &Comparison, layout: &Layout) -> String {
    let [expected, actual] = [&comparison.expected, &comparison.actual]
        .map(|text| Vec::from_iter(text.split('\n').map(spelled_out)));
    let is_long = expected.len().max(actual.len()) > MAX_LINES;
    let alike = expected
        .iter()
        .zip(&actual)
        .take_while(|(right, yours)| right == yours);
    let first = alike.count().saturating_sub(LINES_BEFORE) * usize::from(is_long);
    let most = if is_long { EXCERPT_LINES } else { MAX_LINES };
    // Some more are compared than are shown, so that a line which has only moved is known.
    let window = |lines: &[String]| lines[first..lines.len().min(first + 20 * most)].to_vec();
    let [mut right, mut wrong] = rows([&window(&expected), &window(&actual)], layout);
    right.truncate(most);
    wrong.truncate(most);
    let has_marks = expected.len().max(actual.len()) > 1;
    let key = match (is_long, has_marks) {
        (true, _) => {
            let over = if comparison.is_cut() { "over " } else { "" };
            let (right, yours) = (counted(expected.len(), "line"), actual.len());
            format!(
                "It should have {right}, and has {over}{yours}. A > marks each line that differs."
            )
        }
        (false, true) => "A > marks each line that differs.".to_string(),
        (false, false) => String::new(),
    };
    let numbering = is_long.then_some((first + 1, (first + most).to_string().len()));
    block("expected", &right, (has_marks, numbering), layout)
        + &block("actual", &wrong, (has_marks, numbering), layout)
        + &layout.prose(&key, Tone::Dim)
}

fn rows([expected, actual]: [&[String]; 2], layout: &Layout) -> [Vec<Row>; 2] {
    let rows_each = if expected.len().max(actual.len()) > 1 {
        1
    } else {
        3
    };
    let room = layout.width.max(80).saturating_sub(MARGIN) * rows_each;
    let (mut right, mut wrong) = (Vec::new(), Vec::new());
    for operation in similar::capture_diff_slices(similar::Algorithm::Myers, expected, actual) {
        let (tag, old, new) = operation.as_tag_tuple();
        let (old, new, differs) = (&expected[old], &actual[new], tag != DiffTag::Equal);
        for index in 0..old.len().max(new.len()) {
            let [old, new] = [old.get(index), new.get(index)];
            let lines = [old, new].map(|line| line.map_or("", String::as_str));
            let [short_old, short_new] = match differs {
                true => excerpt::around_difference(lines, room.max(100)),
                false => lines.map(|line| terminal::shorten(line, room)),
            };
            let [painted_old, painted_new] = highlight(&short_old, &short_new, layout);
            right.extend(old.map(|_| (differs, painted_old)));
            wrong.extend(new.map(|_| (differs, painted_new)));
        }
    }
    [right, wrong]
}

/// `numbering` is the number of the first row, and the width of the last one's.
fn block(
    mut label: &str,
    rows: &[Row],
    (has_marks, numbering): (bool, Option<(usize, usize)>),
    layout: &Layout,
) -> String {
    let mut text = String::new();
    for (index, (differs, line)) in rows.iter().enumerate() {
        let mark = match (has_marks, differs) {
            (false, _) => "",
            (true, false) => "  ",
            (true, true) => "> ",
        };
        let number = numbering.map(|(first, width)| format!("{:>width$} | ", first + index));
        let [padded, number] = [format!("{label:10}"), number.unwrap_or_default()]
            .map(|words| layout.paint(&words, Tone::Dim));
        text += &format!("    {padded}{mark}{number}{line}\n");
        label = "";
    }
    text
}

/// Spaces at either end of a line become dots, since nobody can see them.
fn spelled_out(line: &str) -> String {
    let line = visible(line);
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
        let comparison = Comparison {
            call: String::new(),
            expected: expected.into(),
            actual: actual.into(),
        };
        let text = draw(&comparison, &Layout::plain());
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
    fn a_long_text_shows_its_size_and_the_lines_around_the_first_difference() {
        let right = Vec::from_iter((1..=40).map(|number| format!("row {number}"))).join("\n");
        assert_eq!(
            drawn(&right, &format!("{right}\ndone")),
            [
                "expected    39 | row 39",
                "40 | row 40",
                "actual      39 | row 39",
                "40 | row 40",
                "> 41 | done",
                "It should have 40 lines, and has 41. A > marks each line that differs."
            ]
        );
        let wide = "x".repeat(900);
        assert!(drawn(&format!("{wide}a"), &format!("{wide}b"))[1].contains("xb"));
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
