//! Text as numbered lines.

/// Room for a header and for blank lines, beyond a map's rows.
pub(crate) const SPARE_LINES: usize = 1000;

#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    /// From 1, as an editor counts.
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

/// The lines, or `None` if there are more than `most`.
pub(crate) fn lines(text: &str, most: usize) -> Option<Vec<Line<'_>>> {
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let lines: Vec<Line> = (text.split_terminator(line_end).zip(1..))
        .take(most + 1)
        .map(|(text, number)| Line {
            number,
            text: text.trim_end_matches('\r'),
        })
        .collect();
    (lines.len() <= most).then_some(lines)
}

/// The lines from the first one that is not `outside` the map to the last.
pub(crate) fn trim<'a, 'b>(
    lines: &'b [Line<'a>],
    outside: impl Fn(&Line) -> bool,
) -> &'b [Line<'a>] {
    let first = lines.iter().position(|line| !outside(line));
    let last = lines.iter().rposition(|line| !outside(line));
    first.zip(last).map_or(&[], |(a, b)| &lines[a..=b])
}

/// The lines after the one with this number.
pub(crate) fn below<'a, 'b>(lines: &'b [Line<'a>], number: usize) -> &'b [Line<'a>] {
    &lines[lines.partition_point(|line| line.number <= number)..]
}
