//! One line of the code that a compiler's message quotes.

use terminal::columns;

/// One entry for each column of the screen. A wide character is followed by an empty one.
type Cells = Vec<String>;

/// A line of code, or one of marks, without the margin.
pub struct Row<'a> {
    pub margin: &'a str,
    pub cells: Cells,
    /// The words after the marks.
    pub label: &'a str,
    pub is_code: bool,
}

impl Row<'_> {
    pub fn parse(line: &str) -> Option<Row<'_>> {
        let bar = line.find(|c: char| c != ' ' && !c.is_ascii_digit())?;
        let is_code = !line[..bar].trim().is_empty();
        // In a suggestion, another sign may stand in the place of the bar.
        let signs: &[char] = if is_code {
            &['|', '+', '-', '~']
        } else {
            &['|']
        };
        let rest = line[bar..].strip_prefix(signs)?;
        let is_mark = |c: char| " ^-|_/+~\\".contains(c);
        let words = rest.find(|c| !is_mark(c)).filter(|_| !is_code);
        let (drawn, label) = rest.split_at(words.unwrap_or(rest.len()));
        let cells = drawn.chars().flat_map(|c| {
            let cell = c.to_string();
            let padding = vec![String::new(); columns(&cell).saturating_sub(1)];
            [cell].into_iter().chain(padding)
        });
        Some(Row {
            margin: &line[..=bar],
            cells: cells.collect(),
            label,
            is_code,
        })
    }
}
