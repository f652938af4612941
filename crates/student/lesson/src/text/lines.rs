//! Builds, wraps and indents lines.

use terminal::{Line, Style};

/// Deep nesting stops indenting here, so that there is always room for text.
const NARROWEST: usize = 12;

/// Adds text to the last line, and starts another at each line end.
pub fn append(lines: &mut Vec<Line>, text: &str, style: Style) {
    for (index, part) in text.split('\n').enumerate() {
        match lines.last_mut() {
            Some(last) if index == 0 => last.push(part, style),
            _ => lines.push(Line::new().styled(part, style)),
        }
    }
}

pub fn wrapped(lines: &[Line], width: usize) -> Vec<Line> {
    lines.iter().flat_map(|line| line.wrapped(width)).collect()
}

/// What `draw` makes of the room that is left, behind `first` and then `others`.
pub fn indented(
    first: &Line,
    others: &Line,
    width: usize,
    draw: impl FnOnce(usize) -> Vec<Line>,
) -> Vec<Line> {
    let room = width.saturating_sub(first.width());
    if room < NARROWEST {
        return draw(width);
    }
    let margins = [first].into_iter().chain(std::iter::repeat(others));
    let lines = margins.zip(draw(room));
    lines
        .map(|(margin, line)| margin.clone().then(&line))
        .collect()
}
